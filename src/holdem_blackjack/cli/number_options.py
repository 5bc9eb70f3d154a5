"""Give every command's numeric options the readers in `model.amounts`, in place of Typer's."""

import copy
import inspect
import os
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import typer
from typer.models import ParameterInfo

from ..model import amounts
from ..model.errors import SettingsError

_UNITS = ("seconds", "minutes")
_SEEDS = 10**100  # A seed only names a deal, so it may have any size and sign.


class BadNumber(Exception):
    """Not a ValueError, which Typer would report in its own words."""


def read_numbers(app: typer.Typer) -> None:
    """An option is a length of time if its metavar, or the last word of its name, is a unit."""
    for group in app.registered_groups:
        assert group.typer_instance
        read_numbers(group.typer_instance)
    for command in app.registered_commands:
        assert command.callback
        _give_parsers(command.callback)


def _give_parsers(callback: Any) -> None:
    hints = get_type_hints(callback, include_extras=True)
    for name, hint in hints.items():
        if get_origin(hint) is not Annotated:
            continue
        kind, option = get_args(hint)
        if numeric := {int, float} & {kind, *get_args(kind)}:
            option = copy.copy(option)  # Commands share options, and may name them differently.
            option.parser = _parser(name, option, is_whole=int in numeric)
            hints[name] = Annotated[kind, option]
    # Typer reads the signature before 0.29.5, and the annotations since.
    signature = inspect.signature(callback)
    parameters = [p.replace(annotation=hints[name]) for name, p in signature.parameters.items()]
    callback.__signature__ = signature.replace(parameters=parameters)
    callback.__annotations__ = hints


def _parser(name: str, option: ParameterInfo, *, is_whole: bool) -> Callable[[object], object]:
    flag = f"--{name.replace('_', '-')}"
    words = ((option.metavar or "").lower(), name.rpartition("_")[2])
    unit = next((word for word in words if word in _UNITS), None)
    limits: dict[str, Any] = {"least": -_SEEDS, "most": _SEEDS} if name == "seed" else {}
    limits |= {k: v for k, v in (("least", option.min), ("most", option.max)) if v is not None}

    def read(text: str) -> object:
        if not is_whole and unit:
            return amounts.read_length(flag, text, unit, **limits)
        whole = {"minutes": amounts.read_minutes, "seconds": amounts.read_seconds}
        reader = whole.get(unit or "", amounts.read_amount) if is_whole else amounts.read_number
        return reader(flag, text, **limits)

    def parse(value: object) -> object:
        try:
            return read(value) if isinstance(value, str) else value  # A default is not text.
        except SettingsError as error:
            is_set = isinstance(option.envvar, str) and os.environ.get(option.envvar) == value
            raise BadNumber(f"{error}{f' (set by {option.envvar})' if is_set else ''}") from None

    return parse
