"""One of a person's hands: its replay, its review, and another try at it."""

from typing import Annotated

from fastapi import Depends
from msgspec import Struct

from ....coach import Verdict
from ....coach.reviewing import decisions_of, second_try, verdicts_on
from ....coach.rivals import rivals_of
from ....model.actions import Action
from ....model.errors import Refused
from ....records import HandRecord
from ....records.names import names_in
from ....store.people.history import OwnHand
from ...background import Steps, in_steps
from ...views.replays import Replay, replay_view
from ...views.verdicts import HandReview, VerdictView, hand_review, verdict_view
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .common import HandNumber, People, check_size, expert_loaded, is_id, refuse_at_a_table
from .reviews import review_and_remember

router = new_router("/api/coach")

HAND = "/sessions/{session_id}/hands/{number}"


class SecondTry(Struct):
    decision: int
    """The `id` of a frame's decision."""
    action: str
    people: People | None = None


async def own_hand(
    services: AppServices, guest: Caller, work: Background, session_id: str, number: HandNumber
) -> OwnHand:
    find = services.history.hand
    if is_id(session_id) and (hand := await work.run(find, guest.id, session_id, number)):
        check_size(hand.record)
        return hand
    raise Refused("no_such_hand", "that is not a finished hand of yours")


MyHand = Annotated[OwnHand, Depends(own_hand)]


async def _hand_to_judge(services: AppServices, guest: Caller, hand: MyHand) -> OwnHand:
    if hand.is_uploaded:  # It could be a copy of the one being played.
        await refuse_at_a_table(services, guest)
    return hand


HandToJudge = Annotated[OwnHand, Depends(_hand_to_judge)]


@router.get(HAND)
async def replay_hand(work: Background, hand: MyHand) -> Replay:
    return await work.run(replay_view, hand.record, hand.player)


@router.get(f"{HAND}/review")
async def review_hand(
    services: AppServices,
    guest: Caller,
    work: Background,
    hand: HandToJudge,
    people: People | None = None,
    only: int | None = None,
) -> HandReview:
    """Only a whole review, under the guest's own assumption, is kept and makes drills."""
    await expert_loaded(work)
    usual = (await work.run(services.practice.progress, guest.id)).people
    if only is None and people in (None, usual):
        judging = review_and_remember(services, guest.id, hand, usual)
    else:
        judging = judge_hand(hand.record, hand.player, people or usual, only)
    return await work.run(hand_review, await work.run_steps(judging), names_in(hand.record))


def judge_hand(
    record: HandRecord, player: int, people: str, only: int | None
) -> Steps[list[Verdict]]:
    """A page asks first for `only` the decision on screen, which need not wait for the others."""
    rivals = rivals_of(record, people)
    if only is None:
        return (yield from in_steps(verdicts_on(record, player, rivals)))
    played = [action for number, _, action in decisions_of(record, player) if number == only]
    return [second_try(record, player, only, action, rivals) for action in played]


@router.post(f"{HAND}/retry")
async def retry_decision(
    services: AppServices, body: SecondTry, guest: Caller, work: Background, hand: HandToJudge
) -> VerdictView:
    """`body` comes first, since `work` must not start before it is read."""
    action, record = Action.parse(body.action), hand.record
    await expert_loaded(work)
    people = body.people or (await work.run(services.practice.progress, guest.id)).people
    rivals = rivals_of(record, people)
    verdict = await work.run(second_try, record, hand.player, body.decision, action, rivals)
    return await work.run(verdict_view, verdict, names_in(record))
