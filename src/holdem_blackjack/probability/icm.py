"""The Independent Chip Model: what each stack can expect of a tournament's prizes.

Its usual form, a sum over every order of finishing, is the same as a race in which each player
takes an exponential time whose rate is their stack, and the quickest is first. So a player's equity
is one integral over their own time, of the prize for however many others have finished by then.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

_MOMENTS_AT_ONCE = 16
_NEGLIGIBLE = 1e-14


def equities(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Each player's expected prize. The time taken grows as players * prizes^1.5."""
    paid = np.array(prizes[: len(stacks)], dtype=float)
    assured = paid[-1] if len(paid) == len(stacks) else 0.0
    paid = np.trim_zeros(paid - assured, "b")
    if not len(paid):
        return [float(assured)] * len(stacks)
    rates = np.array(stacks, dtype=float) / sum(stacks)
    # The trapezium rule in x, where time = exp(x - exp(-x)). It converges very quickly once a step
    # is shorter than the spread of the time at which the last prize is won.
    spacing = min(0.2, 1 / np.sqrt(len(paid)))
    grid = np.arange(-3.6, np.log(40 / rates.min()), spacing)
    total = np.zeros(len(stacks))
    for start in range(0, len(grid), _MOMENTS_AT_ONCE):
        x = grid[start : start + _MOMENTS_AT_ONCE]
        times = np.exp(x - np.exp(-x))
        survival = np.exp(-np.outer(rates, times))
        prize = _expected_prize(survival, paid)
        total += (rates[:, None] * survival * prize) @ (spacing * times * (1 + np.exp(-x)))
        if prize[:, -1].max() < _NEGLIGIBLE * paid.max():
            break
    return [float(equity) for equity in assured + total * paid.sum() / total.sum()]


def _expected_prize(survival: Array, paid: Array) -> Array:
    """For each player and moment, the prize to expect, given how many others have finished."""
    players, moments = survival.shape
    # later[i, k]: that prize if k of the players before i have finished, over the players after i.
    later = np.zeros((players, len(paid) + 1, moments))
    later[-1, :-1] = paid[:, None]
    for player in range(players - 1, 0, -1):
        one_more = later[player, 1:]
        later[player - 1, :-1] = one_more + survival[player] * (later[player, :-1] - one_more)
    earlier = np.zeros((len(paid), moments))
    earlier[0] = 1
    prize = np.empty((players, moments))
    for player in range(players):
        prize[player] = np.einsum("km,km->m", earlier, later[player, :-1])
        finishing = earlier * (1 - survival[player])
        earlier -= finishing
        earlier[1:] += finishing[:-1]
    return prize
