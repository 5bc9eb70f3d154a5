"""Refuse an option that takes one value and is given twice. Typer would keep only the last."""

from collections import Counter
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption


class RepeatedOption(Exception):
    """Not a usage error of Typer's, which would report it in its own form."""


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            if isinstance(option, TyperOption) and times > 1 and _takes_one(option):
                hint = ", with commas between its items" * (option.metavar == "LIST")
                flag = option.opts[0]
                raise RepeatedOption(f"{flag} is given {times} times; give it once{hint}")
        return super().parse_args(ctx, args)


def _takes_one(option: TyperOption) -> bool:
    return not (option.multiple or option.is_flag)


def refuse_repeats(app: typer.Typer) -> None:
    """In every command. One that has a class of its own derives it from `Command`."""
    for group in app.registered_groups:
        assert group.typer_instance
        refuse_repeats(group.typer_instance)
    for command in app.registered_commands:
        if command.cls in (None, TyperCommand):
            command.cls = Command
