"""What only the server does to a club. No request can send these commands."""

from dataclasses import dataclass, replace

from ..model.errors import Refused
from .machine import Command, Step
from .places import forget_guest, give_place, merge_places, require_device
from .schedule.feeds import move_feeds

_OPERATOR = "Someone at the server's terminal"


@dataclass(frozen=True)
class RestoreOwner(Command[None]):
    SENDER = "server"
    member: str
    """Who owned the club when the link was made."""
    guest: str

    def run(self, step: Step) -> None:
        if step.club.member(self.member) != step.club.owner:
            raise Refused("bad_link", "the club has had a new owner since this link was made")
        owner = give_place(step, step.club.owner, self.guest)
        step.log.append(f"{_OPERATOR} gave {owner.name}'s place as owner to a new device.")


@dataclass(frozen=True)
class AppointOwner(Command[None]):
    """For a club whose owner has gone. The old owner stays as a member."""

    SENDER = "server"
    member: str

    def run(self, step: Step) -> None:
        member, owner = step.club.active_member(self.member), step.club.owner
        require_device(member)
        if member != owner:
            step.change_member(owner, role="member")
            step.change_member(member, role="owner")
            step.log.append(f"{_OPERATOR} made {member.name} the owner, in place of {owner.name}.")


@dataclass(frozen=True)
class MergeGuests(Command[None]):
    """One person has shown that they are both guests, and goes on as `new`."""

    SENDER = "server"
    old: str
    new: str

    def run(self, step: Step) -> None:
        club, both = step.club, (self.old, self.new)
        held = [member for member in club.members if member.guest in both]
        if len(held) == 2:
            kept, spare = held
            merge_places(step, spare, kept, self.new)
            step.log.append(f"{spare.name} and {kept.name} were one person, and are now merged.")
        elif held:
            give_place(step, held[0], self.new)
        elif (once := club.member_who_was(self.old)) and not club.member_who_was(self.new):
            step.change_member(once, former_guests=(*once.former_guests, self.new))
        request = club.request_of(self.new) or club.request_of(self.old)
        others = tuple(other for other in club.requests if other.guest not in both)
        forget_guest(step, self.old)
        if any(member.guest == self.old and member.is_active for member in held):
            move_feeds(step, self.old, self.new)
        is_waiting = request and not step.club.member_of(self.new)
        own = (replace(request, guest=self.new),) if request and is_waiting else ()
        step.change(requests=(*others, *own))
