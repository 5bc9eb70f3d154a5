"""The habits. Every mistake belongs to exactly one."""

from dataclasses import dataclass
from typing import Literal

from ...engine.view import View
from ...model.actions import FOLD, Action
from ...model.events import Phase
from ..assessing import Assessment
from ..stats.facts import MOST_FOR_A_BLUFF

HabitName = Literal[
    "loose",
    "tight",
    "passive",
    "aggressive",
    "early-stand",
    "extra-hit",
    "light-call",
    "big-fold",
    "missed-value",
    "missed-bluff",
    "thin-bet",
    "bad-bluff",
    "bet-size",
]


@dataclass(frozen=True, slots=True)
class Habit:
    title: str
    sentence: str


_WEAK, _MADE = f"a bust or {MOST_FOR_A_BLUFF} or less", f"{MOST_FOR_A_BLUFF + 1} or more"

HABITS: dict[HabitName, Habit] = {
    "loose": Habit("Playing weak cards", "You stay in before the draw when you should fold."),
    "tight": Habit("Folding good cards", "You fold before the draw with cards worth playing."),
    "passive": Habit("Missing raises", "You check or call before the draw when a raise wins more."),
    "aggressive": Habit(
        "Raising too freely", "You bet or raise before the draw when a check or a call wins more."
    ),
    "early-stand": Habit("Standing too early", "You stand when another card wins more."),
    "extra-hit": Habit("Hitting too often", "You take another card when standing wins more."),
    "light-call": Habit(
        "Calling with too little", "You call bets in round 3 with hands that win too seldom."
    ),
    "big-fold": Habit("Giving up too soon", "You fold in round 3 when staying in wins more."),
    "missed-value": Habit(
        "Missing value bets", f"You check or call in round 3 with {_MADE} when a bet wins more."
    ),
    "missed-bluff": Habit(
        "Missing bluffs", f"You check or call in round 3 with {_WEAK} when a bet wins more."
    ),
    "thin-bet": Habit(
        "Overplaying a hand", f"You bet or raise in round 3 with {_MADE} when it is not enough."
    ),
    "bad-bluff": Habit(
        "Bluffing too much", f"You bet or raise in round 3 with {_WEAK} when it does not pay."
    ),
    "bet-size": Habit("Sizing bets badly", "You are right to bet in round 3, but not that amount."),
}


def habit_of(spot: Assessment, played: Action) -> HabitName:
    """For an action that is a mistake there."""
    better = spot.best
    if played.kind == "call" and spot.view.legal and spot.view.legal.call:
        # Where a fold saves most of the loss, the fault is the call and not a missed raise.
        value = spot.value_of(played)
        better = FOLD if -value >= (spot.value_of(better) - value) / 2 else better
    return habit_for(spot.view, played.kind, better.kind)


def habit_for(view: View, played: str, better: str) -> HabitName:
    """Of taking one kind of action where another was better."""
    if view.phase is Phase.DRAW:
        return "early-stand" if played == "stand" else "extra-hit"
    if view.phase is not Phase.ROUND_3:
        if "fold" in (played, better):
            return "tight" if played == "fold" else "loose"
        return "passive" if played == "call" else "aggressive"
    is_weak = view.score.strength <= MOST_FOR_A_BLUFF
    if played == "fold":
        return "big-fold"
    if played == better:
        return "bet-size"
    if played == "raise":
        return "bad-bluff" if is_weak else "thin-bet"
    if better == "fold":
        return "light-call"
    return "missed-bluff" if is_weak else "missed-value"
