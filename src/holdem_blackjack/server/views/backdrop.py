"""What stays the same from one turn of a hand to the next, kept so that it is written once."""

from ...engine.view import View
from ...narration.story import last_actions
from ...rooms.cash.between_hands import is_dealt_out
from ...rooms.cash.state import CashRoom
from ...rooms.state import Member, Room, RoomTable
from .outlook import Outlook
from .room import chat_json, people_json, person_json, room_json
from .table import Json, player_json, seat_in_play, seats_json
from .written import Written, written


class Backdrop:
    def __init__(self, room: Room, table: RoomTable | None, now: float) -> None:
        self._basis = _basis(room, table, now)
        lineup = table.lineup if table else ()
        self.names, self.seat_numbers = [d.name for d in lineup], [d.seat for d in lineup]
        self.room = written(room_json(room, table, now))
        self.chat = written([chat_json(line) for line in room.chat])
        self._people = people_json(room, table)
        self._written_people = written(self._people)
        self._bare_seats = seats_json(room, table, now) if table else []
        self._seats = self._bare_seats.copy()
        self._written_seats = list(map(written, self._seats))
        self._drawn_from: list[object] = [None] * len(lineup)
        self._outlooks: dict[str, Outlook] = {}

    def fits(self, room: Room, table: RoomTable | None, now: float) -> bool:
        return self._basis is not None and self._basis == _basis(room, table, now)

    def seats(
        self, table: RoomTable | None, public: View | None
    ) -> tuple[list[Json | None], list[Written]]:
        """As a spectator sees them. Only those that have changed are made again."""
        if table and public:
            moves = last_actions(public.history)
            for index, player in enumerate(public.players):
                if (source := (player, moves.get(index))) != self._drawn_from[index]:
                    self._drawn_from[index] = source
                    self._draw(table, index, player_json(public, index, moves.get(index)))
        return self._seats.copy(), self._written_seats.copy()

    def _draw(self, table: RoomTable, index: int, player: Json) -> None:
        dealt = table.lineup[index]
        bare = self._bare_seats[dealt.seat] if dealt.seat < len(self._bare_seats) else None
        if bare and bare["member"] == dealt.member:
            seat = self._seats[dealt.seat] = seat_in_play(bare, player, table)
            self._written_seats[dealt.seat] = written(seat)

    def outlook(self, room: Room, table: RoomTable | None, member: Member, now: float) -> Outlook:
        outlook = self._outlooks.get(member.id)
        if outlook is None or outlook.member is not member:
            people = self._written_people
            if type(room) is not CashRoom and all(p["member"] != member.id for p in self._people):
                people = written([*self._people, person_json(member, table)])
            outlook = Outlook(room, table, member, self._bare_seats, people, now)
            self._outlooks[member.id] = outlook
        return outlook


def _basis(room: Room, table: RoomTable | None, now: float) -> tuple[object, ...] | None:
    """Everything that a backdrop is made from during a hand. Between hands, none is used twice."""
    if table is None or not (dealt_in := table.seating.dealt_in):
        return None
    members, players = room.members, table.seating.players
    if isinstance(room, CashRoom):
        idle = [is_dealt_out(members[p.name], now) for p in players if p.name not in dealt_in]
        own: object = (members, room.next_settings, idle)
    else:
        own = (members[room.host], [members[player.name] for player in players])
    head = (room.settings, room.status, room.host, room.locked, room.ending, room.chat)
    return (table.hand_number, table.seating, table.lineup, head, own)
