"""The options and the help that several commands share."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, TypeVar

import typer

from ..model.amounts import read_amount
from ..model.checks import Between, declarations
from ..model.errors import bad_setting
from ..model.rules import HOUSE_RULES, RULE_NAMES, STAKES, STANDARD_RULES, Rules
from ..model.text import amount, quoted
from .repeated_options import Command

_Command = TypeVar("_Command", bound=Callable[..., object])
_STAKES_HELP = {
    "ante": "Posted by all; half the small blind unless given.",
    "small_blind": "Half the big blind unless given.",
    "big_blind": f"Sets the size of every bet; {STANDARD_RULES.big_blind} unless given.",
}
_BOT_FORMS = {
    "FILE.py:CLASS": "A class in a Python file",
    "MODULE:CLASS": "A class that Python can import",
    "cmd:PROGRAM": "A program in any language, which speaks JSON lines",
}


def value(metavar: str, text: str, **more: Any) -> object:
    return typer.Option(metavar=metavar, help=text, **more)


def number(text: str, **limits: int) -> object:
    return value("N", text, **limits)


def switch(flag: str, text: str) -> object:
    return typer.Option(flag, help=text)


def argument(metavar: str, text: str) -> object:
    return typer.Argument(metavar=metavar, help=text)


Stack = Annotated[int | None, number("Each player's chips; 100 big blinds unless given.")]
Seats = Annotated[int | None, number("At each tournament table, 2 to 9; 6 unless given.")]
Minutes = Annotated[int | None, number("A tournament's length, as 90 or 2h; or the preset's.")]
Structure = Annotated[str | None, value("FILE", "A structure file; other options win over it.")]
RecordFiles = Annotated[list[str], argument("FILE", "One or more .hbj files; - is standard input.")]
Plain = Annotated[bool, switch("--plain", "Scrolling text and typed words, for screen readers.")]
NoColor = Annotated[bool, switch("--no-color", "Use no colour.")]
Json = Annotated[bool, switch("--json", "Print JSON.")]
BotTime = Annotated[float, value("SECONDS", "For each decision by a bot of your own.")]
BOT_TIME = 5.0
ResultSeed = Annotated[int | None, number("Fixes the result; random unless given.")]


def command_group(description: str) -> typer.Typer:
    """A command, such as `hbj db`, that has subcommands and prints its help if none is named."""
    group = typer.Typer(rich_markup_mode=None)

    @group.callback(invoke_without_command=True, help=description)
    def print_help(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            print(context.get_help())

    return group


def with_options(added: Sequence[inspect.Parameter]) -> Callable[[_Command], _Command]:
    """Give a command these options, in its `**` parameter."""

    def add_options(command: _Command) -> _Command:
        *own, _ = inspect.signature(command).parameters.values()
        command.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
        command.__annotations__ |= {option.name: option.annotation for option in added}
        return command

    return add_options


def with_rules(names: Iterable[str] = RULE_NAMES) -> Callable[[_Command], _Command]:
    """Give a command an option for each of these fields of `Rules`."""
    return with_options([_rule_option(name) for name in names])


def _rule_option(name: str) -> inspect.Parameter:
    rule, default = declarations(Rules)[name], getattr(STANDARD_RULES, name)
    text = f"House rule: {rule.description[0].lower()}{rule.description[1:]}"
    option: Any
    if name in STAKES:
        option, default = Annotated[int | None, number(_STAKES_HELP[name])], None
    elif isinstance(limits := rule.check, Between):
        text = f"{text.removesuffix('.')}, {limits.least} to {amount(limits.most)}."
        option = Annotated[int, number(text)]
    elif rule.type is bool:
        option = Annotated[bool, switch(f"--{name.replace('_', '-')}", text)]
    else:
        option = Annotated[str, value("A-B", text)]
        default = "{}-{}".format(*default)
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, default=default, annotation=option)


def typed(context: typer.Context) -> dict[str, Any]:
    """The options that are on the command line, and not there by default."""
    return {
        name: value
        for name, value in context.params.items()
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }


def rules_from(given: Mapping[str, Any]) -> Rules:
    """The rules that a command's options name. A stake left out follows from the others."""
    ante, small_blind, big_blind = (given[stake] for stake in STAKES)
    if big_blind is None:
        big_blind = 2 * small_blind if small_blind and small_blind > 0 else STANDARD_RULES.big_blind
    if small_blind is None:
        small_blind = big_blind // 2
    if ante is None:
        ante = small_blind // 2
    house = {name: given[name] for name in HOUSE_RULES}
    house["spread"] = spread_from(given["spread"])
    return Rules(ante=ante, small_blind=small_blind, big_blind=big_blind, **house)


def spread_from(text: str) -> tuple[int, int]:
    # A comma or a space may also group digits, so it parts the two only if nothing else does.
    for between in (r"[-–:]|to", r",? +", ","):
        if len(ends := re.split(between, text.strip("[] "))) == 2 and all(ends):
            low, high = (read_amount("each end of --spread", end) for end in ends)
            return low, high
    raise bad_setting(f"--spread takes two numbers, such as 2-10, not {quoted(text)}")


class ListsBots(Command):
    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from ..bots.catalog import ABOUT
        from ..bots.names import installed_bots

        with formatter.section("Bots (odds is also called regular)"):
            formatter.write_dl(list(ABOUT.items()))
        with formatter.section("Your own bots (start with: hbj bot new)"):
            installed = [(name, f"Installed, as {to}") for name, to in installed_bots().items()]
            formatter.write_dl([*_BOT_FORMS.items(), *installed])
