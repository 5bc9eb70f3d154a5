"""What only the server does to a club. No request can send these commands."""

from dataclasses import dataclass, replace

from ..model.errors import Refused
from .machine import Command, Step
from .places import forget_guest, give_place, merge_places

_OPERATOR = "Someone at the server's terminal"


@dataclass(frozen=True)
class RestoreOwner(Command[None]):
    SENDER = "server"
    guest: str

    def run(self, step: Step) -> None:
        owner = give_place(step, step.club.owner, self.guest)
        step.log.append(f"{_OPERATOR} gave {owner.name}'s place as owner to a new device.")


@dataclass(frozen=True)
class AppointOwner(Command[None]):
    """For a club whose owner has gone. The old owner stays as a member."""

    SENDER = "server"
    member: str

    def run(self, step: Step) -> None:
        member, owner = step.club.active_member(self.member), step.club.owner
        if member.guest is None:
            raise Refused("no_device", f"{member.name} must join on a device of their own first")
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
        is_waiting = request and not step.club.member_of(self.new)
        own = (replace(request, guest=self.new),) if request and is_waiting else ()
        step.change(requests=(*others, *own))
