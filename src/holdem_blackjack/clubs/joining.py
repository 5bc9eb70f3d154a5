"""Founding a club, and how people come into it."""

from dataclasses import dataclass
from typing import Literal

from ..model.errors import Refused
from ..rooms.texts import MAX_NAME, MAX_ROOM_NAME, clean_text, is_secret
from .machine import Command, Step
from .places import add_member, bring_back, check_outranks, give_place
from .state import MAX_REQUESTS, Club, ClubMember, JoinRequest, name_taken, no_such_club


def found(club_id: str, code: str, name: str, guest: str, owner_name: str, now: float) -> Club:
    owner = ClubMember("m1", clean_text("a name", owner_name, MAX_NAME), guest, now, "owner")
    return Club(club_id, clean_text("a club's name", name, MAX_ROOM_NAME), code, now, (owner,))


def check_link(club: Club, guest: str | None, code: str) -> None:
    """A member needs no code, so an old link still leads them to the club."""
    if not (is_secret(code, club.code) or club.member_of(guest)):
        raise no_such_club()


def must_ask(club: Club, guest: str | None) -> bool:
    """Someone who was removed needs an organiser's approval in any club."""
    place = _own_place(club, guest)
    return club.needs_approval or (place is not None and place.status == "removed")


def _own_place(club: Club, guest: str | None) -> ClubMember | None:
    member = club.member_who_was(guest)
    return member if member and member.guest == guest else None


@dataclass(frozen=True)
class Join(Command[None]):
    SENDER = "anyone"
    code: str
    name: str
    request_code: int = 0
    """Random. It is used only if they must wait for an organiser."""
    is_a: Literal["newcomer", "member"] | None = None
    """With None, a name that a member has is refused, so that the person can say which."""

    def run(self, step: Step) -> None:
        club, guest = step.club, step.guest
        check_link(club, guest, self.code)
        if guest is None or club.member_of(guest):
            return
        name = clean_text("a name", self.name, MAX_NAME)
        if self.is_a == "member" or must_ask(club, guest):
            self._ask(step, guest, name)
        elif not self.is_a and not _own_place(club, guest) and (namesake := club.namesake(name)):
            raise name_taken(namesake)
        else:
            _let_in(step, guest, name)

    def _ask(self, step: Step, guest: str, name: str) -> None:
        club, is_returning = step.club, self.is_a == "member"
        earlier = club.request_of(guest)
        if earlier and (earlier.name, earlier.is_returning) == (name, is_returning):
            return
        others = tuple(request for request in club.requests if request is not earlier)
        if len(others) >= MAX_REQUESTS:
            reason = f"{MAX_REQUESTS} people are waiting already; ask an organiser to answer them"
            raise Refused("too_many_requests", reason)
        # A changed request has a new id, so an organiser never approves what they did not see.
        number = club.requests_made + 1
        request = JoinRequest(f"r{number}", guest, name, step.now, self.request_code, is_returning)
        step.change(requests=(*others, request), requests_made=number)


def _let_in(step: Step, guest: str, name: str) -> ClubMember:
    """Someone who comes back on the same device has their results again."""
    if place := _own_place(step.club, guest):
        return give_place(step, bring_back(step, step.change_member(place, name=name)), guest)
    return add_member(step, name, guest)


def _request(club: Club, request_id: str) -> JoinRequest:
    for request in club.requests:
        if request.id == request_id:
            return request
    raise Refused("no_such_request", "that request has been answered or withdrawn")


@dataclass(frozen=True)
class Approve(Command[None]):
    request: str

    def run(self, step: Step) -> None:
        request = _request(step.club, self.request)
        step.note(f"let {_let_in(step, request.guest, request.name).name} in")


@dataclass(frozen=True)
class GivePlaceBack(Command[None]):
    """The person who made the request is that member, present or past, on a new device."""

    request: str
    member: str

    def run(self, step: Step) -> None:
        request, member = _request(step.club, self.request), step.club.member(self.member)
        if member.role == "owner":
            reason = "the owner's place can be restored only at the server's terminal"
            raise Refused("is_owner", reason)
        check_outranks(step.sender, member)
        member = give_place(step, bring_back(step, member), request.guest)
        step.note(f"gave {member.name}'s place and results to a new device")


@dataclass(frozen=True)
class Decline(Command[None]):
    request: str

    def run(self, step: Step) -> None:
        step.change(requests=tuple(r for r in step.club.requests if r.id != self.request))


@dataclass(frozen=True)
class WithdrawRequest(Command[None]):
    SENDER = "anyone"

    def run(self, step: Step) -> None:
        step.change(requests=tuple(r for r in step.club.requests if r.guest != step.guest))
