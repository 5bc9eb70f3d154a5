"""Each player's risk aversion in a tournament, fitted to the Independent Chip Model."""

import math
from functools import lru_cache

import numpy as np

from ...engine.view import Contest, View
from ...probability.icm import equities

MAX_RISK_AVERSION = 1.6
"""The logarithm of the most by which losing a stack may outweigh doubling it."""
_MOST_OUTSIDERS = 16
_USUAL_STAKE_IN_BIG_BLINDS = 25


def risk_aversions(view: View) -> tuple[float, ...]:
    """Each player's rate of exponential utility, per chip. All are 0 outside tournaments."""
    stacks = tuple(player.starting_stack for player in view.players)
    if view.contest is None:
        return (0.0,) * len(stacks)
    return _risk_aversions(stacks, view.contest, view.rules.big_blind)


@lru_cache(maxsize=256)
def _risk_aversions(stacks: tuple[int, ...], contest: Contest, big_blind: int) -> tuple[float, ...]:
    outsiders, prizes = _smaller_field(len(stacks), contest)

    def equity_after(player: int, rival: int, won: int) -> float:
        field = [*stacks, *outsiders]
        field[player] += won
        field[rival] -= won
        still_in = [stack for stack in field if stack]
        if not field[player]:
            return prizes[len(still_in)] if len(still_in) < len(prizes) else 0.0
        return equities(still_in, prizes)[player - field[:player].count(0)]

    rates = []
    for player, now in enumerate(equities([*stacks, *outsiders], prizes)[: len(stacks)]):
        rival = max(
            (other for other in range(len(stacks)) if other != player), key=stacks.__getitem__
        )
        at_risk = min(stacks[player], stacks[rival])
        stake = min(at_risk, _USUAL_STAKE_IN_BIG_BLINDS * big_blind)
        gain = equity_after(player, rival, stake) - now
        loss = now - equity_after(player, rival, -stake)
        # With exponential utility a loss outweighs the same gain by exp(rate * stake).
        epsilon = 1e-7 * max(prizes, default=0) + 1e-12
        rate = math.log((max(loss, 0) + epsilon) / (max(gain, 0) + epsilon)) / stake
        rates.append(min(max(rate, 0.0), MAX_RISK_AVERSION / at_risk))
    return tuple(rates)


def _smaller_field(dealt_in: int, contest: Contest) -> tuple[list[int], list[int]]:
    """A few typical stacks stand for the other tables, and the same share of the field is paid."""
    others = sorted(stack for stack in contest.other_stacks if stack)
    field = dealt_in + len(others)
    prizes = np.array(contest.prizes[:field], dtype=float)
    if len(others) <= _MOST_OUTSIDERS or not len(prizes):
        return others[:_MOST_OUTSIDERS], list(contest.prizes[:field])
    typical = [int(group.mean()) for group in np.array_split(others, _MOST_OUTSIDERS)]
    places = dealt_in + _MOST_OUTSIDERS
    unpaid = math.ceil((field - len(prizes)) * places / field)
    paid = min(max(1, places - unpaid), len(prizes))
    return typical, [round(group.mean()) for group in np.array_split(prizes, paid)]
