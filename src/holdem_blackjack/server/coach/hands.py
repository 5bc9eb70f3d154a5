"""One of a person's hands: its replay, its review, another try at it, and a link to it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request

from ...coach import Verdict, review
from ...coach.drills import theme_of
from ...coach.heroes import seen_by
from ...coach.reviewing import second_try
from ...model.errors import Refused
from ...records import HandRecord
from ...records.names import names_in
from ...store.history import OwnHand
from ...store.practice import Drill
from ..limits import LAST_HAND
from ..routes.common import Body, Caller, Json, TheSite, page_url
from ..site import Site
from ..views.frames import replay_json
from ..views.verdicts import review_json, summary_json, verdict_json
from .common import NotAtATable, action_in, check_size, is_id, refuse_at_a_table

router = APIRouter(prefix="/api/coach")

_HAND = "/sessions/{session_id}/hands/{number}"


async def _own_hand(
    site: TheSite,
    guest: Caller,
    session_id: str,
    number: Annotated[int, Path(ge=0, le=LAST_HAND)],
) -> OwnHand:
    find = site.history.hand
    if is_id(session_id) and (hand := await asyncio.to_thread(find, guest.id, session_id, number)):
        check_size(hand.record)
        return hand
    raise Refused("no_such_hand", "that is not a finished hand of yours")


async def _hand_to_judge(
    site: TheSite, request: Request, hand: Annotated[OwnHand, Depends(_own_hand)]
) -> OwnHand:
    if hand.is_uploaded:  # It could be a copy of the one being played.
        await refuse_at_a_table(site, request)
    return hand


async def _shared_hand(site: TheSite, share_id: str) -> tuple[HandRecord, int]:
    if is_id(share_id) and (shared := await asyncio.to_thread(site.history.shared, share_id)):
        return shared
    raise Refused("no_such_hand", "there is no such hand here; its player may have deleted it")


MyHand = Annotated[OwnHand, Depends(_own_hand)]
HandToJudge = Annotated[OwnHand, Depends(_hand_to_judge)]
SharedHand = Annotated[tuple[HandRecord, int], Depends(_shared_hand)]


@router.get(_HAND)
async def replay_hand(hand: MyHand) -> Json:
    return await asyncio.to_thread(replay_json, hand.record, hand.player)


@router.get(f"{_HAND}/review")
async def review_hand(site: TheSite, guest: Caller, hand: HandToJudge) -> Json:
    verdicts = await site.coach.run(review, hand.record, hand.player)
    await asyncio.to_thread(_remember, site, guest.id, hand, verdicts)
    return review_json(verdicts, names_in(hand.record))


def _remember(site: Site, guest: str, hand: OwnHand, verdicts: list[Verdict]) -> None:
    summary = summary_json(verdicts)
    is_kept = summary != hand.review and site.history.keep_review(guest, hand, summary)
    if is_kept and summary["mistakes"] and hand.review is None:
        mistakes = [_as_drill(hand, verdict) for verdict in verdicts if verdict.loss_bb]
        site.practice.add_mistakes(guest, hand.session, mistakes)


def _as_drill(hand: OwnHand, verdict: Verdict) -> Drill:
    view, name = verdict._spot.view, f"{hand.session}.{hand.number}.{verdict.action}"
    record = HandRecord.of(view, players=hand.record.players)
    return Drill(name, theme_of(view), "own", record, verdict.loss_bb)


@router.post(f"{_HAND}/retry")
async def retry_decision(site: TheSite, hand: HandToJudge, body: Body) -> Json:
    decision, action = body.get("decision"), action_in(body)
    verdict = await site.coach.run(second_try, hand.record, hand.player, decision, action)
    return verdict_json(verdict, names_in(hand.record))


@router.post(f"{_HAND}/shares")
async def share_hand(site: TheSite, guest: Caller, hand: MyHand, request: Request) -> Json:
    # A room's record is already its player's own view, and is not run through today's rules.
    seen = seen_by(hand.record, hand.player) if hand.is_uploaded else hand.record
    share_id = await asyncio.to_thread(
        site.history.share, guest.id, hand.session, seen, hand.player
    )
    return {"url": f"{page_url(site, request, None)}h/{share_id}"}


@router.get("/shares/{share_id}")
async def replay_shared_hand(shared: SharedHand) -> Json:
    return await asyncio.to_thread(replay_json, *shared)


@router.get("/shares/{share_id}/review")
async def review_shared_hand(site: TheSite, shared: SharedHand, _: NotAtATable) -> Json:
    return review_json(await site.coach.run(review, *shared), names_in(shared[0]))
