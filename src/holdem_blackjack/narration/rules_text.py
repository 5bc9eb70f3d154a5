"""The full rules."""

from importlib import resources


def rules_markdown() -> str:
    return resources.files(__package__).joinpath("rules.md").read_text("utf-8")
