"""A best response in one round 3, against the re-solver itself. It may run in another process."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...model.actions import FOLD, Action, raise_to
from ..cfr.simd import Floats
from ..headsup.blueprint import PublicState, load_blueprint
from ..headsup.card_removal import compatibility, showdown
from ..headsup.game import Sizes, bet_sizes
from ..headsup.hands import Hands
from ..headsup.resolving.node import SubgameNode
from ..headsup.strategy import Hits

MORE_SIZES = (9, 4, 3, 2)
"""What the responder may bet, and then raise, besides the strategy's own sizes."""


class SubgameId(NamedTuple):
    player: int
    """The responder."""
    pair: int
    first_hits: int
    second_hits: int
    line: int

    @property
    def hits(self) -> Hits:
        return self.first_hits, self.second_hits


ResponseJob = tuple[Path, Sizes, SubgameId, Floats]
"""The last is the bot's reach."""


@lru_cache(maxsize=2)
def hands_in(path: Path, pair: int) -> tuple[Hands, Hands]:
    game = load_blueprint(path).game
    return game.hands(game.up_cards[pair], is_exact=True)


def play_out(job: ResponseJob) -> Floats:
    """The responder's counterfactual values in one subgame, against the real re-solver."""
    path, sizes, key, reach = job
    blueprint, player, hits = load_blueprint(path), key.player, key.hits
    hands, bot, tree = hands_in(path, key.pair), 1 - player, blueprint.game.round_3(key.line)
    sides = (hands[player], hits[player], hands[bot], hits[bot])
    joint = compatibility(*sides) * reach
    winning = joint * showdown(*sides)
    if not tree.children(0):
        return np.asarray(winning.sum(axis=1) * tree.stakes[0])
    spot = blueprint.round_3(PublicState(key.pair, key.line), hits, bot, tree.states[0], ())
    # The bot plays every hand of a group alike, so they can be summed once and for all.
    bots = spot.solution.matchup.ranges[bot]
    response = _Round3Response(player, sizes, bots.summed(joint.T).T, bots.summed(winning.T).T)
    return response.value(spot, np.ones_like(bots.reach))


@dataclass(frozen=True)
class _Round3Response:
    player: int
    sizes: Sizes
    folds: Floats
    showdowns: Floats

    def value(self, spot: SubgameNode, reach: Floats) -> Floats:
        """`reach` is the chance that each of the bot's groups has played this way in round 3."""
        tree, hand = spot.tree, spot.hand
        if tree.player(spot.node) != self.player:
            taken = ((action, reach * chance) for action, chance in spot.policy().items())
            values = [self._after(spot, a, onward) for a, onward in taken if onward.any()]
            return np.asarray(np.sum(values, axis=0))
        more = bet_sizes(hand, self.sizes)
        actions = {
            *(tree.actions[child] for child in tree.children(spot.node)),
            *map(raise_to, more),
        }
        return np.asarray(np.max([self._after(spot, action, reach) for action in actions], axis=0))

    def _after(self, spot: SubgameNode, action: Action, reach: Floats) -> Floats:
        tree = spot.tree
        if (child := tree.child(spot.node, action)) is None or tree.children(child):
            return self.value(spot.follow(action), reach)
        if action == FOLD:
            return np.asarray(self.folds @ reach * tree.payoffs(self.player)[child])
        return np.asarray(self.showdowns @ reach * tree.stakes[child])
