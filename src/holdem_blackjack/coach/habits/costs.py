"""What a player's mistakes cost: by habit, by round, by position and over time."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ...model.events import Phase
from ...narration.story import phase_title
from ...records import HandRecord
from ..stats.facts import POSITIONS, position_of
from ..stats.intervals import FEWEST_HANDS, ci95
from ..verdicts import Verdict, assessment_of, is_mistake
from .kinds import HABITS, HabitName, habit_of

COSTLIEST = 3
"""How many habits a player is asked to work on."""
COST_RULE = (
    f"it rests on under {FEWEST_HANDS} hands, or its 95% margin of error is over two thirds of it"
)

_ROUNDS = (Phase.ROUND_1, Phase.ROUND_2, Phase.DRAW, Phase.ROUND_3)
_MOST_PERIODS = 8

Change = Literal["better", "worse", "unclear"]


@dataclass(frozen=True, slots=True)
class Mistake:
    phase: Phase
    habit: str
    loss_bb: float


@dataclass(frozen=True, slots=True)
class ReviewedHand:
    position: str
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True, slots=True)
class Cost:
    hands: int
    mistakes: int
    bb_per_100: float
    ci95: float | None
    """Half the width of its interval; None while there are few hands."""
    meaningful: bool


@dataclass(frozen=True, slots=True)
class HabitCost:
    name: HabitName
    title: str
    sentence: str
    cost: Cost


@dataclass(frozen=True, slots=True)
class NamedCost:
    name: str
    cost: Cost


@dataclass(frozen=True, slots=True)
class Losses:
    total: Cost
    habits: tuple[HabitCost, ...]
    """Those that showed, the costliest first."""
    rounds: tuple[NamedCost, ...]
    positions: tuple[NamedCost, ...]
    trend: tuple[Cost, ...]
    """Over equal runs of hands, the oldest first. Empty until there are hands enough for two."""
    change: Change | None
    """From the first half of the hands to the second."""


def reviewed_hand(record: HandRecord, player: int, mistakes: Iterable[Mistake]) -> ReviewedHand:
    position = position_of(player, len(record.starting_stacks), record.rules)
    return ReviewedHand(position, tuple(mistakes))


def mistakes_in(verdicts: Iterable[Verdict]) -> Iterable[Mistake]:
    for verdict in filter(is_mistake, verdicts):
        spot = assessment_of(verdict)
        yield Mistake(spot.view.phase, habit_of(spot, verdict.played), verdict.loss_bb)


def losses_in(hands: Sequence[ReviewedHand]) -> Losses:
    """`hands` go from oldest to latest, and must include those without a mistake."""
    habits = [_habit_cost(name, hands) for name in HABITS]
    habits.sort(key=lambda habit: -habit.cost.bb_per_100)
    by_position = {name: [hand for hand in hands if hand.position == name] for name in POSITIONS}
    return Losses(
        total=_cost(hands),
        habits=tuple(habit for habit in habits if habit.cost.mistakes),
        rounds=tuple(_round_cost(phase, hands) for phase in _ROUNDS),
        positions=tuple(NamedCost(name, _cost(some)) for name, some in by_position.items() if some),
        trend=_trend(hands),
        change=_change(hands),
    )


def _cost(
    hands: Sequence[ReviewedHand], counts: Callable[[Mistake], bool] = lambda _: True
) -> Cost:
    losses = [[mistake.loss_bb for mistake in hand.mistakes if counts(mistake)] for hand in hands]
    samples = [100 * math.fsum(lost) for lost in losses]
    mean, margin = math.fsum(samples) / (len(samples) or 1), ci95(samples)
    return Cost(
        hands=len(hands),
        mistakes=sum(map(len, losses)),
        bb_per_100=round(mean, 2),
        ci95=None if margin is None else round(margin, 2),
        meaningful=margin is not None and 3 * margin <= 2 * mean,
    )


def _habit_cost(name: HabitName, hands: Sequence[ReviewedHand]) -> HabitCost:
    cost = _cost(hands, lambda mistake: mistake.habit == name)
    return HabitCost(name, HABITS[name].title, HABITS[name].sentence, cost)


def _round_cost(phase: Phase, hands: Sequence[ReviewedHand]) -> NamedCost:
    return NamedCost(phase_title(phase), _cost(hands, lambda mistake: mistake.phase is phase))


def _trend(hands: Sequence[ReviewedHand]) -> tuple[Cost, ...]:
    if (periods := min(len(hands) // FEWEST_HANDS, _MOST_PERIODS)) < 2:
        return ()
    bounds = [period * len(hands) // periods for period in range(periods + 1)]
    return tuple(_cost(hands[start:end]) for start, end in pairwise(bounds))


def _change(hands: Sequence[ReviewedHand]) -> Change | None:
    before, after = _cost(hands[: len(hands) // 2]), _cost(hands[len(hands) // 2 :])
    if before.ci95 is None or after.ci95 is None:
        return None
    rise = after.bb_per_100 - before.bb_per_100
    if abs(rise) <= math.hypot(before.ci95, after.ci95):
        return "unclear"
    return "worse" if rise > 0 else "better"
