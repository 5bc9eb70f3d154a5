"""A best response in one round 3, against the re-solver itself. It may run in another process."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...model.actions import FOLD, Action, raise_to
from ..cfr.simd import Floats
from ..headsup.blueprint import PublicState, load_blueprint
from ..headsup.card_removal import compatibility, showdown
from ..headsup.game import Sizes, bet_sizes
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


def play_out(job: ResponseJob) -> Floats:
    """The responder's counterfactual values in one subgame, against the real re-solver."""
    path, sizes, key, reach = job
    blueprint, player, hits = load_blueprint(path), key.player, key.hits
    game, bot = blueprint.game, 1 - player
    hands, start = game.hands(game.up_cards[key.pair], True), game.start_of_round_3(key.line)
    sides = (hands[player], hits[player], hands[bot], hits[bot])
    joint = compatibility(*sides)
    winning = joint * showdown(*sides)
    if start.actor is None:
        return np.asarray(winning @ reach * game.stakes[key.line])
    spot = blueprint.round_3(PublicState(key.pair, key.line), hits, bot, start, ())
    return _Round3Response(player, sizes, joint, winning).value(spot, reach)


@dataclass(frozen=True)
class _Round3Response:
    player: int
    sizes: Sizes
    folds: Floats
    showdowns: Floats

    def value(self, spot: SubgameNode, reach: Floats) -> Floats:
        """`reach` is the bot's, by exact hand."""
        tree, hand = spot.tree, spot.hand
        if tree.player(spot.node) != self.player:
            taken = ((action, reach * chance) for action, chance in spot.decision.policy.items())
            values = [self._after(spot, a, onward) for a, onward in taken if onward.any()]
            return sum(values, np.zeros(len(self.folds), np.float32))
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
