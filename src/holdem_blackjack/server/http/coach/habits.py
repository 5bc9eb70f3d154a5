"""A person's costliest habits, from the reviews that are kept of their hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from msgspec import Struct

from ....coach.habits.costs import (
    COST_RULE,
    COSTLIEST,
    Losses,
    Mistake,
    ReviewedHand,
    losses_in,
    reviewed_hand,
)
from ....coach.reviewing import decisions_of
from ....coach.rivals import rivals_of
from ....model.events import Phase
from ....records import RecordError
from ....store.documents.reviews import ReviewDoc
from ....store.people.history import OwnHand
from ...background import Steps
from ...services import Services
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .common import check_size
from .filters import Filtered, HandFilter, chosen_hands, has_people
from .reviews import kept_review

router = new_router("/api/coach")

_FEWEST_TO_REVIEW = 30


class HandToReview(Struct):
    session: str
    number: int


class HabitsView(Struct):
    losses: Losses
    """Over the latest hands, back to the first that is not reviewed. Hands that their player chose
    to open are no fair sample, so an older one counts only once all since it are reviewed."""
    costliest: int
    """How many of the habits to lead with."""
    dates: list[int]
    """When each run of the trend ended, in Unix seconds."""
    hands: int
    """As many as there will be once all are reviewed."""
    to_review: list[HandToReview]
    """Ask for the review of each, and then for this again. Empty once all are reviewed."""
    people: str | None
    """The style that is assumed for people. Null if every rival was a shipped bot."""
    greyed_while: str


@dataclass
class _Sample:
    """Each list has the latest hand first."""

    reviewed: list[tuple[OwnHand, ReviewDoc]]
    waiting: list[OwnHand]
    refused: int = 0


@router.get("/habits")
async def describe_habits(
    services: AppServices, guest: Caller, work: Background, wanted: Filtered
) -> HabitsView:
    return await work.run_steps(_habits_view(services, guest.id, wanted))


def _habits_view(services: Services, guest: str, wanted: HandFilter) -> Steps[HabitsView]:
    people = services.practice.progress(guest).people
    hands = (yield from chosen_hands(services, guest, wanted)).hands
    sample = yield from _sample_of(hands, people)
    counted = sample.reviewed[::-1]
    losses = losses_in([_reviewed_hand(hand, review) for hand, review in counted])
    yield
    ends = accumulate(period.hands for period in losses.trend)
    return HabitsView(
        losses=losses,
        costliest=COSTLIEST,
        dates=[round(counted[end - 1][0].at) for end in ends],
        hands=len(hands) - sample.refused,
        to_review=[HandToReview(hand.session, hand.number) for hand in sample.waiting],
        people=people if any(map(has_people, hands)) else None,
        greyed_while=COST_RULE,
    )


def _sample_of(hands: Sequence[OwnHand], people: str) -> Steps[_Sample]:
    sample = _Sample([], [])
    for hand in reversed(hands):
        # Each batch adds half again, so that a long history is read only a few times.
        if len(sample.waiting) >= max(_FEWEST_TO_REVIEW, len(sample.reviewed) // 2):
            break
        if review := kept_review(hand, people):
            sample.reviewed += [] if sample.waiting else [(hand, review)]
        elif _can_be_reviewed(hand):
            sample.waiting.append(hand)
        else:
            sample.refused += 1
        yield
    return sample


def _can_be_reviewed(hand: OwnHand) -> bool:
    try:
        check_size(hand.record)
        rivals_of(hand.record)
        list(decisions_of(hand.record, hand.player))
    except RecordError:
        return False
    return True


def _reviewed_hand(hand: OwnHand, review: ReviewDoc) -> ReviewedHand:
    mistakes = (Mistake(Phase(kept.phase), kept.habit, kept.loss_bb) for kept in review.mistakes)
    return reviewed_hand(hand.record, hand.player, mistakes)
