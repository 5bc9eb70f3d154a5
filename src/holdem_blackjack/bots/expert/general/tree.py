"""Round 3 between two players as a tree, with their real stacks and the bets really made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ....kernels.flow import act
from ....kernels.table import OVER, Table
from ....model.actions import CALL, FOLD, Action, raise_to
from ....solver.selfplay.hands import Floats
from ....solver.selfplay.worth import liking
from .reading import KINDS

_POT_SHARES = ((math.inf, 0, 1, 0.5), (math.inf, 0, 1), (1,), (1,))
"""The sizes tried for the opening bet, and for each raise after it."""
_DISTINCT = 1.3


@dataclass(frozen=True, slots=True)
class Tree:
    """Nodes are numbered breadth first. The two players are sides 0 and 1, in seat order."""

    sides: NDArray[np.int64]
    """Who acts at each node; -1 where the hand is over."""
    children: NDArray[np.int64]
    """Node n's children are from `children[n]` up to `children[n + 1]`."""
    payoffs: Floats
    """By node and side: with the worse hand, an equal one, and the better one."""
    present: dict[Action, int]
    """The children of the node that play has reached."""


def grow_tree(start: Table, cautions: Sequence[float], played: Sequence[Action]) -> Tree:
    pair = [player for player in range(start["players"]) if start["live"] >> player & 1]
    sides, children, payoffs, present = [], [1], [], {}
    # With each table goes the number of bets so far, and the rest of `played` if it leads on.
    nodes: list[tuple[Table, int, Sequence[Action] | None]] = [(start, 0, played)]
    for table, bets, ahead in nodes:
        is_over = table["phase"] == OVER
        sides.append(-1 if is_over else pair.index(table["turn"]))
        payoffs.append(
            [_payoffs(start, table, p, cautions[p]) if is_over else [0.0] * 3 for p in pair]
        )
        for action in () if is_over else _actions(table, bets, ahead):
            if ahead is not None and not ahead:
                present[action] = len(nodes)
            after = table.copy()
            act(after, KINDS[action.kind], action.amount)
            rest = ahead[1:] if ahead and ahead[0] == action else None
            nodes.append((after, bets + (action.kind == "raise"), rest))
        children.append(len(nodes))
    return Tree(np.array(sides), np.array(children), np.array(payoffs, np.float32), present)


def _actions(table: Table, bets: int, ahead: Sequence[Action] | None) -> list[Action]:
    actions = [FOLD, CALL] if table["call"] else [CALL]
    least, most, price = int(table["least_to"]), int(table["most_to"]), int(table["price"])
    if not least or (bets >= len(_POT_SHARES) and ahead is None):
        return actions
    pot, unit = int(table["paid"].sum() + table["call"]), max(1, int(table["big_blind"]) // 2)
    steps = [ahead[0].amount - price] if ahead and ahead[0].kind == "raise" else []
    for share in _POT_SHARES[min(bets, len(_POT_SHARES) - 1)]:
        wanted = round(min(share * pot, most + unit) / unit) * unit
        step = min(max(wanted, least - price), most - price)
        if all(max(step, other) > _DISTINCT * min(step, other) for other in steps):
            steps.append(step)
    return actions + [raise_to(price + step) for step in sorted(steps)]


def _payoffs(start: Table, end: Table, player: int, caution: float) -> list[float]:
    pot, spent = float(end["paid"].sum()), float(end["paid"][player] - start["paid"][player])
    live = int(end["live"])
    shares = (0.0, 0.5, 1.0) if live.bit_count() == 2 else (live >> player & 1,) * 3
    return [liking(share * pot - spent, caution) for share in shares]
