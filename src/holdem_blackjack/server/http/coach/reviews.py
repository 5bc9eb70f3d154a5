"""Reviewing a person's hand, and keeping a summary of it and its mistakes as drills."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from ....coach.drills import mistake_as_drill, theme_of
from ....coach.habits.kinds import habit_of
from ....coach.phrases import holding
from ....coach.reviewing import verdicts_on
from ....coach.rivals import rivals_of
from ....coach.verdicts import Grade, Verdict, assessment_of, is_mistake
from ....model.events import Phase
from ....narration.choices import action_in_words
from ....records import RecordError
from ....store.documents.reviews import MistakeDoc, ReviewDoc
from ....store.people.history import OwnHand
from ....store.people.practice import Drill
from ...background import Steps, in_steps
from ...services import Services
from .mistakes import restored_id

COACH_VERSION = 1
"""Raise it in a release that changes values, grades or habits. Older summaries are then redone."""


class ListedMistake(Struct):
    action: int
    phase: Phase
    holding: str
    played: str
    """The label of what was played."""
    loss_bb: float
    grade: Grade
    exact: bool


class ReviewSummary(Struct):
    """For a list of hands. It does not give the answers away."""

    decisions: int
    loss_bb: float
    """What the mistakes cost."""
    mistakes: list[ListedMistake]


def kept_review(hand: OwnHand, people: str) -> ReviewDoc | None:
    """None unless today's coach made it, assuming that style for the people at the table."""
    with suppress(RecordError):
        kept = hand.review
        if kept and (kept.coach, kept.rivals) == (COACH_VERSION, _rivals(hand, people)):
            return kept
    return None


def review_summary(hand: OwnHand, people: str) -> ReviewSummary | None:
    kept = kept_review(hand, people)
    return msgspec.convert(kept, ReviewSummary, from_attributes=True) if kept else None


def review_and_remember(
    services: Services, guest: str, hand: OwnHand, people: str
) -> Steps[list[Verdict]]:
    judged = verdicts_on(hand.record, hand.player, rivals_of(hand.record, people))
    verdicts = yield from in_steps(judged)
    mistakes = list(filter(is_mistake, verdicts))
    summary = ReviewDoc(
        decisions=len(verdicts),
        loss_bb=sum(verdict.loss_bb for verdict in mistakes),
        mistakes=list(map(_mistake_doc, mistakes)),
        coach=COACH_VERSION,
        rivals=_rivals(hand, people),
    )
    if summary != hand.review:
        drills = yield from in_steps(_as_drill(hand, verdict) for verdict in mistakes)
        _remember(services, guest, hand, summary, drills)
    return verdicts


def _remember(
    services: Services, guest: str, hand: OwnHand, summary: ReviewDoc, drills: Sequence[Drill]
) -> None:
    """In one step, so that a review is never kept without its drills."""
    if services.history.keep_review(guest, hand, summary):
        earlier = (
            [_drill_id(hand, old.action) for old in hand.review.mistakes] if hand.review else []
        )
        earlier += [restored_id(drill.record) for drill in drills]
        services.practice.add_mistakes(guest, hand.session, drills, in_place_of=earlier)


def _rivals(hand: OwnHand, people: str) -> tuple[str, ...]:
    rivals = rivals_of(hand.record, people)
    return tuple(name for player, name in rivals.items() if player != hand.player)


def _mistake_doc(verdict: Verdict) -> MistakeDoc:
    spot = assessment_of(verdict)
    return MistakeDoc(
        action=verdict.action,
        phase=spot.view.phase.value,
        holding=holding(spot.view),
        played=action_in_words(verdict.played, spot.view).capitalize(),
        loss_bb=verdict.loss_bb,
        grade=verdict.grade,
        exact=verdict.exact,
        habit=habit_of(spot, verdict.played),
    )


def _drill_id(hand: OwnHand, action: int) -> str:
    return f"{hand.session}.{hand.number}.{action}"


def _as_drill(hand: OwnHand, verdict: Verdict) -> Drill:
    record, theme = mistake_as_drill(hand.record, verdict), theme_of(assessment_of(verdict).view)
    return Drill(_drill_id(hand, verdict.action), theme, "own", record, verdict.loss_bb)
