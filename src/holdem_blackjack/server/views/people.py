"""Who is listed in a room, and how."""

from ...protocol.views import Person
from ...rooms.state import Member, Room


def is_listed(room: Room, member: Member) -> bool:
    is_barred = member.removed or member.withdrawal == "barred"
    return member.has_played or member.connected or is_barred or room.is_host_or_owner(member)


def person_view(member: Member, seat: int | None) -> Person:
    return Person(
        member=member.id,
        name=member.name,
        bot=member.bot_label,
        seat=seat,
        connected=seat is not None if member.bot else member.connected,
        muted=member.muted,
        removed=member.removed,
        withdrawn=member.withdrawal == "barred",
    )
