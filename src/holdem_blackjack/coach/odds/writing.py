"""Odds as JSON."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from .report import Odds


def odds_json(odds: Odds) -> dict[str, Any]:
    """Chances are numbers; `exact` has them all again as fractions."""
    chances = {"stand": odds.stand, "hit": odds.hit, "opponent": odds.opponent}
    return {
        "cards": list(odds.cards),
        "total": str(odds.score),
        "against": odds.against,
        **_written(chances, float),
        "assumptions": list(odds.assumptions),
        "exact": _written(chances, str),
    }


def _written(value: object, as_type: type[float | str]) -> Any:
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {key: _written(each, as_type) for key, each in value.items()}
    return as_type(value) if isinstance(value, Fraction) else value
