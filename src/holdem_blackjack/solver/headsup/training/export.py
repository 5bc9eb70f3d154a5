"""From the solver's tables to the far smaller strategy that is kept."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ....probability.deck import RANKS
from ...cfr.regrets import RegretTable
from ...cfr.simd import Floats
from ..card_removal import compatibility
from ..strategy import CERTAIN, PairLayout, StrategyInfo, pack, write_strategy
from .draw import HIT, STOOD, DrawTrainer
from .trainer import Trainer

_NEVER = 1e-5
"""A reach below this counts as none."""
_FINEST_UNIT = 1 / 256


def export(trainer: Trainer, path: Path) -> StrategyInfo:
    game, convergence = trainer.game, trainer.evaluate()
    largest = max(float(game.round_3(line).stakes.max()) for line in range(len(game.lines)))
    unit = max(_FINEST_UNIT, largest / 16_000)
    # Evaluating leaves each player's average reach, and their best values against the other's.
    reaches = [early.descend(None) for early in trainer.early]

    def chunk_of(pair: int) -> bytes:
        return pack(_pair_table(trainer, pair, [reach[pair] for reach in reaches], unit))

    chunks = [pack(_early_table(trainer, unit)), *trainer.for_each_pair(chunk_of)]
    info = StrategyInfo(trainer.iteration, *convergence, unit)
    write_strategy(path, game, info, chunks)
    return info


def _early_table(trainer: Trainer, unit: float) -> Floats:
    first, second = trainer.early
    chances = [first.holes, *[first.holes_and_ups] * len(first.second)]
    rounds = zip(first.rounds, second.rounds, chances, strict=True)
    return np.concatenate(
        [_round_table(players, holes, unit).ravel() for *players, holes in rounds]
    )


def _round_table(players: list[RegretTable], holes: Floats, unit: float) -> Floats:
    tree = players[0].tree
    table = np.zeros((2, len(holes), len(tree), RANKS), np.float32)
    for player, (own, other) in enumerate((players, players[::-1])):
        for node in tree.turns[player]:
            children = slice(tree.children(node).start, tree.children(node).stop)
            reach, values = own.reach[:, children, :RANKS], own.values[:, children, :RANKS]
            best = np.arange(values.shape[1])[:, None] == values.argmax(axis=1)[:, None]
            table[0, :, children] = CERTAIN * _policy(reach, reach.sum(axis=1, keepdims=True), best)
            table[1, :, children] = (
                _ratio(values, other.reach[:, node, None, :RANKS] @ holes) / unit
            )
    return table


def _policy(taken: Floats, reached: Floats, best: NDArray[np.bool_]) -> Floats:
    """The average policy; or the best action, where the player's own strategy never leads."""
    return np.where(reached > _NEVER, _ratio(taken, reached), best).astype(np.float32)


def _ratio(amounts: Floats, mass: Floats) -> Floats:
    return np.asarray(amounts / np.where(mass > 1e-33, mass, np.inf), np.float32)


def _pair_table(trainer: Trainer, pair: int, holes: list[Floats], unit: float) -> Floats:
    draw, layout = trainer.draws[pair], PairLayout(trainer.game, pair)
    table = np.zeros((len(trainer.game.lines), layout.width), np.float32)
    # Both are [line, hits, hits, hand]; the reach is the other player's.
    played = [draw.subgames(p, trainer.to_lanes(holes[1 - p]), None) for p in (0, 1)]
    reaches, values = ([trainer.to_lines(arrays[n]) for arrays in played] for n in (0, 1))
    for hits in layout.subgames:
        joint = compatibility(draw.hands[0], hits[0], draw.hands[1], hits[1])
        for player, matrix in enumerate((joint, joint.T)):
            theirs = reaches[player][:, *hits, : matrix.shape[1]]
            worth = _ratio(values[player][:, *hits, : matrix.shape[0]], theirs @ matrix.T) / unit
            scale = _quantisation_step(
                theirs.sum(axis=1), reaches[1 - player][:, *hits].sum(axis=1)
            )
            steps = np.diff(np.rint(_ratio(worth, scale)), prepend=0)
            table[:, layout.values[player][hits]] = np.hstack([scale, steps])
    for player in (0, 1):
        for count, columns in enumerate(layout.hits[player]):
            chances = trainer.to_lines(_hit_chances(draw, player, count))
            table[:, columns] = CERTAIN * chances.reshape(len(table), -1)
    return table


def _quantisation_step(their_reach: Floats, own_reach: Floats) -> Floats:
    """Values are kept less finely where play seldom goes."""
    importance = their_reach * np.clip(own_reach, 0.002, 0.1)
    scale = np.clip(np.rint(0.03 / np.sqrt(importance + 1e-12)), 1, 32)
    return np.where(their_reach > _NEVER, scale, 0).astype(np.float32)[:, None]


def _hit_chances(draw: DrawTrainer, player: int, hits: int) -> Floats:
    choice, hands = draw.drawers[player].choices[hits], draw.hands[player]
    gain = choice.values[..., HIT, :] - choice.values[..., STOOD, :]
    by_default = hands.can_hit[hits] & (hands.strengths[hits] < 17)
    best = np.where(gain == 0, by_default[:, None], gain > 0)
    chance = hands.chances(hits)[:, None]
    hitting, asked = (_ratio(choice.reach[..., node, :], chance) for node in (HIT, 0))
    return _policy(hitting, asked, best) * hands.can_hit[hits][:, None]
