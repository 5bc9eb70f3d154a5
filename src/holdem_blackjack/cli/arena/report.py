"""A match's results, as text or JSON."""

import json
from dataclasses import asdict, dataclass
from itertools import combinations

from rich import box
from rich.console import Console
from rich.table import Table

from ...arena import Match, Pair, Result
from ...model.text import amount, counted, printable
from ...records import dumps
from ..output import can_show_signs

_SCORING = {
    "plain": "plain, the chips won",
    "duplicate": "duplicate, the chips won",
    "aivat": "AIVAT, with rough values",
    "aivat-solved": "AIVAT, with expert's solution",
}
_WIDEST_REPORT = 1000
"""A figure is never cut short to fit a terminal."""


@dataclass(frozen=True)
class Conditions:
    seats: int
    seed: int
    round_robin: bool
    margin: float | None
    fresh_deals: bool


def print_json(match: Match, conditions: Conditions) -> None:
    forfeits = [
        {"bot": f.bot, "cause": f.cause, "detail": f.detail, "record": dumps(f.record)}
        for f in match.forfeits
    ]
    report = {
        "results": [asdict(result) for result in match.results],
        "hands": match.hands,
        **asdict(conditions),
        "pairs": [asdict(pair) for pair in match.pairs],
        "forfeits": forfeits,
    }
    print(json.dumps(report))


def print_text(match: Match, conditions: Conditions) -> None:
    say = Console(markup=False, emoji=False, highlight=False, width=_WIDEST_REPORT).print
    repeatable = sum(result.repeatable for result in match.results)
    # In a round robin, any two repeatable bots still share cards.
    has_repeats = repeatable > 1 if conditions.round_robin else repeatable == len(match.results)
    is_fresh = conditions.fresh_deals or match.pairs[0].estimator == "plain" or not has_repeats
    deals = "fresh" if is_fresh else "duplicate"
    tables = "every pair heads-up" if conditions.round_robin else f"{conditions.seats} seats"
    say(f"{amount(match.hands)} hands on {deals} deals, {tables}, seed {conditions.seed}")
    say(_scoring(match))
    ranked = sorted(range(len(match.results)), key=lambda bot: match.results[bot].rank)
    say(_ranking([match.results[bot] for bot in ranked]))
    say("Rating: the thousandths of a big blind (mBB) that each of the bot's seats")
    say("won a hand, against these rivals.")
    if len(ranked) == 2:
        say(_conclusion(match.pairs[0], conditions.margin))
    else:
        say(_cross_table(match, ranked))
        if conditions.round_robin:
            say("What the row won from the column, in mBB a hand.")
        else:
            say("How much more the row won than the column, in mBB a hand.")
        level = f"  = within {conditions.margin:g} mBB" if conditions.margin else ""
        say(f"* more than chance{level}")
    if conditions.margin:
        say("The intervals allow for stopping as soon as the result was clear.")
    for result in match.results:
        if not result.repeatable:
            say(f"{printable(result.bot)} played the same hands in different ways in a trial.")
            say("In case it keeps notes, it got new cards for every hand, whatever the seed.")
        if result.forfeits:
            say(f"{printable(result.bot)} had {counted(result.forfeits, 'forfeit')}.")
    if any(forfeit.cause == "skipped" for forfeit in match.forfeits):
        say("Those include turns that a bot missed, after it had to be restarted too often.")


def _scoring(match: Match) -> str:
    used = [pair.estimator for pair in match.pairs]
    ways = [way for way in _SCORING if way in used]
    if len(ways) == 1:
        return f"Scoring: {_SCORING[ways[0]]}"
    return "\n".join(f"Scoring for {counted(used.count(w), 'pair')}: {_SCORING[w]}" for w in ways)


def _ranking(results: list[Result]) -> Table:
    table = Table("Rank", "Bot", box=box.SIMPLE_HEAD)
    for heading in ("Seats", "Hands", "Rating", "95% interval"):
        table.add_column(heading, justify="right")
    for result in results:
        figures = (amount(result.hands), f"{result.mbb_per_hand:+z.0f}", _give_or_take(result.ci95))
        table.add_row(str(result.rank), printable(result.bot), str(result.seats), *figures)
    return table


def _cross_table(match: Match, ranked: list[int]) -> Table:
    """Bots are numbered, since their names may be long or alike."""
    cells = {}
    for (a, b), pair in zip(combinations(range(len(ranked)), 2), match.pairs, strict=True):
        mark = {"open": "", "level": "= "}.get(pair.verdict, "* ")
        width = _give_or_take(max(pair.high - pair.mbb_per_hand, pair.mbb_per_hand - pair.low))
        cells[a, b] = f"{mark}{pair.mbb_per_hand:+z.0f} {width}"
        cells[b, a] = f"{mark}{-pair.mbb_per_hand:+z.0f} {width}"
    table = Table("", box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1))
    for number in range(1, len(ranked) + 1):
        table.add_column(str(number), justify="right")
    for number, bot in enumerate(ranked, 1):
        name = f"{number} {printable(match.results[bot].bot)}"
        table.add_row(name, *(cells.get((bot, rival), "") for rival in ranked))
    return table


def _give_or_take(width: float) -> str:
    return f"{'±' if can_show_signs() else '+/-'} {width:.0f}"


def _conclusion(pair: Pair, margin: float | None) -> str:
    bot, interval = printable(pair.bot), f"from {pair.low:+z.1f} to {pair.high:+z.1f} mBB a hand"
    if pair.verdict == "level":
        return f"They are within {margin:g} mBB: {bot} wins {interval}."
    if pair.verdict == "open":
        return f"Too close to call: the interval for {bot} includes zero."
    return f"{bot} {'wins' if pair.verdict == 'better' else 'loses'} by more than chance."
