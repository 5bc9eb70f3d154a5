"""A person's sessions: the rooms that they played in, and the files that they upload."""

from dataclasses import replace
from typing import Annotated

import msgspec
from fastapi import Query, Request
from msgspec import Struct

from ....coach.heroes import deals_in
from ....coach.stats.results import result_bb
from ....model.errors import NotationError, Refused
from ....model.scores import score
from ....model.text import counted, printable, quoted
from ....narration.cards import final_total
from ....store.people.history import OwnHand, Session, SessionKind, Upload
from ... import limits
from ...background import Steps, in_steps
from ...errors import too_fast
from ...limits import LAST_HAND
from ...services import Services
from ..guards import address_of
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .common import Done, find_session
from .reviews import ReviewSummary, review_summary
from .uploads import place_of, read_upload

router = new_router("/api/coach")

_SESSIONS_LISTED, _HANDS_LISTED = 500, 1000
_LONGEST_NAME = 60


class SessionView(Struct):
    """A room that you played in, or an upload."""

    id: str
    """A room's session has the room's id."""
    kind: SessionKind
    name: str
    hands: int
    updated_at: int
    """In Unix seconds."""


class SessionList(Struct):
    sessions: list[SessionView]
    """The latest first."""


class ListedHand(Struct):
    number: int
    cards: list[str]
    """Your own, in record notation."""
    total: str
    players: int
    net_bb: float | None
    """Null for an upload that stops while you are still in."""
    review: ReviewSummary | None
    """Null until the hand has been reviewed once."""


class SessionDetail(SessionView):
    player: str | None
    """For an upload: whose hands are reviewed."""
    players: list[str]
    """For an upload: everyone whose cards it gives."""
    problems: list[str]
    """For an upload: a sentence on each hand that was left out."""
    hand_list: list[ListedHand] = msgspec.field(name="list")
    """The latest 1,000, oldest first; ask with `?before=NUMBER` for older ones."""
    more: bool


class PlayerChoice(Struct):
    player: str


@router.get("/sessions")
async def list_sessions(services: AppServices, guest: Caller, work: Background) -> SessionList:
    sessions = await work.run(services.history.sessions, guest.id, _SESSIONS_LISTED)
    return SessionList([session_view(session) for session in sessions])


@router.get("/sessions/{session_id}")
async def describe_session(
    services: AppServices,
    guest: Caller,
    work: Background,
    session_id: str,
    before: Annotated[int | None, Query(ge=0, le=LAST_HAND)] = None,
) -> SessionDetail:
    return await work.run_steps(_session_detail(services, guest.id, session_id, before))


@router.post("/uploads")
async def upload_hands(
    services: AppServices, guest: Caller, work: Background, request: Request, name: str = ""
) -> SessionDetail:
    if not services.new_uploads.spend(address_of(request)):
        raise too_fast("uploads from your address")
    data = bytearray()
    async for block in request.stream():
        data += block
        if len(data) > limits.UPLOAD_BYTES:
            megabytes = limits.UPLOAD_BYTES >> 20
            raise NotationError("too_large", f"an upload may be at most {megabytes} MB; split it")
    name = printable(name.strip()[:_LONGEST_NAME]) or "Pasted hands"
    upload, hands = await work.run_steps(read_upload(bytes(data), name, guest.name))
    now = services.node.now()
    session_id = await work.run(services.history.add_upload, guest.id, upload, hands, now)
    return await work.run_steps(_session_detail(services, guest.id, session_id))


@router.patch("/sessions/{session_id}")
async def choose_player(
    services: AppServices, guest: Caller, work: Background, session_id: str, body: PlayerChoice
) -> SessionDetail:
    session = await work.run(find_session, services, guest.id, session_id)
    upload, who = session.upload, body.player
    if upload is None or who not in upload.players:
        raise Refused("no_such_player", f"these hands do not give the cards of {quoted(who)}")

    def change() -> Steps[None]:
        records = services.history.every_record(guest.id, session_id)
        places = dict((yield from in_steps((n, place_of(record, who)) for n, record in records)))
        services.history.change_player(guest.id, session_id, replace(upload, player=who), places)

    await work.run_steps(change())
    return await work.run_steps(_session_detail(services, guest.id, session_id))


@router.delete("/sessions/{session_id}")
async def forget_session(
    services: AppServices, guest: Caller, work: Background, session_id: str
) -> Done:
    def forget() -> Steps[None]:
        find_session(services, guest.id, session_id)
        yield
        services.history.forget(guest.id, session_id)

    await work.complete(forget())
    return Done()


def session_view(session: Session) -> SessionView:
    return SessionView(session.id, session.kind, session.name, session.hands, session.updated_at)


def _session_detail(
    services: Services, guest: str, session_id: str, before: int | None = None
) -> Steps[SessionDetail]:
    session = find_session(services, guest, session_id)
    latest = services.history.hands(guest, session_id, _HANDS_LISTED + 1, before)
    hands, upload = (yield from in_steps(map(_listed_hand, latest))), session.upload
    return SessionDetail(
        **msgspec.structs.asdict(session_view(session)),
        player=upload.player if upload else None,
        players=list(upload.players) if upload else [],
        problems=_problems_of(upload, session.hands) if upload else [],
        hand_list=hands[-_HANDS_LISTED:],
        more=len(hands) > _HANDS_LISTED,
    )


def _problems_of(upload: Upload, listed: int) -> list[str]:
    if upload.hands <= listed:
        return list(upload.problems)
    others = counted(upload.hands - listed, "hand")
    return [f"{upload.player}’s cards are not given in {others}.", *upload.problems]


def _listed_hand(hand: OwnHand) -> ListedHand:
    record, player = hand.record, hand.player
    cards = [deal.card for deal in deals_in(record) if deal.player == player and deal.card]
    return ListedHand(
        number=hand.number,
        cards=[str(card) for card in cards],
        total=final_total(score(cards, record.rules.charlie)),
        players=len(record.starting_stacks),
        net_bb=result_bb(record, player),
        review=review_summary(hand),
    )
