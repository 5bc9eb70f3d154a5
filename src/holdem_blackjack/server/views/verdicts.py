"""The coach's opinions, as the page shows them. Their shapes are private to the page."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict

from ...coach.assessing import Assessment, Certainty
from ...coach.assumptions import assumption
from ...coach.explorer.addresses import query_of
from ...coach.phrases import holding
from ...coach.reasons import argue
from ...coach.reasons.facts import Risk
from ...coach.totals import Fate, fate_of, grouped
from ...coach.verdicts import Grade, Verdict, assessment_of
from ...model.actions import Action
from ...model.events import Phase, Verb
from ...narration.choices import action_in_words


class WeighedAction(Struct):
    action: str
    """In record notation."""
    kind: Verb
    label: str
    """Such as "Raise to 80"."""
    chance: float
    """How often the coach takes it, from 0 to 1."""
    value_bb: float
    """Big blinds won from here on, so that a fold is 0."""


class TotalBar(Struct):
    label: str
    chance: float
    against_you: Fate


class LikelyTotals(Struct):
    """Where one rival's hand is likely to end up."""

    player: int
    name: str
    drawn: bool
    """False until they draw. The bars then assume that they hit to 17."""
    bars: list[TotalBar]
    """From worst to best, summing to 1: "Bust", "≤14", "15" to "21", "Charlie"."""


class AssessmentView(Struct):
    """What the coach makes of a spot, before anything is played."""

    phase: Phase
    holding: str
    """Such as "A♠ 6♥, soft 17"."""
    best: str
    """One of `actions`."""
    actions: list[WeighedAction]
    """In the dock's order: fold, call, raises by size; or hit, stand."""
    exact: bool
    """False for an estimate."""
    error_bb: float
    """How far the gap that `why` ends with may be out."""
    certainty: Certainty
    """Of that gap."""
    why: str
    assumes: str
    """How the rivals are taken to play, as a sentence."""
    rivals: list[LikelyTotals]
    """Without those whose forecast the values contradict."""


class VerdictView(AssessmentView):
    """`actions` has the one played too."""

    action: int
    """Matches `decision.id` of the frame before it."""
    played: str
    loss_bb: float
    """0 unless the grade is "inaccuracy" or worse."""
    grade: Grade
    """A "fine" action is close to the best, and an "unclear" one may be."""
    spot: str
    """The query that opens the explorer at this decision."""


class HandReview(Struct):
    decisions: list[VerdictView]
    loss_bb: float


def assessment_view(
    spot: Assessment, names: Sequence[str], why: str, played: Action | None = None
) -> AssessmentView:
    argument = argue(spot, played)
    doubts_forecasts = any(isinstance(fact, Risk) for fact in argument.facts)
    rivals = [_likely_totals(spot, rival, names[rival]) for rival in spot.analysis.rivals]
    return AssessmentView(
        phase=spot.view.phase,
        holding=holding(spot.view),
        best=str(spot.best),
        actions=[
            WeighedAction(
                action=str(action),
                kind=cast(Verb, action_in_words(action, spot.view).split()[0]),
                label=_label(action, spot),
                chance=spot.policy.get(action, 0.0),
                value_bb=value,
            )
            for action, value in spot.in_order(played).items()
        ],
        exact=spot.exact,
        error_bb=argument.conclusion.margin_bb,
        certainty=argument.conclusion.certainty,
        why=why,
        assumes=assumption(spot.styles, names, spot.view.contest is not None),
        rivals=[rival for rival in rivals if rival.drawn or not doubts_forecasts],
    )


def verdict_view(verdict: Verdict, names: Sequence[str]) -> VerdictView:
    return VerdictView(
        **asdict(assessment_view(assessment_of(verdict), names, verdict.why, verdict.played)),
        action=verdict.action,
        played=str(verdict.played),
        loss_bb=verdict.loss_bb,
        grade=verdict.grade,
        spot=query_of(assessment_of(verdict).view, assessment_of(verdict).rivals),
    )


def hand_review(verdicts: Sequence[Verdict], names: Sequence[str]) -> HandReview:
    decisions = [verdict_view(verdict, names) for verdict in verdicts]
    return HandReview(decisions, sum(verdict.loss_bb for verdict in verdicts))


def _label(action: Action, spot: Assessment) -> str:
    return action_in_words(action, spot.view).capitalize()


def _likely_totals(spot: Assessment, rival: int, name: str) -> LikelyTotals:
    own, totals = spot.view.score.strength, spot.analysis.rivals[rival]
    bars = [TotalBar(t, chance, fate_of(t, totals, own)) for t, chance in grouped(totals).items()]
    return LikelyTotals(rival, name, spot.view.players[rival].drew is not None, bars)
