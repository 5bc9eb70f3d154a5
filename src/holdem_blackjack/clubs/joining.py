"""Founding a club, and how people come into it."""

import secrets
from dataclasses import dataclass

from ..model.errors import Refused
from ..model.text import amount
from ..rooms.texts import MAX_NAME, MAX_ROOM_NAME, clean_text, unique_name
from .machine import Command, Step
from .state import MAX_MEMBERS, MAX_MEMBERS_EVER, Club, ClubMember, no_such_club


def found(club_id: str, code: str, name: str, guest: str, owner_name: str, now: float) -> Club:
    owner = ClubMember("m1", clean_text("a name", owner_name, MAX_NAME), guest, now, "owner")
    return Club(club_id, clean_text("a club's name", name, MAX_ROOM_NAME), code, now, (owner,))


def check_code(club: Club, code: str) -> None:
    if not secrets.compare_digest(club.code.encode(), code.encode(errors="replace")):
        raise no_such_club()


def add_member(step: Step, name: str, guest: str | None = None) -> ClubMember:
    """A name that is taken gets a number after it."""
    club = step.club
    if len(club.roster) >= MAX_MEMBERS or len(club.members) >= MAX_MEMBERS_EVER:
        most = f"{amount(MAX_MEMBERS)} members, and {amount(MAX_MEMBERS_EVER)} over its life"
        raise Refused("club_full", f"a club may have {most}")
    name = unique_name(clean_text("a name", name, MAX_NAME), [m.name for m in club.roster])
    member = ClubMember(f"m{len(club.members) + 1}", name, guest, step.now)
    step.change(members=(*club.members, member))
    return member


@dataclass(frozen=True)
class Join(Command[None]):
    SENDER = "anyone"
    code: str
    name: str

    def run(self, step: Step) -> None:
        if not step.club.member_of(step.guest):
            check_code(step.club, self.code)
            add_member(step, self.name, step.guest)
