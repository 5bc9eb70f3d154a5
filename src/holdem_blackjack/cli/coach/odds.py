"""`hbj odds`."""

import json
import textwrap
from fractions import Fraction

import msgspec

from ...coach.odds.report import DrawOdds, Odds, Showdown, exact_odds
from ...coach.odds.typed import read_hits
from ...coach.odds.writing import odds_report
from ...model.rules import Rules


def print_odds(
    cards: str,
    against: list[str],
    hits: list[str],
    stand_on: int | None,
    decks: int,
    charlie: int,
    as_json: bool,
) -> None:
    rules = Rules(decks=decks, charlie=charlie)
    odds = exact_odds(
        cards, against, hits=read_hits("--hits", hits), stand_on=stand_on, rules=rules
    )
    if as_json:
        print(json.dumps(msgspec.to_builtins(odds_report(odds), enc_hook=float)))
        return
    facing = f", against {odds.against}" if odds.against else ""
    print(f"{' '.join(odds.cards)}, {odds.score}{facing}\n")
    results = ("Win", "Tie", "Lose") if odds.against else ()
    _row("", "Bust", "Charlie", *results)
    plans = {"Stand": odds.stand} | ({"Hit": odds.hit} if odds.hit else {})
    for name, plan in plans.items():
        _row(name, _percent(plan.bust), _percent(plan.charlie), *_results(plan.showdown))
    for name, plan in plans.items():
        if len(plan.totals) > 1:
            print()
            _row(f"If you {name.lower()}", "Chance", *results)
            _print_totals(plan)
    _print_the_rest(odds)


def _print_totals(plan: DrawOdds) -> None:
    for total, chance in plan.totals.items():
        _row(total, _percent(chance), *_results(plan.showdown_with.get(total)))


def _print_the_rest(odds: Odds) -> None:
    if odds.opponent:
        print()
        _row("Their best" if " " in (odds.against or "") else "The opponent", "Chance")
        for total, chance in odds.opponent.items():
            _row(total, _percent(chance))
    print()
    for assumption in odds.assumptions:
        print(textwrap.fill(assumption, 80))


def _row(name: str, *cells: str) -> None:
    print(f"{name:<12}" + "".join(f"{cell:>10}" for cell in cells))


def _results(showdown: Showdown | None) -> list[str]:
    return [_percent(c) for c in (showdown.win, showdown.tie, showdown.lose)] if showdown else []


def _percent(chance: Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    if chance.denominator == 1:
        return f"{100 * chance}%"
    text = f"{float(chance):.2%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)
