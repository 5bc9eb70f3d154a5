"""A best response in one round 3, against the re-solver itself. It may run in another process."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..model.actions import FOLD, Action, raise_to
from .card_removal import compatibility, showdown
from .game import Sizes, bet_sizes
from .hands import Hands
from .lanes import Floats
from .playbook import Board, playbook_in
from .round_3 import Spot
from .strategy import Hits


@dataclass(frozen=True)
class Weapons:
    """What the opponent may use."""

    card_removal: bool = True
    """Every card that it holds, rather than the model's classes of hands."""
    sizes: Sizes = (9, 4, 3, 2)
    """These are besides the strategy's own sizes."""


class Place(NamedTuple):
    player: int
    """The responder."""
    pair: int
    first_hits: int
    second_hits: int
    line: int

    @property
    def hits(self) -> Hits:
        return self.first_hits, self.second_hits


Job = tuple[Path, Weapons, Place, Floats]
"""The last is the bot's reach."""


@lru_cache(maxsize=2)
def hands_in(path: Path, pair: int, is_exact: bool) -> tuple[Hands, Hands]:
    game = playbook_in(path).game
    return game.hands(game.up_cards[pair], is_exact)


def play_out(job: Job) -> Floats:
    """The responder's counterfactual values at one place, against the real re-solver."""
    path, weapons, place, reach = job
    playbook, player, hits = playbook_in(path), place.player, place.hits
    hands, bot = hands_in(path, place.pair, weapons.card_removal), 1 - player
    sides = (hands[player], hits[player], hands[bot], hits[bot])
    together = compatibility(*sides) * reach
    firsts = np.flatnonzero(np.diff(hands[bot].classes[hits[bot]], prepend=-1))
    # The bot plays every hand of a class alike, so they can be summed once and for all.
    folds, showdowns = (
        np.add.reduceat(m, firsts, axis=1) for m in (together, together * showdown(*sides))
    )
    start = playbook.game.round_3(place.line).states[0]
    if start.actor is None:
        return np.asarray(showdowns.sum(axis=1) * playbook.game.round_3(place.line).stakes[0])
    spot = playbook.round_3(Board(place.pair, place.line), hits, bot, start, ())
    return _Round3Response(player, weapons, folds, showdowns).value(
        spot, np.ones(len(firsts), "f4")
    )


@dataclass(frozen=True)
class _Round3Response:
    player: int
    weapons: Weapons
    folds: Floats
    showdowns: Floats

    def value(self, spot: Spot, reach: Floats) -> Floats:
        """`reach` is the chance that each of the bot's classes has played this way in round 3."""
        tree, hand = spot.tree, spot.hand
        if tree.player(spot.node) != self.player:
            taken = ((action, reach * chance) for action, chance in spot.policy().items())
            values = [self._after(spot, a, onward) for a, onward in taken if onward.any()]
            return np.asarray(np.sum(values, axis=0))
        more = bet_sizes(hand, self.weapons.sizes)
        actions = {
            *(tree.actions[child] for child in tree.children(spot.node)),
            *map(raise_to, more),
        }
        return np.asarray(np.max([self._after(spot, action, reach) for action in actions], axis=0))

    def _after(self, spot: Spot, action: Action, reach: Floats) -> Floats:
        tree = spot.tree
        if (child := tree.child(spot.node, action)) is None or tree.children(child):
            return self.value(spot.follow(action), reach)
        if action == FOLD:
            return np.asarray(self.folds @ reach * tree.payoffs(self.player)[child])
        return np.asarray(self.showdowns @ reach * tree.stakes[child])
