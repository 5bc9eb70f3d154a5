"""Hands gathered into the cells of a grid."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...bots.expert.bot import ExpertBot
from ...engine.hand import Hand
from ...engine.view import View
from ...model.actions import FOLD, HIT, Action
from ...model.cards import DECK
from ...model.events import UP_CARD, Phase
from ...probability.counting import score_of
from ...solver.cfr.simd import Floats
from .points import ByAction, Point, chances_at, policy_at
from .position import Cell, Holding

RANK_NAMES = ("A", *map(str, range(2, 11)))

_HANDS_SHOWN = 6
_HOLE_CARD = "Hole card"


class _CellKey(NamedTuple):
    row: int
    column: int
    group: str
    label: str
    can_hit: bool = True


def cells_at(point: Point, line: Sequence[Action], values: ByAction | None) -> tuple[Cell, ...]:
    """Without `values`, each cell takes `expert`'s advice for its likeliest hand."""
    ranks, chances, policy = point.hidden_cards(), chances_at(point), policy_at(point)
    members = defaultdict[_CellKey, list[int]](list)
    for index in np.argsort(-chances, kind="stable").tolist():
        members[_cell_key(point, ranks[index])].append(index)
    view = point.hand.view(point.actor)
    paid = view.players[point.actor].in_pot / view.rules.big_blind
    solved = {action: (each + paid) * (action != FOLD) for action, each in (values or {}).items()}
    cells = []
    for key, hands in sorted(members.items()):
        known = solved
        if not solved:
            policy, known = _advised(point, line, ranks[hands[0]], len(ranks))
        worth = {action: known[action] for action in policy if key.can_hit or action != HIT}
        shown = hands[: _HANDS_SHOWN if solved else 1] if key.group != _HOLE_CARD else []
        each = (_holding(_names(ranks[hand]), [hand], chances, policy, worth) for hand in shown)
        whole = _holding(key.label, hands, chances, policy, worth)
        cells.append(Cell(**vars(whole), group=key.group, hands=tuple(each)))
    return tuple(cells)


def _cell_key(point: Point, hidden: list[int]) -> _CellKey:
    phase = point.hand.phase
    if phase in (Phase.ROUND_1, Phase.ROUND_2):
        return _CellKey(0, (hidden[0] - 1) % len(RANK_NAMES), _HOLE_CARD, _names(hidden))
    points = [rank + 1 for rank in (*hidden, point.ups[point.actor])]
    score = score_of(points, point.hand.rules.charlie)
    if score.bust:
        return _CellKey(2, score.total, "Bust", str(score.total), can_hit=False)
    if score.charlie:
        return _CellKey(0, score.strength, "Total", "Charlie", can_hit=False)
    group = "Total" if phase is Phase.ROUND_3 else "Soft" if score.soft else "Hard"
    return _CellKey(group == "Soft", score.total, group, str(score.total))


def _names(ranks: list[int]) -> str:
    return " ".join(RANK_NAMES[rank] for rank in ranks)


def _holding(
    label: str, hands: list[int], chances: Floats, policy: ByAction, worth: ByAction
) -> Holding:
    held = chances[hands].astype(float)
    weights = (held + 1e-30) / (held + 1e-30).sum()
    taken = {action: policy[action][hands] * weights for action in worth}
    return Holding(
        label=label,
        chance=float(held.sum()),
        policy={str(action): float(shares.sum()) for action, shares in taken.items()},
        values={str(action): float(each[hands] @ weights) for action, each in worth.items()},
        value=float(sum(each[hands] @ taken[action] for action, each in worth.items())),
    )


def _advised(
    point: Point, line: Sequence[Action], hidden: list[int], hands: int
) -> tuple[ByAction, ByAction]:
    """The mix and the values."""
    view = _view_holding(point, line, hidden)
    advice, same = ExpertBot().advise(view), np.ones(hands, np.float32)
    is_free = view.legal is not None and not view.legal.call
    values = {
        a: same * v / view.rules.big_blind for a, v in advice.ev.items() if a != FOLD or not is_free
    }
    return {action: same * advice.policy.get(action, 0) for action in values}, values


def _view_holding(point: Point, line: Sequence[Action], hidden: list[int]) -> View:
    piles = [list(cards) for cards in point.hand.cards]
    spare = [card for card in DECK if not any(card in pile for pile in piles)]
    places = (index for index in range(len(piles[point.actor])) if index != UP_CARD)
    # Low cards first, so that the hand is not bust before its last one.
    for index, rank in zip(places, hidden, strict=True):
        spare.remove(card := next(card for card in spare if card.points == rank + 1))
        piles[point.actor][index] = card
    hand, actions = Hand(point.hand.starting_stacks, point.hand.rules), list(line)
    while actions or hand.dealing_to is not None:
        if (player := hand.dealing_to) is None:
            hand, _ = hand.apply(actions.pop(0))
        else:
            hand, _ = hand.deal(piles[player].pop(0))
    return hand.view(point.actor)
