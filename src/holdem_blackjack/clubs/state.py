"""A club, and the people in it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from ..model.errors import Refused
from ..protocol.clubs.roster import ClubRole
from ..rooms.texts import same_name
from .schedule.state import Calendar, GameSettings
from .seasons.state import Season

MAX_MEMBERS = 500
MAX_MEMBERS_EVER = 2000
"""Counting those who have gone, whose ids stay in the results."""
MAX_REQUESTS = 50
MAX_CLUBS = 50
"""That one person may be in, or be waiting to join."""

GuestStatus = Literal["member", "waiting", "past"]


@dataclass(frozen=True)
class ClubMember:
    id: str
    """Such as "m1". It is never reused."""
    name: str
    guest: str | None
    """None for someone whose name an organiser typed in."""
    joined_at: float
    role: ClubRole = "member"
    status: Literal["active", "left", "removed", "merged"] = "active"
    merged_into: str | None = None
    former_guests: tuple[str, ...] = ()
    """They have no rights. They only say whose results a past game holds."""

    @property
    def is_active(self) -> bool:
        return self.status == "active"

    @property
    def organises(self) -> bool:
        return self.is_active and self.role != "member"


@dataclass(frozen=True)
class JoinRequest:
    id: str
    guest: str
    name: str
    at: float
    code: int
    """Shown to the person and to the organisers, who can ask for it to know who is asking."""
    is_returning: bool
    """They say that they are the member of that name, on a new device."""


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    code: str
    """The secret part of the club's link."""
    created_at: float
    members: tuple[ClubMember, ...]
    """Everyone who has ever been one, in the order of their ids."""
    needs_approval: bool = False
    requests: tuple[JoinRequest, ...] = ()
    requests_made: int = 0
    house_notes: tuple[str, ...] = ()
    """Its own rules, for the rule sheet."""
    seasons: tuple[Season, ...] = (Season(),)
    usual: GameSettings = field(default_factory=GameSettings)
    calendar: Calendar = field(default_factory=Calendar)

    @cached_property
    def roster(self) -> tuple[ClubMember, ...]:
        """The present members."""
        return tuple(member for member in self.members if member.is_active)

    @cached_property
    def _by_id(self) -> dict[str, ClubMember]:
        return {member.id: member for member in self.members}

    @cached_property
    def _by_guest(self) -> dict[str, ClubMember]:
        former = {guest: member for member in self.members for guest in member.former_guests}
        return former | {member.guest: member for member in self.members if member.guest}

    @property
    def owner(self) -> ClubMember:
        return next(member for member in self.roster if member.role == "owner")

    def member(self, member_id: str) -> ClubMember:
        """Present or past. An id that was merged gives the member whom it was merged into."""
        if (member := self._by_id.get(member_id)) is None:
            raise no_such_member()
        return self._by_id[member.merged_into] if member.merged_into else member

    def ids_of(self, member: ClubMember) -> tuple[str, ...]:
        """Their own, and then any that were merged into it."""
        return member.id, *(old for old, new in self.merges.items() if new == member.id)

    def active_member(self, member_id: str) -> ClubMember:
        if (member := self._by_id.get(member_id)) is None or not member.is_active:
            raise no_such_member()
        return member

    def namesake(self, name: str, but: ClubMember | None = None) -> ClubMember | None:
        """The present member whose name a reader could take this one for."""
        return next((m for m in self.roster if m != but and same_name(m.name, name)), None)

    def member_of(self, guest: str | None) -> ClubMember | None:
        """The present member that this guest is. Every right follows from this."""
        member = self.member_who_was(guest)
        return member if member and member.is_active and member.guest == guest else None

    def member_who_was(self, guest: str | None) -> ClubMember | None:
        """For crediting results: the member, present or past, that this guest is or once was."""
        return self._by_guest.get(guest) if guest else None

    def request_of(self, guest: str | None) -> JoinRequest | None:
        return next((request for request in self.requests if request.guest == guest), None)

    @property
    def guests(self) -> dict[str, GuestStatus]:
        """Every guest that the club mentions."""
        guests: dict[str, GuestStatus] = dict.fromkeys(self._by_guest, "past")
        guests.update((request.guest, "waiting") for request in self.requests)
        guests.update((member.guest, "member") for member in self.roster if member.guest)
        return guests

    @cached_property
    def merges(self) -> dict[str, str]:
        """For each member who was merged into another, the id that they now have."""
        return {m.id: self.member(m.id).id for m in self.members if m.merged_into}

    @property
    def season(self) -> Season:
        """The open one."""
        return self.seasons[-1]

    def season_numbered(self, number: int) -> Season:
        if not 1 <= number <= len(self.seasons):
            raise Refused("no_such_season", "the club has no such season")
        return self.seasons[number - 1]

    def require_open(self, number: int) -> None:
        if (season := self.season_numbered(number)) is not self.season:
            raise Refused("season_closed", f"{season.name} is closed, so it cannot be changed")

    def with_member(self, member: ClubMember) -> "Club":
        members = tuple(member if other.id == member.id else other for other in self.members)
        return replace(self, members=members)


def no_such_club() -> Refused:
    """An outsider gets this too, and so cannot tell that the club exists."""
    return Refused("no_such_club", "there is no such club, or you are not in it")


def no_such_member() -> Refused:
    return Refused("no_such_member", "that person is not in the club")


def name_taken(namesake: ClubMember) -> Refused:
    return Refused("name_taken", f"{namesake.name} is already in this club")
