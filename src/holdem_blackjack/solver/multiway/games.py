"""The tables that training visits: any seats, stacks and rules, but mostly the usual ones."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...kernels.table import Tables, set_up
from ...model.rules import MAX_PLAYERS, Rules

MOST_RAISES = 5
MAX_RISK_AVERSION = 1.6
"""The logarithm of the most by which losing a stack may outweigh doubling it."""

_BLIND = 20
_SHARE_OF_SEATS = {2: 0.2, 3: 0.09, 4: 0.07, 5: 0.07, 6: 0.46, 7: 0.03, 8: 0.03, 9: 0.05}
_HOUSE_RULES, _TOURNAMENTS = 0.25, 0.15


def choose_games(
    tables: Tables, risk_aversions: NDArray[np.float64], rng: np.random.Generator
) -> None:
    count = len(tables)
    set_up(tables, Rules(), ())
    tables["players"] = rng.choice(list(_SHARE_OF_SEATS), count, p=list(_SHARE_OF_SEATS.values()))
    _vary_rules(tables, rng)
    stacks = _stacks(count, rng) * (np.arange(MAX_PLAYERS) < tables["players"][:, None])
    tables["starting_stacks"] = stacks
    at_risk = np.clip(stacks, 1, np.sort(stacks)[:, -2:-1])
    pressure = rng.random((count, 1)) * (rng.random((count, 1)) < _TOURNAMENTS)
    risk_aversions[:] = (
        MAX_RISK_AVERSION * np.minimum(1.3 * pressure * rng.random(stacks.shape), 1) / at_risk
    )


def _vary_rules(tables: Tables, rng: np.random.Generator) -> None:
    count = len(tables)
    is_unusual = rng.random(count) < _HOUSE_RULES

    def vary(name: str, options: ArrayLike, unit: int = 1) -> None:
        changed = is_unusual & (rng.random(count) < 0.35)
        tables[name][changed] = unit * rng.choice(np.array(options), changed.sum())

    vary("ante", [0, 0, 0, 0, 2, 10, 20, 60])
    vary("small_blind", [0, 7, 13, 20])
    vary("decks", [2, 4, 8])
    vary("max_raises", [0, 0, 1, 2, 4, MOST_RAISES])
    vary("least_bet", [1, 1, 1, 3, 4, 6], _BLIND)
    vary("most_bet", [1, 2, 4, 6, 15, 20, 30, 50, 100], _BLIND)
    vary("charlie", [5, 5, 6])
    vary("raise_at_least_last", [1])
    vary("button_posts_small_blind", [1])
    tables["most_bet"] = np.maximum(tables["most_bet"], tables["least_bet"])


def _stacks(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """Deep and equal, short and equal, or uneven."""
    style = rng.random((count, 1))
    usual = np.exp(rng.normal(np.log(11), 0.65, (count, 1)))
    uneven = usual * np.exp(rng.normal(0.2, 0.9, (count, MAX_PLAYERS)))
    blinds = np.where(style < 0.38, 100, np.where(style < 0.63, usual, uneven))
    return np.asarray(np.clip(blinds * _BLIND, 1, 150 * _BLIND), np.int64)
