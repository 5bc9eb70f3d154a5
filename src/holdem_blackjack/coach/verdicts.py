"""The coach's judgement of one decision."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..model.actions import Action
from .assessing import BLUNDER_BB, MISTAKE_BB, Assessment
from .reasons import explain
from .totals import grouped

Grade = Literal["forced", "best", "fine", "unclear", "inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True, slots=True)
class Verdict:
    action: int
    """Its place in the record, counting from 1."""
    player: int
    played: Action
    best: Action
    loss_bb: float
    """The best action's value less this one's. It is 0 unless this is an inaccuracy or worse."""
    grade: Grade
    exact: bool
    why: str
    policy: dict[Action, float]
    values_bb: dict[Action, float]
    """Big blinds won from here on, for each action weighed and the one played."""
    totals: dict[int, dict[str, float]]
    """Each rival's likely final total: "Bust", "≤14", "15" to "21", and "Charlie"."""
    against: dict[int, str]
    """How each of those rivals was taken to play: as a shipped bot, or as a profile."""
    margin_bb: float
    """How far the gap that `why` ends with may be out."""
    _spot: Assessment = field(compare=False, repr=False)


def is_mistake(verdict: Verdict) -> bool:
    return verdict.grade in ("inaccuracy", "mistake", "blunder")


def assessment_of(verdict: Verdict) -> Assessment:
    """What it was judged by. This is not an attribute, because it is not public."""
    return verdict._spot  # noqa: SLF001


def judge(spot: Assessment, played: Action, number: int, names: Sequence[str]) -> Verdict:
    assert spot.view.player is not None
    return Verdict(
        action=number,
        player=spot.view.player,
        played=played,
        best=spot.best,
        loss_bb=spot.loss_of(played),
        grade=_grade(spot, played),
        exact=spot.exact,
        why=explain(spot, names, played),
        policy=spot.policy,
        values_bb=spot.values_bb | {played: spot.value_of(played)},
        totals={rival: grouped(totals) for rival, totals in spot.analysis.rivals.items()},
        against=dict(spot.styles),
        margin_bb=spot.question(played).margin_bb,
        _spot=spot,
    )


def _grade(spot: Assessment, played: Action) -> Grade:
    if len(spot.values_bb) == 1:
        return "forced"
    if spot.is_as_good_as_best(played):
        return "best"
    if not (loss := spot.loss_of(played)):
        return "fine" if spot.question(played).certainty == "close" else "unclear"
    return "blunder" if loss >= BLUNDER_BB else "mistake" if loss >= MISTAKE_BB else "inaccuracy"
