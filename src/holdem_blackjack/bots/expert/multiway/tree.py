"""Round 3 as a tree, with the real stacks, side pots and the bets really made."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ....engine.pots import form_pots
from ....kernels.flow import act
from ....kernels.table import OVER, TABLE, Table
from ....model.actions import CALL, FOLD, Action, raise_to
from ....model.rules import MAX_PLAYERS
from ....solver.multiway.equity import utility
from ....solver.multiway.hands import Records
from .tracking import KINDS

POT_SHARES = {
    2: ((math.inf, 0, 1, 0.5), (math.inf, 0, 1), (1,), (1,)),
    3: ((1, 0.2), (1,), (1,)),
    4: ((1,), (1,)),
}
"""By how many players have chips: the sizes tried for the opening bet, and for each raise."""
_DISTINCT = 1.3

NODE = np.dtype(
    [
        ("actor", "i8"),
        ("live", "i8"),
        ("first_child", "i8"),
        ("children", "i8"),
        # For each player, the node after their last move.
        ("last_moves", "i8", MAX_PLAYERS),
    ]
)
PAYOFF = np.dtype(
    [("node", "i8"), ("player", "i8"), ("rivals", "i8"), ("whole", "f4"), ("in_halves", "f4")]
)
"""What beating a set of rivals adds to a player's utility, and twice what tying with one does."""

ROOT = MAX_PLAYERS
"""The nodes before it stand for the ranges with which the players began the round."""


@dataclass(frozen=True, slots=True)
class SearchTree:
    nodes: Records
    payoffs: Records
    present: int
    """The node that play has reached."""
    actions: list[Action]
    """Those that lead to its children."""


@dataclass(frozen=True, slots=True)
class _PendingNode:
    table: Table
    last_moves: list[int]
    bets: int
    ahead: Sequence[Action] | None
    """The actions that lead from here to the present; None off that path."""


def search_tree(
    start: Table, risk_aversions: Sequence[float], played: Sequence[Action]
) -> SearchTree:
    menu = POT_SHARES[int(start["live"] & start["funded"]).bit_count()]
    queue = [_PendingNode(start, list(range(ROOT)), 0, played)]
    nodes = [(-1, 0, 0, 0, queue[0].last_moves)] * ROOT
    payoffs: list[tuple[int, int, int, float, float]] = []
    paid_before, present, choices = start["paid"].tolist(), ROOT, []
    for node, pending in enumerate(queue, ROOT):
        table, ahead = pending.table, pending.ahead
        if table["phase"] == OVER:
            nodes.append((-1, table["live"], 0, 0, pending.last_moves))
            payoffs += [(node, *payoff) for payoff in _payoffs(table, paid_before, risk_aversions)]
            continue
        actor, actions = int(table["turn"]), _actions(pending, menu)
        nodes.append((actor, table["live"], ROOT + len(queue), len(actions), pending.last_moves))
        if ahead is not None and not ahead:
            present, choices = node, actions
        for action in actions:
            child, after, last_moves = ROOT + len(queue), _copy(table), pending.last_moves.copy()
            act(after, KINDS[action.kind], action.amount)
            last_moves[actor] = child
            rest = ahead[1:] if ahead and ahead[0] == action else None
            queue.append(
                _PendingNode(after, last_moves, pending.bets + (action.kind == "raise"), rest)
            )
            if action is FOLD:
                loss = utility(-float(table["bets"][actor]), risk_aversions[actor])
                payoffs.append((child, actor, 0, loss, loss))
    return SearchTree(np.array(nodes, NODE), np.array(payoffs, PAYOFF), present, choices)


def _copy(table: Table) -> Table:
    # A record's own `copy` goes field by field, and takes six times as long.
    return np.frombuffer(bytearray(table.tobytes()), TABLE)[0]


def _actions(pending: _PendingNode, menu: Sequence[Sequence[float]]) -> list[Action]:
    table, ahead = pending.table, pending.ahead
    actions = [FOLD, CALL] if table["call"] or (ahead and ahead[0] == FOLD) else [CALL]
    if not table["least_to"] or (pending.bets >= len(menu) and ahead is None):
        return actions
    least, most, price = int(table["least_to"]), int(table["most_to"]), int(table["price"])
    pot, unit = int(table["paid"].sum() + table["call"]), max(1, int(table["big_blind"]) // 2)
    steps = [ahead[0].amount - price] if ahead and ahead[0].kind == "raise" else []
    for share in menu[min(pending.bets, len(menu) - 1)]:
        wanted = round(min(share * pot, most + unit) / unit) * unit
        step = min(max(wanted, least - price), most - price)
        if all(max(step, other) > _DISTINCT * min(step, other) for other in steps):
            steps.append(step)
    return actions + [raise_to(price + step) for step in sorted(steps)]


def _payoffs(
    end: Table, paid_before: Sequence[int], risk_aversions: Sequence[float]
) -> Iterator[tuple[int, int, float, float]]:
    """From the last side pot to the main one, as whoever wins a pot wins the later ones too."""
    paid, still_in = end["paid"].tolist(), int(end["live"])
    live = tuple(player for player in range(len(risk_aversions)) if still_in >> player & 1)
    pots = form_pots(paid, live)[::-1]
    for player in live:
        risk_aversion, won = risk_aversions[player], float(paid_before[player] - paid[player])
        so_far = utility(won, risk_aversion)
        if so_far:
            yield player, 0, so_far, so_far
        for pot in pots:
            if player in pot.eligible:
                rivals = sum(1 << rival for rival in pot.eligible) ^ 1 << player
                whole, half = (
                    utility(won + pot.chips, risk_aversion),
                    utility(won + pot.chips / 2, risk_aversion),
                )
                yield player, rivals, whole - so_far, 2 * (half - so_far)
                won, so_far = won + pot.chips, whole
