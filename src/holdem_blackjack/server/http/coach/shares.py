"""Links to a person's hands: making, opening, listing and withdrawing them."""

from typing import Annotated

from fastapi import Depends, Request
from msgspec import Struct

from ....coach.heroes import deals_in, seen_by
from ....model.errors import Refused
from ....records import HandRecord
from ....records.names import names_in
from ....store.people.history import Share
from ...background import Steps, in_steps
from ...views.replays import Replay, hand_number, replay_view
from ...views.verdicts import HandReview, hand_review
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router, page_url
from .common import Done, NotAtATable, People, expert_loaded, is_id
from .hands import HAND, MyHand, judge_hand

router = new_router("/api/coach")


class ShareLink(Struct):
    id: str
    url: str


class ListedShare(ShareLink):
    session: str
    """Its name."""
    hand: int | None
    """Null for an uploaded hand that gives no number."""
    cards: list[str]
    """Your own, in record notation."""


class ShareList(Struct):
    shares: list[ListedShare]
    """From the latest session first, and in each the latest hand."""


async def _shared_hand(
    services: AppServices, work: Background, share_id: str
) -> tuple[HandRecord, int]:
    if is_id(share_id) and (shared := await work.run(services.history.shared, share_id)):
        return shared
    raise Refused("no_such_hand", "there is no such hand here; its player may have withdrawn it")


SharedHand = Annotated[tuple[HandRecord, int], Depends(_shared_hand)]


def share_url(root: str, share_id: str) -> str:
    return f"{root}h/{share_id}"


@router.post(f"{HAND}/shares")
async def share_hand(
    services: AppServices, guest: Caller, work: Background, hand: MyHand, request: Request
) -> ShareLink:
    # A room's record is already its player's own view, and is not run through today's rules.
    seen = await work.run(seen_by, hand.record, hand.player) if hand.is_uploaded else hand.record
    share_id = await work.run(services.history.share, guest.id, hand.session, seen, hand.player)
    return ShareLink(share_id, share_url(page_url(services, request, None), share_id))


@router.get("/shares")
async def list_shares(
    services: AppServices, guest: Caller, work: Background, request: Request
) -> ShareList:
    root = page_url(services, request, None)

    def listed(share: Share, session: str) -> ListedShare:
        own = (deal.card for deal in deals_in(share.record) if deal.player == share.player)
        url, number = share_url(root, share.id), hand_number(share.record)
        return ListedShare(share.id, url, session, number, [str(card) for card in own if card])

    def in_order() -> Steps[ShareList]:
        names = {session.id: session.name for session in services.history.sessions(guest.id, None)}
        places = {session: place for place, session in enumerate(names)}
        shares = yield from in_steps(services.history.shares(guest.id))
        shares.sort(key=lambda s: (places.get(s.session, 0), -(hand_number(s.record) or 0), s.id))
        return ShareList((yield from in_steps(listed(s, names.get(s.session, "")) for s in shares)))

    return await work.run_steps(in_order())


@router.delete("/shares/{share_id}")
async def withdraw_share(
    services: AppServices, guest: Caller, work: Background, share_id: str
) -> Done:
    """Safe to repeat. Another guest's link stays."""

    def withdraw() -> Steps[None]:
        yield
        if is_id(share_id):
            services.history.withdraw(guest.id, share_id)

    await work.complete(withdraw())
    return Done()


@router.get("/shares/{share_id}")
async def replay_shared_hand(work: Background, shared: SharedHand) -> Replay:
    return await work.run(replay_view, *shared)


@router.get("/shares/{share_id}/review")
async def review_shared_hand(
    services: AppServices,
    work: Background,
    shared: SharedHand,
    _: NotAtATable,
    people: People = "expert",
    only: int | None = None,
) -> HandReview:
    await expert_loaded(work)
    verdicts = await work.run_steps(judge_hand(*shared, people, only))
    return await work.run(hand_review, verdicts, names_in(shared[0]))
