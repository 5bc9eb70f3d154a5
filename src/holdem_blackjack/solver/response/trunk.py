"""A best response in the trunk (rounds 1 and 2 and the draw), given its values in round 3."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Protocol

import numpy as np

from ...engine.hand import Hand
from ..cfr.simd import Floats
from ..cfr.tree import Tree
from ..headsup.card_removal import compatibility
from ..headsup.game import HeadsUpGame, hole_card_chances
from ..headsup.hands import Hands
from ..headsup.ranges import at_the_draw, early_reaches, hitting_values, standing_hands
from ..headsup.strategy import Hits


class Trunk(Protocol):
    """A strategy up to round 3, laid out as `Strategy` lays it out, but by those `hands`."""

    def policies(self) -> list[Floats]: ...

    def hit_chances(self, pair: int, player: int, hands: Hands) -> list[Floats]: ...


@dataclass(frozen=True)
class Round3Ranges:
    """Round 3 for one pair of up cards and of draw counts, on every line at once."""

    pair: int
    hits: Hits
    hands: tuple[Hands, Hands]
    joint: Floats
    """[the responder's hand, the opponent's]."""
    reach: Floats
    """The opponent's, [line, hand]."""


Round3Values = Callable[[Round3Ranges], Floats]
"""The responder's counterfactual values, [line, hand]."""


class TrunkResponse:
    """With `is_exact` it plays the real game, card for card. Without, the solver's model of it."""

    def __init__(
        self,
        game: HeadsUpGame,
        opponent: Trunk,
        player: int,
        round_3: Round3Values,
        is_exact: bool = True,
    ) -> None:
        self._game, self._opponent, self._player, self._is_exact = game, opponent, player, is_exact
        self._reaches = early_reaches(game, opponent.policies(), 1 - player)
        self._holes = at_the_draw(game, self._reaches)
        self._draw_gains: list[list[Floats]] = []
        self._masses: list[dict[Hits, Floats]] = []
        drawing = np.array([self._draw(pair, round_3) for pair in range(len(game.up_cards))])
        self._losses: list[Floats] = []
        self.value = self._early_rounds(drawing)
        """In big blinds a hand."""

    def subgames(self, pair: int) -> Iterator[Round3Ranges]:
        hands = self._game.hands(self._game.up_cards[pair], self._is_exact)
        player, other, stood = self._player, 1 - self._player, self.their_reach(pair, hands)
        for first, second in product(*(range(len(own.sizes)) for own in hands)):
            hits = (first, second)
            joint = compatibility(hands[player], hits[player], hands[other], hits[other])
            yield Round3Ranges(
                pair, hits, hands, joint, stood[hits[other]][:, first if other else 0]
            )

    def their_reach(self, pair: int, hands: tuple[Hands, Hands]) -> list[Floats]:
        other = 1 - self._player
        chances = self._opponent.hit_chances(pair, other, hands[other])
        return standing_hands(hands[other], self._holes[pair][:, None], chances)

    def _draw(self, pair: int, round_3: Round3Values) -> Floats:
        player, standing, masses = self._player, {}, {}
        for subgame in self.subgames(pair):
            standing[subgame.hits], hands = round_3(subgame), subgame.hands
            masses[subgame.hits] = subgame.reach.sum(axis=1)
        own, theirs = hands[player], range(len(hands[1 - player].sizes))
        stands = [
            np.stack([standing[(k, hits) if player else (hits, k)] for k in theirs], axis=1)
            for hits in range(len(own.sizes))
        ]
        if player == 0:  # The first player draws without knowing the other's hits.
            stands = [values.sum(axis=1, keepdims=True) for values in stands]
        hitting = hitting_values(own, stands)
        self._masses.append(masses)
        self._draw_gains.append([hit - stand for hit, stand in zip(hitting, stands, strict=True)])
        chance = self._game.chance_of(self._game.up_cards[pair]) * own.hole_chances
        return np.asarray(np.maximum(stands[0], hitting[0]).sum(axis=1) * chance, np.float32)

    def _early_rounds(self, drawing: Floats) -> float:
        game, line, onward = self._game, 0, []
        for tree, reach in zip(game.round_2, self._reaches[1:], strict=True):
            exits = drawing[:, line : line + len(tree.exits)]
            onward.append(self._respond(tree, reach, exits, game.holes_and_ups).sum(axis=0))
            line += len(tree.exits)
        holes = hole_card_chances(game.deck)[None]
        value = self._respond(game.round_1, self._reaches[0], np.array([onward]), holes).sum()
        self._losses.insert(0, self._losses.pop())
        return float(value)

    def _respond(self, tree: Tree[Hand], reach: Floats, exits: Floats, chances: Floats) -> Floats:
        masses = reach @ chances
        values, losses = masses * tree.payoffs(self._player)[:, None], np.zeros_like(reach)
        values[:, tree.exits] = exits
        for node in reversed(range(len(tree))):
            if children := tree.children(node):
                after = values[:, children.start : children.stop]
                if tree.player(node) == self._player:
                    values[:, node] = after.max(axis=1)
                    lost = (values[:, node, None] - after) / (masses[:, node, None] + 1e-30)
                    losses[:, children.start : children.stop] = lost
                else:
                    values[:, node] = after.sum(axis=1)
        self._losses.append(losses)
        return values[:, 0]

    def own_holes(self, tolerance: float = 0) -> Floats:
        """The response's reach at the draw, [pair, line, hole card].

        With a `tolerance`, in big blinds, it also counts actions that are nearly the best.
        """
        trees = self._game.rounds
        policies = [_choices(*both, tolerance) for both in zip(trees, self._losses, strict=True)]
        return at_the_draw(self._game, early_reaches(self._game, policies, self._player))

    def own_reach(
        self, pair: int, hands: Hands, holes: Floats, tolerance: float = 0
    ) -> Sequence[Floats]:
        """On standing, by its hits: [line, what it knows of the other's hits, hand]."""
        gains = self._draw_gains[pair]
        if not tolerance:
            return standing_hands(hands, holes[:, None], [(g > 0).astype("f4") for g in gains])
        firsts = range(gains[0].shape[1])
        masses = [sum(m for h, m in self._masses[pair].items() if h[0] == k) for k in firsts]
        width = tolerance * np.stack(masses, axis=1)[..., None] + 1e-30
        chances = [np.clip(0.5 + np.clip(g, -width, width) / width / 2, 0, 1) for g in gains]
        return standing_hands(hands, holes[:, None], chances)


def _choices(tree: Tree[Hand], losses: Floats, tolerance: float) -> Floats:
    policy = np.ones_like(losses)
    for node in (*tree.turns[0], *tree.turns[1]):
        children = slice(tree.children(node).start, tree.children(node).stop)
        lost = losses[:, children]
        is_best = np.arange(lost.shape[1])[:, None] == lost.argmin(axis=1)[:, None]
        weights = np.maximum(1 - lost / tolerance, 0) if tolerance else is_best
        policy[:, children] = weights / weights.sum(axis=1, keepdims=True)
    return policy
