"""The grid at one turn. Each cell has `expert`'s answer for one real hand, and nothing else."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...bots.expert.bot import own_strategy
from ...engine.legal import Legal
from ...engine.view import View, with_own_cards
from ...model.actions import FOLD, Action
from ...model.events import UP_CARD, Phase
from ...model.scores import Score
from ...probability.counting import score_of
from ...probability.deck import RANKS
from ...solver.advice import Analysis
from ..odds.typed import rank_names
from ..steps import Steps
from .position import Cell
from .solutions import Advisor
from .spots import Spot, spare_card

Holding = tuple[int, ...]
"""The ranks of a player's face-down cards, rising."""
Range = dict[Holding, float]
"""The chances sum to 1."""

_WAYS_SHOWN = 6
_KINDS = ("fold", "call", "raise", "hit", "stand")


class CellKey(NamedTuple):
    row: int
    column: int
    group: str
    label: str


class Answer(NamedTuple):
    key: CellKey
    ways: Range
    """The cell's part of the range, the likeliest first."""
    asked: Holding
    analysis: Analysis

    @property
    def chance(self) -> float:
        return sum(self.ways.values())


def grid_at(spot: Spot, view: View, holdings: Range, held: Holding = ()) -> Steps[list[Answer]]:
    """A step for each cell. It stands for its likeliest cards, or for `held` if those are in it."""
    cells = defaultdict[CellKey, Range](dict)
    for holding in sorted(holdings, key=lambda each: (-holdings[each], each)):
        cells[_key(view, holding)][holding] = holdings[holding]
    answers = []
    for key, ways in sorted(cells.items()):
        asked = held if held in ways else next(iter(ways))
        analysis = _analyse(_holding(view, asked), spot.styles, spot.strategy or own_strategy())
        answers.append(Answer(key, ways, asked, analysis))
        yield
    return answers


def frequencies(grid: list[Answer]) -> dict[Action, float]:
    """How often each action is taken over the whole range, in the order of the buttons."""
    often = defaultdict[Action, float](float)
    for answer in grid:
        advice = answer.analysis.advice
        for action in advice.ev:
            often[action] += answer.chance * advice.policy.get(action, 0)
    return {action: often[action] for action in sorted(often, key=_order)}


def cell_of(answer: Answer, view: View) -> Cell:
    advice, unit, chance = answer.analysis.advice, view.rules.big_blind, answer.chance
    actions = [a for a in sorted(advice.ev, key=_order) if is_offered(a, view, advice.policy)]
    ways = list(answer.ways)[:_WAYS_SHOWN]
    ways += [answer.asked] * (answer.asked not in ways)
    return Cell(
        group=answer.key.group,
        label=answer.key.label,
        chance=chance,
        cards=rank_names(answer.asked),
        total=str(score_with(view, answer.asked)),
        ways=tuple((rank_names(way), answer.ways[way] / chance) for way in ways),
        policy={str(action): advice.policy.get(action, 0.0) for action in actions},
        values={str(action): advice.ev[action] / unit for action in actions},
        errors={str(action): advice.error.get(action, 0) / unit for action in actions},
        value=sum(often * advice.ev[action] for action, often in advice.policy.items()) / unit,
    )


def is_offered(action: Action, view: View, policy: dict[Action, float]) -> bool:
    """A fold is left out where checking is free, unless it is ever played."""
    return action != FOLD or bool(view.legal and view.legal.call) or policy.get(action, 0) > 0


def score_with(view: View, holding: Holding) -> Score:
    points = [*(rank + 1 for rank in holding), *(card.points for card in view.cards)]
    return score_of(points, view.rules.charlie)


def _order(action: Action) -> tuple[int, int]:
    return _KINDS.index(action.kind), action.amount


def _key(view: View, holding: Holding) -> CellKey:
    if view.phase in (Phase.ROUND_1, Phase.ROUND_2):
        return CellKey(0, (holding[0] - 1) % RANKS, "Hole card", rank_names(holding))
    score = score_with(view, holding)
    if score.bust:
        return CellKey(2, score.total, "Bust", str(score.total))
    if score.charlie:
        return CellKey(0, score.strength, "Total", "Charlie")
    group = "Total" if view.phase is Phase.ROUND_3 else "Soft" if score.soft else "Hard"
    return CellKey(group == "Soft", score.total, group, str(score.total))


def _holding(view: View, holding: Holding) -> View:
    """The low cards come first, so that the hand is not bust before its last one."""
    assert view.player is not None
    dealt = [player.up_card for player in view.players if player.up_card]
    for rank in holding:
        dealt.append(spare_card(rank, dealt))
    hidden = dealt[-len(holding) :]
    cards = (*hidden[:UP_CARD], *view.cards, *hidden[UP_CARD:])
    must_stand = view.phase is Phase.DRAW and score_with(view, holding).bust
    legal = Legal(drawing=True) if must_stand else view.legal
    return replace(with_own_cards(view, view.player, cards, legal), contest=view.contest)


# A range comes from the grids before it, which someone who is tapping has just seen.
@lru_cache(maxsize=1024)
def _analyse(view: View, styles: tuple[str, ...], strategy: Path | None) -> Analysis:
    return Advisor(strategy).analyse(view, dict(enumerate(styles)))
