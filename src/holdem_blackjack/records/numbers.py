"""A record's numbers, which PHH may write as 2000.0 and a person as "2,000"."""

import re
from decimal import Decimal
from typing import Any

from ..model.amounts import read_amount
from ..model.checks import declarations
from ..model.events import label
from ..model.rules import Rules

_SINGLE = [name for name, rule in declarations(Rules).items() if rule.type is int]
_STACKS = ("starting_stacks", "finishing_stacks")
_LIKE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")


class _ThreeDecimals(float):
    """A float such as 10.000, whose writer may have meant ten thousand."""


def parse_float(text: str) -> float:
    return _ThreeDecimals(text) if _LIKE_THOUSANDS.fullmatch(text) else float(text)


def with_integers(keys: dict[str, Any]) -> dict[str, Any]:
    """The same keys, with an int wherever the rules want one. Ranges are checked later."""
    keys = keys | {key: _integer(key, keys[key]) for key in _SINGLE if key in keys}
    if isinstance(spread := keys.get("spread"), list):
        keys["spread"] = [_integer("each end of spread", end) for end in spread]
    for key in _STACKS:
        if isinstance(stacks := keys.get(key), list):
            keys[key] = [_integer(f"{label(p)}'s entry in {key}", s) for p, s in enumerate(stacks)]
    return keys


def _integer(name: str, value: object) -> object:
    if isinstance(value, _ThreeDecimals):
        return read_amount(name, Decimal(f"{value:.3f}"))
    return read_amount(name, value) if isinstance(value, float | str) else value
