"""A command whose help ends with the bots to choose from."""

from typing import Any

from typer.core import TyperCommand


class ListsBots(TyperCommand):
    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from ..bots.catalog import ABOUT

        with formatter.section("Bots (odds is also called regular)"):
            formatter.write_dl(list(ABOUT.items()))
