"""Round 3 in training: every pair of draw counts, for sixteen ways of reaching it at once."""

import threading
from collections import defaultdict
from itertools import product
from typing import NamedTuple

import numpy as np

from ....engine.hand import Hand
from ....kernels.compiling import compiled
from ...cfr import simd
from ...cfr.regrets import ascend, descend, discounts
from ...cfr.simd import WIDTH, Floats, Ints, load, load_splat, splat, store
from ...cfr.tree import Tree
from ..card_removal import compatibility, showdown
from ..game import HeadsUpGame, Sizes
from ..hands import Hands

_scratch = threading.local()


class Betting(NamedTuple):
    """One tree for a whole bundle, with each line's own payoffs."""

    tree: Tree[Hand]
    payoffs: tuple[Floats, Floats]


class Bundle(NamedTuple):
    """Up to sixteen lines whose round 3 trees have the same shape, each in one lane."""

    lines: list[int]
    betting: dict[Sizes, Betting]


def bundles_of(game: HeadsUpGame) -> list[Bundle]:
    menus = {game.sizes_after((0, 0)), (game.sizes,)}
    trees = [{menu: game.round_3(line, menu) for menu in menus} for line in range(len(game.lines))]
    alike: dict[tuple[bytes, ...], list[int]] = {}
    for line, own in enumerate(trees):
        alike.setdefault(tuple(tree.nodes.tobytes() for tree in own.values()), []).append(line)
    groups = (same[at : at + WIDTH] for same in alike.values() for at in range(0, len(same), WIDTH))
    return [
        Bundle(lines, {menu: _betting([trees[line][menu] for line in lines]) for menu in menus})
        for lines in groups
    ]


def _betting(trees: list[Tree[Hand]]) -> Betting:
    payoffs = (np.array([tree.payoffs(player) for tree in trees]).T for player in (0, 1))
    first, second = (simd.to_lanes(table).reshape(-1) for table in payoffs)
    return Betting(trees[0], (first, second))


def _subgames(game: HeadsUpGame, hands: tuple[Hands, Hands]) -> dict[Sizes, Ints]:
    """A row for each pair of draw counts: each player's hands, its index, its matrix's start."""
    rows, start = defaultdict(list), 0
    levels = product(*(enumerate(own.sizes) for own in hands))
    for index, ((first_hits, first), (second_hits, second)) in enumerate(levels):
        rows[game.sizes_after((first_hits, second_hits))].append((first, second, index, start))
        start += first * second
    return {menu: np.array(own, np.int32) for menu, own in rows.items()}


def floats_needed(
    game: HeadsUpGame, bundles: list[Bundle], hands: tuple[Hands, Hands], player: int
) -> int:
    """For that player's regrets; as many again hold their average."""
    return WIDTH * sum(
        int(rows[:, player].sum()) * bundle.betting[menu].tree.edges[player]
        for menu, rows in _subgames(game, hands).items()
        for bundle in bundles
    )


class Round3Trainer:
    """For one pair of up cards."""

    def __init__(
        self, game: HeadsUpGame, bundles: list[Bundle], hands: tuple[Hands, Hands]
    ) -> None:
        self._bundles, self._subgames = bundles, _subgames(game, hands)
        self._tiles = {menu: rows.sum(axis=0).tolist() for menu, rows in self._subgames.items()}
        self.shape = (*(len(own.sizes) for own in hands), max(*hands[0].sizes, *hands[1].sizes))
        counts = list(product(*map(range, self.shape[:2])))
        joint = [compatibility(hands[0], first, hands[1], second) for first, second in counts]
        winning = [
            matrix * showdown(hands[0], first, hands[1], second)
            for matrix, (first, second) in zip(joint, counts, strict=True)
        ]
        self._joint = [_flat(joint), _flat([matrix.T for matrix in joint])]
        self._winning = [_flat(winning), _flat([-matrix.T for matrix in winning])]
        needed = [floats_needed(game, bundles, hands, player) for player in (0, 1)]
        self.regrets, self.average = (
            [simd.zeros(floats // WIDTH).reshape(-1) for floats in needed] for _ in range(2)
        )

    def values(self, player: int, reach: Floats, iteration: int | None) -> Floats:
        """From the opponent's reach, the player's values: both [bundle, hits, hits, hand, lane]."""
        other, values, starts = 1 - player, np.zeros_like(reach), [0, 0]
        gains, losses, keep = (-1.0, 0.0, -1.0) if iteration is None else discounts(iteration)
        weights = (self.average if iteration is None else self.regrets)[other]
        for (index, bundle), menu in product(enumerate(self._bundles), self._subgames):
            tree, payoffs = bundle.betting[menu]
            _play_subgames(
                tree.nodes,
                tree.folds,
                tree.exits,
                payoffs[player],
                player,
                tree.edges,
                self._subgames[menu],
                self._joint[player],
                self._winning[player],
                weights[starts[other] :],
                self.average[other][starts[other] :],
                self.regrets[player][starts[player] :],
                (gains, losses, keep),
                reach[index].reshape(-1),
                values[index].reshape(-1),
                self.shape[2],
                *_work_space(self.shape[2] * len(tree)),
            )
            starts = [starts[p] + self._tiles[menu][p] * tree.edges[p] * WIDTH for p in (0, 1)]
        return values


def _flat(matrices: list[Floats]) -> Floats:
    return np.concatenate([matrix.ravel() for matrix in matrices])


def _work_space(size: int) -> Floats:
    if getattr(_scratch, "size", 0) < size:
        _scratch.size, _scratch.arrays = size, simd.zeros(2, size).reshape(2, -1)
    arrays: Floats = _scratch.arrays
    return arrays


@compiled
def _play_subgames(
    nodes: Ints,
    folds: Ints,
    showdowns: Ints,
    payoffs: Floats,
    player: int,
    edges: tuple[int, int],
    subgames: Ints,
    joint: Floats,
    winning: Floats,
    their_weights: Floats,
    their_average: Floats,
    regrets: Floats,
    kept: tuple[float, float, float],
    entering: Floats,
    results: Floats,
    most_hands: int,
    reach: Floats,
    values: Floats,
) -> None:
    other, size = 1 - player, len(nodes)
    ours = theirs = 0
    for row in range(len(subgames)):
        own, opposed = int(subgames[row, player]), int(subgames[row, other])
        subgame, matrix = subgames[row, 2], subgames[row, 3]
        for hand in range(opposed):
            store(reach, hand * size, load(entering, subgame * most_hands + hand))
        weights, average = their_weights[theirs:], their_average[theirs:]
        descend(nodes, other, edges[other], opposed, weights, average, kept[2], reach)
        _value_leaves(folds, payoffs, joint[matrix:], own, opposed, size, reach, values)
        _value_leaves(showdowns, payoffs, winning[matrix:], own, opposed, size, reach, values)
        ascend(nodes, player, edges[player], own, regrets[ours:], kept[0], kept[1], values)
        for hand in range(own):
            store(results, subgame * most_hands + hand, load(values, hand * size))
        ours += own * edges[player] * WIDTH
        theirs += opposed * edges[other] * WIDTH


@compiled
def _value_leaves(
    leaves: Ints,
    payoffs: Floats,
    matrix: Floats,
    own: int,
    opposed: int,
    size: int,
    reach: Floats,
    values: Floats,
) -> None:
    """A matrix product, three hands by three leaves at a time so that it runs in registers."""
    last = len(leaves) - 1
    for at in range(0, len(leaves), 3):
        a, b, c = leaves[at], leaves[min(at + 1, last)], leaves[min(at + 2, last)]
        for i in range(0, own, 3):
            j, k = min(i + 1, own - 1), min(i + 2, own - 1)
            ia = ib = ic = ja = jb = jc = ka = kb = kc = splat(0)
            for hand in range(opposed):
                row = hand * size
                at_a, at_b, at_c = load(reach, row + a), load(reach, row + b), load(reach, row + c)
                weight = load_splat(matrix, i * opposed + hand)
                ia, ib, ic = ia + weight * at_a, ib + weight * at_b, ic + weight * at_c
                weight = load_splat(matrix, j * opposed + hand)
                ja, jb, jc = ja + weight * at_a, jb + weight * at_b, jc + weight * at_c
                weight = load_splat(matrix, k * opposed + hand)
                ka, kb, kc = ka + weight * at_a, kb + weight * at_b, kc + weight * at_c
            for leaf, of_i, of_j, of_k in ((a, ia, ja, ka), (b, ib, jb, kb), (c, ic, jc, kc)):
                payoff = load(payoffs, leaf)
                store(values, i * size + leaf, payoff * of_i)
                store(values, j * size + leaf, payoff * of_j)
                store(values, k * size + leaf, payoff * of_k)
