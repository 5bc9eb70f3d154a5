"""A club as it is stored. The classes in `clubs` say what each attribute means."""

from functools import lru_cache
from typing import Literal

from ...clubs.state import Club, ClubMember, JoinRequest
from .codec import Doc, read_document, stores, to_doc, write_document
from .schedule import CalendarDoc, GameSettingsDoc
from .seasons import SeasonDoc


@stores(ClubMember)
class ClubMemberDoc(Doc):
    id: str
    name: str
    guest: str | None
    joined_at: float
    role: Literal["owner", "organiser", "member"]
    status: Literal["active", "left", "removed", "merged"]
    merged_into: str | None
    former_guests: tuple[str, ...]


@stores(JoinRequest)
class JoinRequestDoc(Doc):
    id: str
    guest: str
    name: str
    at: float
    code: int
    is_returning: bool


@stores(Club)
class ClubDoc(Doc, kw_only=True):
    id: str
    name: str
    code: str
    created_at: float
    members: tuple[ClubMemberDoc, ...]
    needs_approval: bool
    requests: tuple[JoinRequestDoc, ...]
    requests_made: int
    house_notes: tuple[str, ...] = ()
    seasons: tuple[SeasonDoc, ...]
    usual: GameSettingsDoc
    calendar: CalendarDoc


def write_club(club: Club) -> str:
    return write_document(to_doc(club))


@lru_cache(maxsize=128)
def read_club(text: str) -> Club:
    """Kept, since every request reads its club. A club is immutable, so requests can share it."""
    club: Club = read_document(text, ClubDoc, "this club").to_game()
    return club
