"""Where each fact lies in an observation: the viewer's own part, round 3's sizes, the seats."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.rules import Rules

Observation = NDArray[np.float32]

POINTS = 10
ROUNDS = 3
LEAST_TOTAL, MOST_TOTAL = 2, 31


class Offsets(NamedTuple):
    """From `live` on they are the first seat's. The next seat's are a `row` further."""

    phase: int
    position: int
    cards: int
    total: int
    soft: int
    pot: int
    call: int
    raise_to: int
    sizes: int
    live: int
    stack: int
    up_card: int
    drew: int
    paid: int
    raises: int
    row: int


class Layout:
    def __init__(self, rules: Rules, stacks: tuple[int, ...]) -> None:
        self.players = players = len(stacks)
        chips, raises = sum(stacks) * (1 / rules.big_blind), most_raises(rules, players)
        # Each field's length, and the most that it can hold.
        once = {
            "phase": (5, 1),
            "position": (players, 1),
            "cards": (POINTS, rules.charlie),
            "total": (MOST_TOTAL - LEAST_TOTAL + 1, 1),
            "soft": (1, 1),
            "pot": (1, chips),
            "call": (1, chips),
            "raise_to": (2, chips),
            "sizes": (raises, chips),
        }
        by_seat = {
            "live": (1, 1),
            "stack": (1, chips),
            "up_card": (POINTS, 1),
            "drew": (1, rules.charlie - 2),
            "paid": (ROUNDS, chips),
            "raises": (ROUNDS, raises),
        }
        fields = once | by_seat
        *starts, end = accumulate((length for length, _ in fields.values()), initial=0)
        first_row = starts[len(once)]
        self.at = Offsets(**dict(zip(fields, starts, strict=True)), row=end - first_row)
        self.size = first_row + players * self.at.row
        self.high: Observation = np.empty(self.size, np.float32)
        self.fields: dict[str, NDArray[np.intp]] = {}
        for start, (name, (length, most)) in zip(starts, fields.items(), strict=True):
            places = np.arange(start, start + length).squeeze()
            if name in by_seat:
                places = np.add.outer(np.arange(players) * self.at.row, places)
            self.fields[name], self.high[places] = places, most
        self.from_seat = [self._starting_with(seat) for seat in range(players)]

    def _starting_with(self, seat: int) -> NDArray[np.intp]:
        """The order in which to read an observation so that this seat's row comes first."""
        order = np.arange(self.size)
        order[self.at.live :] = np.roll(order[self.at.live :], -seat * self.at.row)
        return order


def most_raises(rules: Rules, players: int) -> int:
    """In one round: the bet, the full raises, and short all-ins by all players but one."""
    return rules.max_raises + players
