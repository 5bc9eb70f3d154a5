"""A room's past: its hands, its log, and its ledger or results."""

from fastapi import Response

from ....model.errors import Refused
from ....protocol.http import LogPage
from ....rooms.cash.state import THE_TABLE, CashRoom
from ....rooms.tournament.state import Tournament
from ....store.documents.hands import stored_hand
from ...admission import admission_of
from ...background import Steps, in_steps
from ...limits import LAST_HAND
from .. import exports as downloads
from ..heavy_work import Background, Download
from ..routing import AppServices, Caller, new_router, readable_room, saved_as

router = new_router("/api/v1/rooms/{room_id}")

_HANDS_PER_PAGE = 10


@router.get("/hands")
async def download_hands(
    services: AppServices, guest: Caller, work: Background, room_id: str, mine: bool = False
) -> Response:
    # Someone who was removed may still fetch the hands that they played.
    room = (await services.room_actor(room_id)).room
    refusal = (await admission_of(services, room, guest.id)).refusal
    if refusal and room.member_of(guest.id) is None:
        raise refusal
    own_only, with_table = mine or refusal is not None, isinstance(room, Tournament)
    records = downloads.hand_records(services.rooms, room_id, guest.id, own_only, with_table)
    return Download(work, records, "text/plain", saved_as("hands.hbj"))


@router.get("/log")
async def hand_log(
    services: AppServices,
    guest: Caller,
    work: Background,
    room_id: str,
    before: int = LAST_HAND,
    table: int = THE_TABLE,
) -> LogPage:
    room = await readable_room(services, room_id, guest)
    hands = []
    if (present := room.tables.get(table)) and present.hand and present.hand_number < before:
        hands.append(stored_hand(present))
    older_than = max(0, hands[0].number if hands else min(before, LAST_HAND))

    def page() -> Steps[LogPage]:
        where = max(0, min(table, LAST_HAND))
        hands.extend(services.rooms.hands_before(room_id, where, older_than, _HANDS_PER_PAGE + 1))
        told = (downloads.hand_in_words(hand, guest.id) for hand in hands[:_HANDS_PER_PAGE])
        return LogPage((yield from in_steps(told)), more=len(hands) > _HANDS_PER_PAGE)

    return await work.run_steps(page())


@router.get("/ledger.csv")
async def download_ledger(
    services: AppServices, guest: Caller, work: Background, room_id: str
) -> Response:
    if not isinstance(room := await readable_room(services, room_id, guest), CashRoom):
        raise Refused("wrong_kind", "a tournament has no ledger; ask for results.csv")
    ledger = await work.run(downloads.ledger_csv, room)
    return Response(ledger, media_type="text/csv", headers=saved_as("ledger.csv"))


@router.get("/results.csv")
async def download_results(
    services: AppServices, guest: Caller, work: Background, room_id: str
) -> Response:
    if not isinstance(room := await readable_room(services, room_id, guest), Tournament):
        raise Refused("wrong_kind", "this is a cash game, not a tournament")
    results = await work.run(downloads.results_csv, room)
    return Response(results, media_type="text/csv", headers=saved_as("results.csv"))
