"""What a command may expect of the room, so that a confirmation does what it showed or nothing."""

from typing import Any

from ..model.errors import Refused
from ..model.text import listed, quoted
from ..protocol.messages import Message
from .kind import Kind
from .state import Member, Room


def check(room: Room, kind: Kind[Any], sender: Member, sent: Message) -> None:
    member = room.members.get(getattr(sent, "member", sender.id), sender)
    facts = kind.facts(room, member)
    for name, expected in sent.expect.items():
        if name not in facts:
            known = listed(list(facts))
            raise Refused("bad_message", f"a message may expect {known}, not {quoted(name)}")
        if facts[name]() != expected:
            raise Refused("changed", "the game has moved on, so nothing was done; look again")
