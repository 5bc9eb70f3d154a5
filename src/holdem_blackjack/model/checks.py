"""Check a value against its declared type, with a message that names it and what is allowed.

This is not left to msgspec, whose messages are for programmers, and whose import would make
`import holdem_blackjack` a sixth slower.
"""

import operator
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, partial
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from .errors import bad_setting
from .text import amount, figure, listed, quoted

LARGEST = 10**15  # A browser counts exactly up to about nine times this.

Check = Callable[[str, Any], Any]
"""Given a value's name and the value, it returns the value to keep or raises `SettingsError`."""


@dataclass(frozen=True)
class Between:
    """The check of a whole number, as in `Annotated[int, Between(1, 8)]`."""

    least: int
    most: int = LARGEST

    def __call__(self, name: str, value: object) -> int:
        return whole_number(name, value, self.least, self.most)


@dataclass(frozen=True)
class Declaration:
    """What a field's annotation says about it."""

    type: Any
    is_optional: bool
    check: Check
    description: str


@cache
def declarations(kind: type) -> dict[str, Declaration]:
    """By field. In `Annotated[...]`, a callable is the check and a string is the description."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: _declaration(hint) for name, hint in hints.items()}


def checked(kind: type, values: Mapping[str, Any]) -> dict[str, Any]:
    """A value for each field of `kind`, once it has passed the field's check."""
    fields = {}
    for name, field in declarations(kind).items():
        value = values[name]
        fields[name] = None if value is None and field.is_optional else field.check(name, value)
    return fields


def _declaration(hint: Any) -> Declaration:
    kind, *notes = get_args(hint) if get_origin(hint) is Annotated else [hint]
    if is_optional := NoneType in get_args(kind):
        kind = get_args(kind)[0]
    checks: list[Check] = [note for note in notes if callable(note)]
    if get_origin(kind) is Literal:
        checks.append(partial(one_of, choices=get_args(kind)))
    checks.append(_switch if kind is bool else lambda _, value: value)
    description = next((note for note in notes if isinstance(note, str)), "")
    return Declaration(kind, is_optional, checks[0], description)


def whole_number(name: str, value: object, least: int, most: int = LARGEST) -> int:
    """Return `value` if it is an integer in range; otherwise say what `name` must be."""
    if type(value) is not int:
        wanted = "a whole number"
        if isinstance(value, str) and value.strip().isdecimal():
            wanted += " without quotes"
        elif type(as_int(value)) is int:
            raise bad_setting(f"{name} must be an int, not {type(value).__name__}")
    elif value < least:
        wanted = f"at least {amount(least)}"
    elif value > most:
        wanted = f"at most {amount(most)}"
    else:
        return value
    raise bad_setting(f"{name} must be {wanted}, not {figure(value)}")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        wanted = listed(list(choices), "or")
        raise bad_setting(f"{name} must be {wanted}, not {quoted(value)}")
    return value


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise bad_setting(f"{name} must be true or false, not {quoted(value)}")
    return value


def as_int(value: Any) -> Any:
    """One of NumPy's integers as a plain one; anything else as it is, for its check to refuse."""
    try:
        return value if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return value
