"""Keeping the roster: names, roles, duplicates and departures. A repeated command does nothing."""

from dataclasses import dataclass

from ..model.errors import Refused, bad_setting
from ..protocol.clubs.roster import ClubRole
from ..rooms.texts import MAX_NAME, clean_text
from .machine import Command, Step
from .places import add_member, check_outranks, merge_places, require_device
from .state import Club, ClubMember, name_taken


def _free_name(club: Club, typed: str, own: ClubMember | None = None) -> str:
    name = clean_text("a name", typed, MAX_NAME)
    if other := club.namesake(name, but=own):
        raise name_taken(other)
    return name


@dataclass(frozen=True)
class AddName(Command[ClubMember]):
    """For someone who has no device, or has yet to join."""

    name: str

    def run(self, step: Step) -> ClubMember:
        member = add_member(step, _free_name(step.club, self.name))
        step.note(f"added {member.name}")
        return member


@dataclass(frozen=True)
class RenameMember(Command[None]):
    """Anyone may rename themselves."""

    SENDER = "member"
    member: str
    name: str

    def run(self, step: Step) -> None:
        member = step.club.active_member(self.member)
        is_own = member == step.sender
        if not is_own:
            check_outranks(step.sender, member)
        if (name := _free_name(step.club, self.name, member)) != member.name:
            step.note(f"is now called {name}" if is_own else f"renamed {member.name} to {name}")
            step.change_member(member, name=name)


@dataclass(frozen=True)
class SetRole(Command[None]):
    """Making another member the owner leaves the sender an organiser."""

    SENDER = "owner"
    member: str
    role: ClubRole

    def run(self, step: Step) -> None:
        member = step.club.active_member(self.member)
        if member.role == self.role:
            return
        check_outranks(step.sender, member)
        if self.role != "member":
            require_device(member)
        deeds = {
            "owner": f"handed the club over to {member.name}",
            "organiser": f"made {member.name} an organiser",
            "member": f"took the organiser's role from {member.name}",
        }
        step.note(deeds[self.role])
        if self.role == "owner":
            step.change_member(step.sender, role="organiser")
        step.change_member(member, role=self.role)


@dataclass(frozen=True)
class RemoveMember(Command[None]):
    """Their results stay in the standings."""

    member: str

    def run(self, step: Step) -> None:
        member = step.club.member(self.member)
        if member.id == self.member and member.status != "removed":
            check_outranks(step.sender, member)
            step.note(f"removed {member.name}")
            step.change_member(member, status="removed", role="member")


@dataclass(frozen=True)
class Leave(Command[None]):
    SENDER = "member"

    def run(self, step: Step) -> None:
        if step.sender.role == "owner":
            raise Refused("is_owner", "hand the club over to another member first, or delete it")
        step.change_member(step.sender, status="left", role="member")


@dataclass(frozen=True)
class MergeMembers(Command[None]):
    """Two members, present or past, are one person. `into` keeps its name and id."""

    duplicate: str
    into: str
    keep_own_device: bool = False
    """If both have a device, the duplicate's is kept unless this is set."""

    def run(self, step: Step) -> None:
        if self.duplicate == self.into:
            raise bad_setting("choose two different members")
        spare, kept = step.club.member(self.duplicate), step.club.member(self.into)
        if spare == kept:
            return
        check_outranks(step.sender, spare)
        holder = self._holder(spare, kept)
        if holder.guest != kept.guest:
            if kept.role == "owner":
                raise Refused("is_owner", "a merge cannot give the owner's place to another device")
            check_outranks(step.sender, kept)
        moved = f", and kept {holder.name}'s device" if spare.guest and kept.guest else ""
        step.note(f"merged {spare.name} into {kept.name}{moved}")
        merge_places(step, spare, kept, holder.guest)

    def _holder(self, spare: ClubMember, kept: ClubMember) -> ClubMember:
        """A merge never lets the device of someone who has gone back in."""
        both = (kept, spare) if self.keep_own_device else (spare, kept)
        return max(both, key=lambda member: (member.is_active, member.guest is not None))
