"""`hbj rules`."""

from importlib import resources

from rich.console import Console
from rich.markdown import Markdown

from .output import can_show_signs


def print_rules() -> None:
    text = resources.files("holdem_blackjack.narration").joinpath("rules.md").read_text("utf-8")
    console = Console()
    if can_show_signs():
        console.print(Markdown(text), width=min(console.width, 100))
    else:
        print(text, end="")
