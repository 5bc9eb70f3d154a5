"""Odds as `hbj odds --json` and the page get them."""

from fractions import Fraction
from typing import Any

import msgspec

from .report import DrawOdds, Odds


class OddsReport(msgspec.Struct):
    """Chances are sent as numbers."""

    cards: tuple[str, ...]
    total: str
    against: str | None
    stand: DrawOdds
    hit: DrawOdds | None
    opponent: dict[str, Fraction]
    assumptions: tuple[str, ...]
    exact: dict[str, Any]
    """`stand`, `hit` and `opponent` again, with each chance as a fraction in text."""


def odds_report(odds: Odds) -> OddsReport:
    chances = {"stand": odds.stand, "hit": odds.hit, "opponent": odds.opponent}
    return OddsReport(
        cards=odds.cards,
        total=str(odds.score),
        against=odds.against,
        stand=odds.stand,
        hit=odds.hit,
        opponent=odds.opponent,
        assumptions=odds.assumptions,
        exact=msgspec.to_builtins(chances, enc_hook=str),
    )
