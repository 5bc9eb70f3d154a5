"""The parts of a table's states that stay the same from one turn of a hand to the next."""

from dataclasses import dataclass

from orjson import Fragment

from ...rooms.cash.between_hands import is_dealt_out
from ...rooms.cash.state import CashRoom
from ...rooms.state import Member, Room, RoomTable
from ...store.compact import compact_json
from .own import you_json
from .room import chat_json, people_json, person_json, room_json
from .table import Json, seat_json, seats_json


def written(value: object) -> Fragment:
    """As JSON, which any number of messages can then take in as it is."""
    return Fragment(compact_json(value))


@dataclass(slots=True)
class Outlook:
    """One viewer's part of a backdrop."""

    member: Member
    player: int | None
    """Their number in the hand."""
    you: Json
    people: Fragment
    own_seat: Json | None
    """Their new seat, while the others still see whoever just went out from it."""


class Backdrop:
    """It holds no card."""

    def __init__(self, room: Room, table: RoomTable | None, now: float) -> None:
        self._basis = _basis(room, table, now)
        self._outlooks: dict[str, Outlook] = {}
        self.names = [dealt.name for dealt in table.lineup] if table else []
        self.seat_numbers = [dealt.seat for dealt in table.lineup] if table else []
        self.seats = seats_json(room, table, now) if table else []
        self.room = written(room_json(room, table, now))
        self.chat = written([chat_json(line) for line in room.chat])
        self._people = people_json(room, table)
        self._written_people = written(self._people)

    def fits(self, room: Room, table: RoomTable | None, now: float) -> bool:
        return self._basis is not None and self._basis == _basis(room, table, now)

    def outlook(self, room: Room, table: RoomTable | None, member: Member, now: float) -> Outlook:
        outlook = self._outlooks.get(member.id)
        if outlook is None or outlook.member is not member:
            outlook = self._outlooks[member.id] = self._new_outlook(room, table, member, now)
        return outlook

    def _new_outlook(
        self, room: Room, table: RoomTable | None, member: Member, now: float
    ) -> Outlook:
        people, own_seat = self._written_people, None
        if not isinstance(room, CashRoom) and all(p["member"] != member.id for p in self._people):
            people = written([*self._people, person_json(member, table)])
        shown = [seat and seat["member"] for seat in self.seats]
        seat = shown.index(member.id) if member.id in shown else None
        if table and seat is None and (seated := table.seated(member.id)):
            seat, own_seat = seated.seat, seat_json(room, table, seated, now)
        player = table.player_in_hand(member) if table and table.hand else None
        return Outlook(member, player, you_json(room, table, member, seat), people, own_seat)


def _basis(room: Room, table: RoomTable | None, now: float) -> tuple[object, ...] | None:
    """Everything that a backdrop is made from during a hand. Between hands, none is used twice."""
    if table is None or not (dealt_in := table.seating.dealt_in):
        return None
    members = room.members
    if isinstance(room, CashRoom):
        idle = [members[p.name] for p in table.players if p.name not in dealt_in]
        own: object = (members, room.next_settings, [is_dealt_out(m, now) for m in idle])
    else:
        own = (members[room.host], [members[player.name] for player in table.players])
    head = (room.settings, room.status, room.host, room.locked, room.ending, room.chat)
    return (table.hand_number, table.seating, table.lineup, head, own)
