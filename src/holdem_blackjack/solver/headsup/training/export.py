"""From the solver's tables to the far smaller strategy that is kept."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ....probability.deck import RANKS
from ...cfr.regrets import Decisions
from ...cfr.simd import Floats
from ..card_removal import compatibility
from ..strategy import CERTAIN, Facts, PairLayout, pack, write_strategy
from .draw import HIT, STOOD, Draw
from .trainer import Training

_NEVER = 1e-5
"""A reach below this counts as none."""
_FINEST_UNIT = 1 / 256


def export(training: Training, path: Path) -> Facts:
    game, verdict = training.game, training.judge()
    largest = max(float(game.round_3(line).stakes.max()) for line in range(len(game.lines)))
    unit = max(_FINEST_UNIT, largest / 16_000)
    # Judging leaves each player's average reach, and their best values against the other's.
    reaches = [early.descend(None) for early in training.early]

    def chunk_of(pair: int) -> bytes:
        return pack(_pair_table(training, pair, [reach[pair] for reach in reaches], unit))

    chunks = [pack(_early_table(training, unit)), *training.for_each_pair(chunk_of)]
    facts = Facts(training.iteration, *verdict, unit)
    write_strategy(path, game, facts, chunks)
    return facts


def _early_table(training: Training, unit: float) -> Floats:
    first, second = training.early
    chances = [first.holes, *[first.holes_and_ups] * len(first.second)]
    rounds = zip(first.rounds, second.rounds, chances, strict=True)
    return np.concatenate(
        [_round_table(players, holes, unit).ravel() for *players, holes in rounds]
    )


def _round_table(players: list[Decisions], holes: Floats, unit: float) -> Floats:
    tree = players[0].tree
    table = np.zeros((2, len(holes), len(tree), RANKS), np.float32)
    for player, (own, other) in enumerate((players, players[::-1])):
        for node in tree.turns[player]:
            children = slice(tree.children(node).start, tree.children(node).stop)
            reach, values = own.reach[:, children, :RANKS], own.values[:, children, :RANKS]
            best = np.arange(values.shape[1])[:, None] == values.argmax(axis=1)[:, None]
            table[0, :, children] = CERTAIN * _policy(reach, reach.sum(axis=1, keepdims=True), best)
            table[1, :, children] = _per(values, other.reach[:, node, None, :RANKS] @ holes) / unit
    return table


def _policy(taken: Floats, reached: Floats, best: NDArray[np.bool_]) -> Floats:
    """Where the player's own strategy never leads, it is the best action that is worth knowing."""
    return np.where(reached > _NEVER, _per(taken, reached), best).astype(np.float32)


def _per(amounts: Floats, mass: Floats) -> Floats:
    return np.asarray(amounts / np.where(mass > 1e-33, mass, np.inf), np.float32)


def _pair_table(training: Training, pair: int, holes: list[Floats], unit: float) -> Floats:
    draw, layout = training.draws[pair], PairLayout(training.game, pair)
    table = np.zeros((len(training.game.lines), layout.width), np.float32)
    # Both are [line, hits, hits, hand]; the reach is the other player's.
    played = [draw.subgames(p, training.to_lanes(holes[1 - p]), None) for p in (0, 1)]
    reaches, values = ([training.to_lines(arrays[n]) for arrays in played] for n in (0, 1))
    for hits in layout.subgames:
        together = compatibility(draw.hands[0], hits[0], draw.hands[1], hits[1])
        for player, matrix in enumerate((together, together.T)):
            theirs = reaches[player][:, *hits, : matrix.shape[1]]
            worth = _per(values[player][:, *hits, : matrix.shape[0]], theirs @ matrix.T) / unit
            scale = _coarseness(theirs.sum(axis=1), reaches[1 - player][:, *hits].sum(axis=1))
            steps = np.diff(np.rint(_per(worth, scale)), prepend=0)
            table[:, layout.values[player][hits]] = np.hstack([scale, steps])
    for player in (0, 1):
        for count, columns in enumerate(layout.hits[player]):
            chances = training.to_lines(_hit_chances(draw, player, count))
            table[:, columns] = CERTAIN * chances.reshape(len(table), -1)
    return table


def _coarseness(their_reach: Floats, own_reach: Floats) -> Floats:
    """Values are kept less finely where play seldom goes."""
    importance = their_reach * np.clip(own_reach, 0.002, 0.1)
    scale = np.clip(np.rint(0.03 / np.sqrt(importance + 1e-12)), 1, 32)
    return np.where(their_reach > _NEVER, scale, 0).astype(np.float32)[:, None]


def _hit_chances(draw: Draw, player: int, hits: int) -> Floats:
    choice, hands = draw.drawers[player].choices[hits], draw.hands[player]
    gain = choice.values[..., HIT, :] - choice.values[..., STOOD, :]
    by_habit = hands.can_hit[hits] & (hands.strengths[hits] < 17)
    best = np.where(gain == 0, by_habit[:, None], gain > 0)
    chance = hands.chances(hits)[:, None]
    hitting, asked = (_per(choice.reach[..., node, :], chance) for node in (HIT, 0))
    return _policy(hitting, asked, best)
