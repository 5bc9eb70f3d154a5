"""Who holds each place in a club. The commands that add, move or merge places share these.

A place holds a name, a role and results. Hidden cards belong to the guest that they were dealt to,
so moving a place to another guest reveals none.
"""

from dataclasses import replace

from ..model.errors import Refused
from ..model.text import amount
from ..rooms.texts import MAX_NAME, clean_text, unique_name
from .machine import Step
from .state import MAX_MEMBERS, MAX_MEMBERS_EVER, ClubMember

_RANK = {"member": 0, "organiser": 1, "owner": 2}
_MOST_FORMER_GUESTS = 10


def add_member(step: Step, name: str, guest: str | None = None) -> ClubMember:
    """A name that is taken gets a number after it."""
    members = step.club.members
    if len(members) >= MAX_MEMBERS_EVER:
        reason = f"a club may have {amount(MAX_MEMBERS_EVER)} members, counting those who have gone"
        raise Refused("club_full", reason)
    name = _name_for_newcomer(step, clean_text("a name", name, MAX_NAME))
    member = ClubMember(f"m{len(members) + 1}", name, None, step.now)
    step.change(members=(*members, member))
    return give_place(step, member, guest) if guest else member


def bring_back(step: Step, member: ClubMember) -> ClubMember:
    if member.is_active:
        return member
    return step.change_member(member, name=_name_for_newcomer(step, member.name), status="active")


def _name_for_newcomer(step: Step, name: str) -> str:
    if len(step.club.roster) >= MAX_MEMBERS:
        raise Refused("club_full", f"a club may have {amount(MAX_MEMBERS)} members")
    return unique_name(name, [member.name for member in step.club.roster])


def give_place(step: Step, member: ClubMember, guest: str) -> ClubMember:
    """Whoever held it before no longer does, and the guest holds no other."""
    forget_guest(step, guest)
    member = step.club.member(member.id)
    former = (*member.former_guests, member.guest) if member.guest else member.former_guests
    return step.change_member(member, guest=guest, former_guests=former[-_MOST_FORMER_GUESTS:])


def forget_guest(step: Step, guest: str) -> None:
    step.change(requests=tuple(r for r in step.club.requests if r.guest != guest))
    if member := step.club.member_who_was(guest):
        former = tuple(other for other in member.former_guests if other != guest)
        holder = None if member.guest == guest else member.guest
        step.change_member(member, guest=holder, former_guests=former)


def merge_places(step: Step, spare: ClubMember, kept: ClubMember, guest: str | None) -> ClubMember:
    """`kept` keeps its id and name, takes the higher role, and is held by `guest`."""
    guests = (*kept.former_guests, *spare.former_guests, kept.guest, spare.guest)
    former = tuple(other for other in guests if other and other != guest)
    gone = replace(spare, guest=None, former_guests=(), role="member", status="merged")
    step.change_member(gone, merged_into=kept.id)
    for earlier in step.club.members:  # So that an id is never more than one merge from its member.
        if earlier.merged_into == spare.id:
            step.change_member(earlier, merged_into=kept.id)
    kept = step.change_member(
        kept,
        guest=guest,
        former_guests=former[-_MOST_FORMER_GUESTS:],
        role=max(kept.role, spare.role, key=_RANK.__getitem__),
        status="removed" if spare.status == "removed" and not kept.is_active else kept.status,
    )
    return bring_back(step, kept) if spare.is_active else kept


def check_outranks(sender: ClubMember, member: ClubMember) -> None:
    """Organisers act on members, and the owner on organisers. Nobody acts on the owner."""
    if member.role == "owner":
        raise Refused("is_owner", f"{member.name} owns the club, and must hand it over first")
    if _RANK[sender.role] <= _RANK[member.role]:
        if sender.organises:
            raise Refused("not_owner", "only the club's owner can do that to an organiser")
        raise Refused("not_organiser", "only an organiser can do that")


def require_device(member: ClubMember) -> None:
    if member.guest is None:
        raise Refused("no_device", f"{member.name} must join on a device of their own first")
