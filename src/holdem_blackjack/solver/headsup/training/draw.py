"""The draw in training, and the round 3 that follows it, for one pair of up cards."""

import numpy as np
from numpy.typing import NDArray

from ...cfr.simd import WIDTH, Floats
from ...cfr.tree import DecisionNode, Leaf, build_tree
from ...cfr.trembles import RecentReach, TremblingTable
from ..game import HeadsUpGame
from ..hands import Hands
from .round_3 import Bundle, Round3Trainer

STOOD, HIT = 1, 2


def _hit_or_stand(state: str) -> DecisionNode[str] | Leaf:
    return (
        DecisionNode(0, [("stand", "stood"), ("hit", "hit")])
        if state == "asked"
        else Leaf(False, 0)
    )


_CHOICE = build_tree("asked", _hit_or_stand)


class PlayerDraw:
    """One player's draw. Tiles are [bundle, what they know of the other's hits, hand]."""

    def __init__(self, hands: Hands, bundles: int, situations: int) -> None:
        self.hands = hands
        self.choices = [TremblingTable(_CHOICE, 0, bundles, situations, n) for n in hands.sizes]
        self.recent = RecentReach(bundles, situations, 1, 1, WIDTH)

    def _may_hit(self) -> list[NDArray[np.bool_]]:
        *earlier, last = self.hands.can_hit
        return [*earlier, np.zeros_like(last)]

    def descend(self, holes: Floats, iteration: int | None) -> list[Floats]:
        """The reach of each hand that stands, by its hits."""
        entering, stood = holes[:, None] * self.hands.hole_chances[:, None], []
        for hits, can_hit in enumerate(self._may_hit()):
            reach = self.choices[hits].descend(entering, iteration)
            stood.append(np.where(can_hit[:, None], reach[..., STOOD, :], entering))
            if hits < len(self.hands.after_hit):
                entering = self.hands.after_hit[hits] @ reach[..., HIT, :]
        return stood

    def ascend(self, standing: list[Floats], theirs: Floats, iteration: int | None) -> Floats:
        """From the value of standing on each hand, that of each hole card, times its chance.

        `theirs` is the opponent's reach in each situation.
        """
        later, scale = (
            None,
            self.recent.scale(theirs[:, :, None], iteration) if iteration else theirs,
        )
        for hits, can_hit in reversed(list(enumerate(self._may_hit()))):
            choice = self.choices[hits]
            choice.values[..., STOOD, :] = choice.values[..., HIT, :] = standing[hits]
            if later is not None:
                hitting = self.hands.after_hit[hits].T @ later
                np.copyto(choice.values[..., HIT, :], hitting, where=can_hit[:, None])
            later = choice.learn(iteration, scale) if iteration else choice.ascend(None)
        assert later is not None
        return np.asarray(later.sum(axis=1) * self.hands.hole_chances[:, None])


class DrawTrainer:
    def __init__(self, game: HeadsUpGame, bundles: list[Bundle], pair: int) -> None:
        self.hands = hands = game.hands(game.up_cards[pair])
        self.round_3 = Round3Trainer(game, bundles, hands)
        # The second player draws knowing how often the first has hit.
        situations = (1, len(hands[0].sizes))
        self.drawers = [PlayerDraw(hands[p], len(bundles), situations[p]) for p in (0, 1)]
        self.recent = [RecentReach(len(bundles), *self.round_3.shape[:2], 1, WIDTH) for _ in (0, 1)]

    def values(self, player: int, their_holes: Floats, iteration: int | None) -> Floats:
        """From the opponent's reach, the player's values: both [bundle, hole card, lane]."""
        reach, values = self.subgames(player, their_holes, iteration)
        by_own_hits = values.sum(axis=2, keepdims=True) if player == 0 else values.swapaxes(1, 2)
        sizes = self.hands[player].sizes
        standing = [by_own_hits[:, hits, :, :size] for hits, size in enumerate(sizes)]
        theirs = reach[:, :, 0] if player else reach[:, :1].sum(axis=2)
        return self.drawers[player].ascend(standing, theirs.sum(axis=2, keepdims=True), iteration)

    def subgames(
        self, player: int, their_holes: Floats, iteration: int | None
    ) -> tuple[Floats, Floats]:
        """The opponent's reach and the player's values as round 3 begins."""
        reach = np.zeros((len(their_holes), *self.round_3.shape, WIDTH), np.float32)
        by_their_hits = reach if player == 1 else reach.swapaxes(1, 2)
        for hits, stood in enumerate(self.drawers[1 - player].descend(their_holes, iteration)):
            by_their_hits[:, hits, :, : stood.shape[2]] = stood
        if iteration is None:
            return reach, self.round_3.values(player, reach, None)
        scale = self.recent[player].scale(reach.sum(axis=3, keepdims=True), iteration)
        return reach, self.round_3.values(player, reach / scale, iteration) * scale

    def tables(self) -> list[Floats]:
        choices = [choice for drawer in self.drawers for choice in drawer.choices]
        own = [table for choice in choices for table in (choice.regrets, choice.average)]
        return [*own, *self.round_3.regrets, *self.round_3.average]
