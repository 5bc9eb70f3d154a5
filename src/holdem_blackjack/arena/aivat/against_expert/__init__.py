"""AIVAT in full, for two players of whom one is `expert` playing a solution.

The rival's winnings are averaged over every hand that `expert` could have played the same way.
From that is taken each piece of luck: the value after a card or a randomised action, less the
mean value over all that might have come instead. The chances are exact, so each piece has a mean
of zero however rough the values are. Where the solution has no values, `expert` plays another way,
and the rest of the hand counts in chips.
"""

from collections.abc import Sequence

from ....bots.answers import Policy
from ....engine.hand import Hand
from ....solver.blas import on_one_thread
from ....solver.headsup.blueprint import Blueprint
from .draw import DrawLuck
from .early_rounds import EarlyRoundsLuck
from .luck import LuckTracker
from .round_3 import follow_round_3, showdown


def rivals_winnings(
    hand: Hand, blueprint: Blueprint, expert: int, policies: Sequence[Policy | None]
) -> float:
    """In big blinds. `policies` has the actor's mix at each action of the hand, where known."""
    tracker = LuckTracker(hand, blueprint, expert, policies)
    return averaged_result(tracker) - tracker.luck


@on_one_thread()  # As `expert` does, or round 3 could be solved with other rounding.
def averaged_result(tracker: LuckTracker) -> float:
    """It counts the luck on its way through the hand."""
    if before_the_draw := EarlyRoundsLuck(tracker).follow():
        public, possible = before_the_draw
        if (drawn := DrawLuck(tracker, public).follow(possible)) is None:
            return tracker.net_in(tracker.hand)
        possible = follow_round_3(tracker, public, drawn)
        if not any(player.folded for player in tracker.hand.view().players):
            return showdown(tracker, possible)
    return tracker.net_in(tracker.hand)
