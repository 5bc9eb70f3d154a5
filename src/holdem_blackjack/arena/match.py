"""A duplicate match between bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..bots import Bot, make_bot, play_hand
from ..engine.hand import Hand
from ..model.errors import SettingsError
from ..model.rules import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    STANDARD_RULES,
    Rules,
    starting_stack,
    whole_number,
)
from .duplicate import DuplicateDeal
from .intervals import Tally


@dataclass(frozen=True, slots=True)
class Result:
    bot: str
    seats: int
    mbb_per_hand: float
    """Thousandths of a big blind won per hand, by each of this bot's seats."""
    ci95: float
    """Half the width of the 95% interval."""


@dataclass(frozen=True, slots=True)
class Match:
    hands: int
    results: tuple[Result, ...]
    """In the order the bots were given."""


def run_match(
    bots: Sequence[str | Bot],
    *,
    hands: int,
    seed: int,
    seats: int | None = None,
    rules: Rules = STANDARD_RULES,
    stack: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Match:
    """Play every deal once per seat, rotating the bots. Copies of the last fill spare seats.

    `hands` is rounded up to whole deals, and to at least two. `stack` defaults to 100 big blinds
    and is reset for every hand. `progress` is told the hands played and the hands in all.
    """
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise SettingsError(
            "bad_setting", f"a match needs {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}"
        )
    seats = len(bots) if seats is None else whole_number("seats", seats, len(bots), MAX_PLAYERS)
    deals = max(2, -(-whole_number("hands", hands, 1) // seats))
    start = Hand([starting_stack(stack, rules)] * seats, rules)
    entrants = [min(seat, len(bots) - 1) for seat in range(seats)]
    tallies = [Tally() for _ in bots]
    for deal in range(deals):
        won = _play_deal(start, [bots[entrant] for entrant in entrants], f"{seed}/{deal}")
        for entrant, tally in enumerate(tallies):
            tally.add(sum(chips for e, chips in zip(entrants, won, strict=True) if e == entrant))
        if progress:
            progress((deal + 1) * seats, deals * seats)
    results = []
    for entrant, (bot, tally) in enumerate(zip(bots, tallies, strict=True)):
        copies = entrants.count(entrant)
        to_mbb = 1000 / (rules.big_blind * seats * copies)
        name = bot if isinstance(bot, str) else type(bot).__name__
        results.append(Result(name, copies, tally.mean * to_mbb, tally.ci95 * to_mbb))
    return Match(deals * seats, tuple(results))


def _play_deal(start: Hand, lineup: Sequence[str | Bot], seed: str) -> list[int]:
    """Each bot's winnings over all rotations. Shipped bots depend on this deal's seed alone."""
    seats = len(lineup)
    deal = DuplicateDeal(seats, start.rules, seed)
    bots = [
        make_bot(bot, f"{seed}/{index}") if isinstance(bot, str) else bot
        for index, bot in enumerate(lineup)
    ]
    won = [0] * seats
    for turn in range(seats):
        end = play_hand(start, bots[turn:] + bots[:turn], deal.draw)
        for player, stack in enumerate(end.stacks):
            won[(player + turn) % seats] += stack - end.starting_stacks[player]
    return won
