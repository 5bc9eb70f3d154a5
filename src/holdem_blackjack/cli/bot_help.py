"""A command whose help ends with the bots to choose from."""

from typing import Any

from typer.core import TyperCommand

_FORMS = {
    "FILE.py:CLASS": "A class in a Python file",
    "MODULE:CLASS": "A class that Python can import",
    "cmd:PROGRAM": "A program in any language, which speaks JSON lines",
}


class ListsBots(TyperCommand):
    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from ..bots.catalog import ABOUT
        from ..bots.names import installed_bots

        with formatter.section("Bots (odds is also called regular)"):
            formatter.write_dl(list(ABOUT.items()))
        with formatter.section("Your own bots (start with: hbj bot new)"):
            installed = [(name, f"Installed, as {to}") for name, to in installed_bots().items()]
            formatter.write_dl([*_FORMS.items(), *installed])
