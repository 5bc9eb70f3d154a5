"""`hbj rules`."""

from rich.console import Console
from rich.markdown import Markdown

from ..narration.rules_text import rules_markdown
from .output import can_show_signs


def print_rules() -> None:
    text = rules_markdown()
    console = Console()
    if can_show_signs():
        console.print(Markdown(text), width=min(console.width, 100))
    else:
        print(text, end="")
