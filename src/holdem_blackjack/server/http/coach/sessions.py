"""A person's sessions: the rooms that they played in, and the files that they upload."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import msgspec
from fastapi import Query
from msgspec import Struct

from ....coach.heroes import deals_in
from ....coach.stats.results import stored_result_bb
from ....model.errors import Refused
from ....model.scores import score
from ....model.text import counted, quoted
from ....narration.cards import final_total
from ....store.people.history import OwnHand, Session, SessionKind, Upload
from ....store.rooms.deleting import delete_if_alone
from ...background import Steps, in_steps
from ...limits import LAST_HAND
from ...services import Services
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .common import Done, find_session, rival_bots
from .reviews import ReviewSummary, review_summary
from .uploads import place_of

router = new_router("/api/coach")

_SESSIONS_LISTED, _HANDS_LISTED = 500, 1000


class SessionView(Struct):
    """A room that you played in, an upload, or a game that you brought back from an export."""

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
    bots: list[str | None]
    """The shipped bots among your rivals in those hands, and null if any rival was not one."""
    people: str
    """How those others are taken to play."""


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
    return await work.run_steps(session_detail(services, guest.id, session_id, before))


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
    return await work.run_steps(session_detail(services, guest.id, session_id))


@router.delete("/sessions/{session_id}")
async def forget_session(
    services: AppServices, guest: Caller, work: Background, session_id: str
) -> Done:
    def forget() -> Steps[None]:
        find_session(services, guest.id, session_id)
        yield from forget_sessions(services, guest.id, [session_id])

    await work.complete(forget())
    await close_if_deleted(services, [session_id])
    return Done()


def forget_sessions(services: Services, guest: str, session_ids: Iterable[str]) -> Steps[None]:
    """One at a time, since on SQLite every table's commit waits for the transaction in progress."""
    for session_id in session_ids:
        delete_if_alone(services.database, guest, session_id)
        services.history.forget(guest, session_id)
        yield


async def close_if_deleted(services: Services, room_ids: Iterable[str]) -> None:
    """At once, on this node. Any other finds out when it next reads or writes the room."""
    for room_id in room_ids:
        with suppress(Refused):
            await services.reload_rooms([room_id])


def session_view(session: Session) -> SessionView:
    return SessionView(session.id, session.kind, session.name, session.hands, session.updated_at)


def session_detail(
    services: Services, guest: str, session_id: str, before: int | None = None
) -> Steps[SessionDetail]:
    session = find_session(services, guest, session_id)
    people, upload = services.practice.progress(guest).people, session.upload
    hands, bots = [], set[str | None]()
    for hand in services.history.hands(guest, session_id, _HANDS_LISTED + 1, before):
        hands.append(_listed_hand(hand, people))
        bots.update(rival_bots(hand))
        yield
    return SessionDetail(
        **msgspec.structs.asdict(session_view(session)),
        player=upload.player if upload else None,
        players=list(upload.players) if upload else [],
        problems=_problems_of(upload, session.hands) if upload else [],
        hand_list=hands[-_HANDS_LISTED:],
        more=len(hands) > _HANDS_LISTED,
        bots=sorted(bots, key=str),
        people=people,
    )


def _problems_of(upload: Upload, listed: int) -> list[str]:
    if upload.hands <= listed:
        return list(upload.problems)
    others = counted(upload.hands - listed, "hand")
    return [f"{upload.player}’s cards are not given in {others}.", *upload.problems]


def _listed_hand(hand: OwnHand, people: str) -> ListedHand:
    record, player = hand.record, hand.player
    cards = [deal.card for deal in deals_in(record) if deal.player == player and deal.card]
    return ListedHand(
        number=hand.number,
        cards=[str(card) for card in cards],
        total=final_total(score(cards, record.rules.charlie)),
        players=len(record.starting_stacks),
        net_bb=stored_result_bb(record, player),
        review=review_summary(hand, people),
    )
