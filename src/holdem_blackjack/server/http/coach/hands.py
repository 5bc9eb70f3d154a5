"""One of a person's hands: its replay, its review, another try at it, and a link to it."""

from typing import Annotated

from fastapi import Depends, Path, Request
from msgspec import Struct

from ....coach.heroes import seen_by
from ....coach.reviewing import second_try, verdicts_on
from ....model.actions import Action
from ....model.errors import Refused
from ....records import HandRecord
from ....records.names import names_in
from ....store.people.history import OwnHand
from ...background import in_steps
from ...limits import LAST_HAND
from ...views.replays import Replay, replay_view
from ...views.verdicts import (
    HandReview,
    VerdictView,
    hand_review,
    verdict_view,
)
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router, page_url
from .common import NotAtATable, check_size, expert_loaded, is_id, refuse_at_a_table
from .reviews import review_and_remember

router = new_router("/api/coach")

_HAND = "/sessions/{session_id}/hands/{number}"


class SecondTry(Struct):
    decision: int
    """The `id` of a frame's decision."""
    action: str


class ShareLink(Struct):
    url: str


async def _own_hand(
    services: AppServices,
    guest: Caller,
    work: Background,
    session_id: str,
    number: Annotated[int, Path(ge=0, le=LAST_HAND)],
) -> OwnHand:
    find = services.history.hand
    if is_id(session_id) and (hand := await work.run(find, guest.id, session_id, number)):
        check_size(hand.record)
        return hand
    raise Refused("no_such_hand", "that is not a finished hand of yours")


async def _hand_to_judge(
    services: AppServices, guest: Caller, hand: Annotated[OwnHand, Depends(_own_hand)]
) -> OwnHand:
    if hand.is_uploaded:  # It could be a copy of the one being played.
        await refuse_at_a_table(services, guest)
    return hand


async def _shared_hand(
    services: AppServices, work: Background, share_id: str
) -> tuple[HandRecord, int]:
    if is_id(share_id) and (shared := await work.run(services.history.shared, share_id)):
        return shared
    raise Refused("no_such_hand", "there is no such hand here; its player may have deleted it")


MyHand = Annotated[OwnHand, Depends(_own_hand)]
HandToJudge = Annotated[OwnHand, Depends(_hand_to_judge)]
SharedHand = Annotated[tuple[HandRecord, int], Depends(_shared_hand)]


@router.get(_HAND)
async def replay_hand(work: Background, hand: MyHand) -> Replay:
    return await work.run(replay_view, hand.record, hand.player)


@router.get(f"{_HAND}/review")
async def review_hand(
    services: AppServices, guest: Caller, work: Background, hand: HandToJudge
) -> HandReview:
    await expert_loaded(services, work)
    verdicts = await work.run_steps(review_and_remember(services, guest.id, hand))
    return await work.run(hand_review, verdicts, names_in(hand.record))


@router.post(f"{_HAND}/retry")
async def retry_decision(
    services: AppServices, body: SecondTry, work: Background, hand: HandToJudge
) -> VerdictView:
    """`body` comes first, since `work` must not start before it is read."""
    action = Action.parse(body.action)
    await expert_loaded(services, work)
    verdict = await work.run(second_try, hand.record, hand.player, body.decision, action)
    return verdict_view(verdict, names_in(hand.record))


@router.post(f"{_HAND}/shares")
async def share_hand(
    services: AppServices, guest: Caller, work: Background, hand: MyHand, request: Request
) -> ShareLink:
    # A room's record is already its player's own view, and is not run through today's rules.
    seen = await work.run(seen_by, hand.record, hand.player) if hand.is_uploaded else hand.record
    share_id = await work.run(services.history.share, guest.id, hand.session, seen, hand.player)
    return ShareLink(f"{page_url(services, request, None)}h/{share_id}")


@router.get("/shares/{share_id}")
async def replay_shared_hand(work: Background, shared: SharedHand) -> Replay:
    return await work.run(replay_view, *shared)


@router.get("/shares/{share_id}/review")
async def review_shared_hand(
    services: AppServices, work: Background, shared: SharedHand, _: NotAtATable
) -> HandReview:
    await expert_loaded(services, work)
    verdicts = await work.run_steps(in_steps(verdicts_on(*shared)))
    return await work.run(hand_review, verdicts, names_in(shared[0]))
