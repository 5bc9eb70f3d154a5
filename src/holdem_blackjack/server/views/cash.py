"""A cash game's part of the views. See `KindViews`."""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType

from ...engine.table import Player
from ...model.rules import Rules
from ...protocol.http import RoomInfo
from ...protocol.settings import FlatCashSettings
from ...protocol.views import GameView, Person, WaitingView
from ...rooms.cash import between_hands, seating
from ...rooms.cash.state import CashRoom, Waiting
from ...rooms.state import Member, RoomTable
from .people import is_listed, person_view


def rules_in_force(room: CashRoom, table: RoomTable | None) -> Rules:
    return room.settings.rules


def settings(room: CashRoom, rules: Rules) -> tuple[FlatCashSettings, FlatCashSettings | None]:
    return room.settings.flat(), room.next_settings.flat() if room.next_settings else None


def why_no_deal(room: CashRoom, table: RoomTable | None, now: float) -> str | None:
    return between_hands.why_no_deal(room, now)


def players_shown(table: RoomTable) -> Sequence[Player]:
    return table.players


def is_sitting_out(member: Member, now: float) -> bool:
    return between_hands.is_dealt_out(member, now)


def people(room: CashRoom, table: RoomTable | None) -> list[Person]:
    seated, ledger = {player.name: player for player in room.table.players}, []
    for member in room.members.values():
        if is_listed(room, member):
            player = seated.get(member.id)
            person = person_view(member, player.seat if player else None)
            person.bought, person.cashed_out = member.bought, member.cashed_out
            person.stack, person.net = player.stack if player else 0, room.net_of(member)
            ledger.append(person)
    return ledger


def summary(room: CashRoom, version: int, now: float) -> UnsetType:
    return UNSET


def add_own_fields(
    view: GameView, room: CashRoom, table: RoomTable | None, member: Member, now: float
) -> None:
    view.you.buy_in = seating.buy_in_range(room, member)
    view.waiting_list = [_waiting_view(room, place, now) for place in room.waiting_list]


def _waiting_view(room: CashRoom, place: Waiting, now: float) -> WaitingView:
    member, until = room.members[place.member], place.held_until
    held_ms = None if until is None else max(0, round(1000 * (until - now)))
    return WaitingView(member.id, member.name, member.connected, held_ms)


def add_places(info: RoomInfo, room: CashRoom) -> None:
    info.players = len(room.table.players)
