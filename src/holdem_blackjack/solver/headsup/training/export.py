"""From the solver's tables to the far smaller strategy that is kept."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ....engine.betting import most_at_stake
from ....probability.deck import RANKS
from ...cfr.simd import Floats
from ...cfr.tree import FIRST_EDGE
from ...cfr.trembles import TremblingTable, least_tremble
from ..beliefs import Beliefs
from ..card_removal import compatibility
from ..decision import per_unit
from ..game import HeadsUpGame
from ..strategy import (
    ALL_LINES,
    CERTAIN,
    Hits,
    PairLayout,
    Strategy,
    StrategyInfo,
    as_stored,
    pack,
    write_strategy,
)
from .trainer import Trainer

_FINEST_UNIT, _MOST_UNITS = 1 / 512, 32_000
_NEVER = 1e-30
"""A reach below this is lost to underflow."""
_STEP_SCALE, _STEP_POWER, _COARSEST_SHARE_OF_POT = 0.028, -0.625, 0.05
_CHANCE_STEP_SCALE, _COARSEST_CHANCE_STEP = 4, 30


class PairFigures(NamedTuple):
    """For one pair of up cards, before rounding. The first axis of each array is the line."""

    hit_chances: list[list[Floats]]
    """By player and hits so far."""
    values: dict[tuple[int, Hits], Floats]
    """By player and draw counts, as round 3 begins."""
    reaches: dict[tuple[int, Hits], Floats]
    """Likewise: the chance that the opponent plays their part in coming there."""


def export(trainer: Trainer, path: Path) -> StrategyInfo:
    game, tremble = trainer.game, least_tremble(trainer.iteration)
    info = StrategyInfo(trainer.iteration, *trainer.evaluate(), unit_of(game), tremble)
    # Evaluating leaves each player's average reach, and their best values against the other's.
    reaches = [early.descend(None) for early in trainer.early]

    def chunk_of(pair: int) -> bytes:
        figures = _pair_figures(trainer, pair, [reach[pair] for reach in reaches])
        return pack(pair_table(game, pair, figures, info))

    write(path, game, info, [pack(early_table(trainer, info)), *trainer.for_each_pair(chunk_of)])
    return info


def unit_of(game: HeadsUpGame) -> float:
    largest = min(game.stack, most_at_stake(game.rules)) / game.rules.big_blind
    return max(_FINEST_UNIT, largest / _MOST_UNITS)


def write(path: Path, game: HeadsUpGame, info: StrategyInfo, chunks: list[bytes]) -> None:
    """With the forecasts for round 1 added, which take too long to work out in play."""
    beliefs, forecasts = Beliefs(Strategy(game, info, chunks, path)), []
    for player in (0, 1):
        total = sum(
            beliefs.forecast(pair, player, ALL_LINES) * game.holes_and_ups[pair, ..., None]
            for pair in range(len(game.up_cards))
        )
        forecasts.append(per_unit(np.asarray(total), np.sum(total, axis=2, keepdims=True)))
    write_strategy(path, game, info, [*chunks, pack(as_stored(np.array(forecasts)))])


def early_table(trainer: Trainer, info: StrategyInfo) -> Floats:
    first, second = trainer.early
    chances = [first.holes, *[first.holes_and_ups] * len(first.second)]
    rounds = zip(first.rounds, second.rounds, chances, strict=True)
    return np.concatenate(
        [_round_table(players, holes, info).ravel() for *players, holes in rounds]
    )


def _round_table(players: list[TremblingTable], holes: Floats, info: StrategyInfo) -> Floats:
    tree = players[0].tree
    table = np.zeros((2, len(holes), len(tree), RANKS), np.float32)
    for player, (own, other) in enumerate((players, players[::-1])):
        for node in tree.turns[player]:
            children, edge = tree.children(node), tree.nodes[node, FIRST_EDGE]
            policy = _shares(own.average[:, edge : edge + len(children), :RANKS], axis=1)
            table[0][:, children] = as_stored(policy)
            met = other.reach[:, node, None, :RANKS] @ holes
            table[1][:, children] = per_unit(own.values[:, children, :RANKS], met) / info.unit
    return table


def _shares(average: Floats, axis: int) -> Floats:
    weights = average.astype(float) + 1e-60
    return np.asarray(weights / weights.sum(axis=axis, keepdims=True), np.float32)


def _pair_figures(trainer: Trainer, pair: int, holes: list[Floats]) -> PairFigures:
    draw = trainer.draws[pair]
    hit_chances = [
        [_shares(trainer.to_lines(choice.average), axis=-1)[..., 1] for choice in drawer.choices]
        for drawer in draw.drawers
    ]
    figures = PairFigures(hit_chances, {}, {})
    for player in (0, 1):
        played = draw.subgames(player, trainer.to_lanes(holes[1 - player]), None)
        reach, values = map(trainer.to_lines, played)
        for hits in PairLayout(trainer.game, pair).subgames:
            sides = (draw.hands[1 - player], hits[1 - player], draw.hands[player], hits[player])
            theirs, own = (joint := compatibility(*sides)).shape
            met = reach[:, *hits, :theirs] @ joint
            figures.values[player, hits] = per_unit(values[:, *hits, :own], met)
            figures.reaches[player, hits] = reach[:, *hits].sum(axis=1)
    return figures


def pair_table(game: HeadsUpGame, pair: int, figures: PairFigures, info: StrategyInfo) -> Floats:
    """Figures are kept less finely where play seldom goes."""
    layout, hands = PairLayout(game, pair), game.hands(game.up_cards[pair])
    table = np.zeros((len(game.lines), layout.width), np.float32)
    coarsest = np.ceil(_COARSEST_SHARE_OF_POT * 2 * game.stakes / info.unit)
    for (player, hits), values in figures.values.items():
        theirs, own = figures.reaches[player, hits], figures.reaches[1 - player, hits]
        units = values / info.unit
        widest = np.abs(np.diff(units, prepend=0)).max(axis=1)
        step = np.maximum(np.minimum(_step(theirs, own), coarsest), np.ceil(widest / _MOST_UNITS))
        step = np.where(theirs > _NEVER, step, 0)[:, None]
        steps = np.diff(np.rint(per_unit(units, step)), prepend=0)
        table[:, layout.values[player][hits]] = np.hstack([step, steps])
    # For each player, the chance that their opponent's betting leads to this draw.
    their_reach = [
        sum(figures.reaches[0, hits] for hits in layout.subgames if not hits[0]),
        sum(figures.reaches[1, hits] for hits in layout.subgames if not hits[1]),
    ]
    for player in (0, 1):
        step = _CHANCE_STEP_SCALE * _step(their_reach[1 - player], their_reach[player])[:, None]
        step = np.minimum(step, _COARSEST_CHANCE_STEP)
        for count, columns in enumerate(layout.hits[player]):
            stored = as_stored(figures.hit_chances[player][count] * hands[player].can_hit[count])
            stored = stored.reshape(len(table), -1)
            nearer_end = CERTAIN * (stored > CERTAIN / 2)
            table[:, columns] = nearer_end + step * np.rint((stored - nearer_end) / step)
    return table


def _step(bot_reach: Any, opponent_reach: Any) -> Floats:
    """How coarsely to round. An opponent may leave the solution, so their reach counts for less."""
    importance = bot_reach * np.clip(opponent_reach, 0.002, 0.1) + 1e-12
    return np.asarray(np.maximum(np.rint(_STEP_SCALE * importance**_STEP_POWER), 1))
