"""What a command may expect of the room, so that a confirmation does what it showed or nothing."""

from collections.abc import Callable, Mapping

from ..model.errors import Refused
from ..model.text import listed, quoted
from ..protocol.messages import Message
from .cash.state import CashRoom
from .state import Member, Room
from .tournament import finish, places
from .tournament.state import Tournament


def check(room: Room, sender: Member, sent: Message) -> None:
    member = room.members.get(getattr(sent, "member", sender.id), sender)
    facts = _facts(room, member)
    for name, expected in sent.expect.items():
        if name not in facts:
            known = listed(list(facts))
            raise Refused("bad_message", f"a message may expect {known}, not {quoted(name)}")
        if facts[name]() != expected:
            raise Refused("changed", "the game has moved on, so nothing was done; look again")


def _facts(room: Room, member: Member) -> Mapping[str, Callable[[], object]]:
    if isinstance(room, CashRoom):
        return {
            "hand": lambda: room.table.hand_number if room.table.live_hand else None,
            "stack": lambda: room.stack_of(member.id),
        }
    assert isinstance(room, Tournament)
    return {
        "started": lambda: room.has_started,
        "entries": lambda: len(room.entries),
        "level": lambda: room.level_index + 1,
        "on_break": lambda: room.on_break,
        "no_shows": lambda: sorted(absent.id for absent in places.no_shows(room)),
        "no_show": lambda: places.is_no_show(room, member),
        "standings": lambda: finish.standings_digest(room),
    }
