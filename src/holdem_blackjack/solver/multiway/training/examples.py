"""Playing hands and asking the bots in them about every total, as examples to imitate."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ....kernels.table import OVER
from ...blas import on_one_thread
from ..hands import Array
from ..history import Position, opening
from ..network import Networks
from ..spots import MOVES
from ..states import WORTH_ASKING, Rival, in_order
from .games import Games, game_from_table

_EXPLORATION = 0.25
"""How often a seat that is not a bot takes any move, as a response might."""


class Examples(NamedTuple):
    spots: Array
    """As a matrix."""
    ranges: Array
    styles: Array
    """The actor's."""
    policies: Array
    """0 for a hand that was not asked about."""


def joined(parts: Iterable[Examples]) -> Examples:
    return Examples._make(map(np.concatenate, zip(*parts, strict=True)))


@on_one_thread()
def collect(
    games: Games, rivals: Mapping[int, Rival], networks: Networks, rng: np.random.Generator
) -> Examples:
    """From one hand of each game. `rivals` are by style."""
    return joined(
        example
        for table, seating in zip(*games, strict=True)
        for example in _play(opening(game_from_table(table, seating, rivals, networks)), rng)
    )


def _play(position: Position, rng: np.random.Generator) -> Iterator[Examples]:
    while position.phase != OVER:
        if position.table["dealing"]:
            position = position.with_random_up_cards(rng)
            continue
        states, choices = position.states, position.choices
        rival, hands = states.game.rivals[position.actor], states.ranges[0, position.actor]
        chances = (choices.believed[0] @ hands).astype(float)
        if rival.ask:
            yield Examples(
                np.column_stack(choices.spots),
                in_order(choices.spots, states.ranges),
                np.array([rival.style], np.float32),
                choices.policy * (hands > WORTH_ASKING),
            )
        elif rng.random() < _EXPLORATION:
            chances = 1.0 * (chances > 0)
        move = int(rng.choice(MOVES, p=chances / chances.sum()))
        position = position.after(choices.action(0, move))
