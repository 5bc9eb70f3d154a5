"""The parts of a view that are about the room, and are the same for everyone at a table."""

from dataclasses import asdict

from msgspec import to_builtins

from ...model.rules import Rules
from ...narration.settings import house_rules_in_words, stakes_in_words
from ...rooms.cash import between_hands
from ...rooms.cash.state import CashRoom
from ...rooms.state import ChatLine, Member, Room, RoomTable
from ...rooms.tournament import dealing
from ...rooms.tournament.levels import rules_at
from ...rooms.tournament.plan import levels_of
from ...rooms.tournament.state import Tournament
from .table import Json


def room_json(room: Room, table: RoomTable | None, now: float) -> Json:
    is_playing = table is not None and table.live_hand is not None
    if isinstance(room, CashRoom):
        own = {
            "settings": to_builtins(room.settings.flat()),
            "next_settings": room.next_settings and to_builtins(room.next_settings.flat()),
            "waiting_for": None if is_playing else between_hands.why_no_deal(room, now),
        }
    else:
        assert isinstance(room, Tournament)
        rules = rules_in_force(room, table)
        own = {
            "settings": to_builtins(room.settings.brief(rules)),
            "next_settings": None,
            "waiting_for": None if is_playing else dealing.why_no_deal(room, table),
        }
    return {
        "status": room.status,
        "host": room.host,
        "absent_host": room.absent_host,
        "locked": room.locked,
        "ending": room.ending,
        "restored": room.restored and asdict(room.restored),
        "stakes": stakes_of(room, table),
        "house_rules": house_rules_in_words(room.settings.rules),
        **own,
    }


def stakes_of(room: Room, table: RoomTable | None = None) -> str:
    return stakes_in_words(rules_in_force(room, table))


def rules_in_force(room: Room, table: RoomTable | None = None) -> Rules:
    """A tournament's hand keeps the stakes that it was dealt at."""
    if not isinstance(room, Tournament):
        return room.settings.rules
    if table and table.hand and table.is_busy:
        return table.hand.rules
    return rules_at(room.settings.rules, room.level if room.has_started else levels_of(room)[0])


def people_json(room: Room, table: RoomTable | None) -> list[Json]:
    if isinstance(room, CashRoom):
        return [
            person_json(member, table) | _ledger_json(room, member)
            for member in room.members.values()
            if is_listed(room, member)
        ]
    members = dict.fromkeys([room.host, *(p.name for p in (table.players if table else ()))])
    return [person_json(room.members[member], table) for member in members]


def is_listed(room: Room, member: Member) -> bool:
    is_barred = member.removed or member.withdrawal == "barred"
    return (
        member.connected or member.has_played or is_barred or member.id in (room.host, room.owner)
    )


def person_json(member: Member, table: RoomTable | None) -> Json:
    player = table and table.seated(member.id)
    return {
        "member": member.id,
        "name": member.name,
        "bot": member.bot_label,
        "seat": player and player.seat,
        "connected": player is not None if member.bot else member.connected,
        "muted": member.muted,
        "removed": member.removed,
        "withdrawn": member.withdrawal == "barred",
    }


def _ledger_json(room: CashRoom, member: Member) -> Json:
    return {
        "bought": member.bought,
        "cashed_out": member.cashed_out,
        "stack": room.stack_of(member.id),
        "net": room.net_of(member),
    }


def chat_json(line: ChatLine) -> Json:
    return {"id": line.id, "member": line.member, "name": line.name, "text": line.text}
