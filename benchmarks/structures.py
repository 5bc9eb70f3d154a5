"""How close to their wanted length generated structures end.

python -m benchmarks.structures [--runs N] [--bot NAME] [--levels-by hands] [--ante SHARE] [--fit]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields, replace
from math import log
from statistics import mean, median, quantiles

from holdem_blackjack.arena.tournament import simulate
from holdem_blackjack.rooms.tournament.levels import Level
from holdem_blackjack.rooms.tournament.pace import FITTED, Attrition, expected_minutes
from holdem_blackjack.rooms.tournament.plan import levels_for
from holdem_blackjack.rooms.tournament.settings import TournamentSettings

# Players, minutes and seats. The fit uses other cases, and other seeds, than the report.
REPORTED = [(6, 30, 6), (6, 60, 6), (6, 120, 6), (18, 60, 6), (18, 120, 6), (100, 120, 6)]
FOR_FITTING = [
    *((2, 15, 6), (2, 60, 6), (4, 45, 6), (6, 20, 6), (6, 90, 6), (8, 40, 2)),
    *((9, 60, 9), (12, 240, 6), (14, 30, 6), (27, 90, 9), (45, 60, 6)),
]

Lengths = dict[TournamentSettings, list[float]]


def minutes_of(settings: TournamentSettings, bot: str, seed: str) -> float:
    return simulate(settings, [bot], seed).minutes


def with_antes(settings: TournamentSettings, share: float) -> TournamentSettings:
    """The generated levels with other antes. What is wanted is the length forecast for those."""
    levels = tuple(
        Level(x.big_blind, x.minutes, x.hands, x.break_after, ante=round(share * x.big_blind))
        for x in levels_for(settings, settings.players)
    )
    minutes = round(expected_minutes(settings, levels, settings.players))
    return replace(settings, levels=levels, minutes=minutes)


def report(settings: TournamentSettings, lengths: list[float]) -> None:
    shares = [length / (settings.minutes or 1) for length in lengths]
    on_time = sum(0.8 <= share <= 1.2 for share in shares)
    low, *_, high = quantiles(shares, n=10)
    print(
        f"{settings.players:4} players, {settings.minutes:3} minutes: {on_time} of {len(shares)} "
        f"within 20%; median {median(shares):.0%}, eight in ten from {low:.0%} to {high:.0%}",
        flush=True,
    )


def fit(lengths: Lengths) -> Attrition:
    """Least squares on the logarithm of the length, one constant at a time."""

    def error(model: Attrition) -> float:
        return mean(
            log(expected_minutes(s, levels_for(s, s.players), s.players, 0, model) / mean(ran)) ** 2
            for s, ran in lengths.items()
        )

    best = FITTED
    for stride in [0.2] * 10 + [0.05] * 20:
        for name in (field.name for field in fields(best)):
            values = (round(getattr(best, name) + step, 2) for step in (0, stride, -stride))
            best = min((replace(best, **{name: value}) for value in values), key=error)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("--bot", default="odds")
    parser.add_argument("--levels-by", default="minutes", choices=["minutes", "hands"])
    parser.add_argument("--ante", type=float, help="as a share of the big blind")
    parser.add_argument("--fit", action="store_true", help="print constants for pace.py")
    options = parser.parse_args()
    lengths: Lengths = {}
    with ProcessPoolExecutor() as pool:
        for players, minutes, seats in FOR_FITTING if options.fit else REPORTED:
            settings = TournamentSettings(
                name="", players=players, minutes=minutes, seats=seats, levels_by=options.levels_by
            )
            if options.ante is not None:
                settings = with_antes(settings, options.ante)
            seeds = [f"{options.fit}/{players}/{minutes}/{run}" for run in range(options.runs)]
            runs = [pool.submit(minutes_of, settings, options.bot, seed) for seed in seeds]
            lengths[settings] = [run.result() for run in runs]
            report(settings, lengths[settings])
    if options.fit:
        print(fit(lengths))


if __name__ == "__main__":
    main()
