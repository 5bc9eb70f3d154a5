from dataclasses import replace

import numpy as np

from holdem_blackjack.solver.multiway.advisor import game_of
from holdem_blackjack.solver.multiway.hands import HANDS, STRENGTHS
from holdem_blackjack.solver.multiway.history import follow


def position_of(hand):
    view = hand.view(hand.actor)
    return follow(game_of(view, {}), view.history)


def with_strengths(states, *players):
    """Each player's range is given as a chance for each strength."""
    ranges = states.ranges.copy()
    for seat, chances in enumerate(players):
        ranges[0, seat] = np.bincount(
            list(map(STRENGTHS.index, chances)), list(chances.values()), HANDS
        )
    return replace(states, ranges=ranges)
