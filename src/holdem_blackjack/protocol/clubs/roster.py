"""A club and its members."""

from typing import Literal

from msgspec import Struct

from ..http import Reach

ClubRole = Literal["owner", "organiser", "member"]


class NewClub(Struct):
    """The body of `POST /api/v1/clubs`. The caller becomes its owner."""

    name: str
    """The club's name."""


class ClubMemberView(Struct):
    """A present member."""

    id: str
    """It stays the same through renames, merges and new devices."""
    name: str
    """Their name in the club."""
    role: ClubRole
    """The owner is an organiser too."""
    has_device: bool
    """False for someone whose name an organiser typed in."""


class ClubView(Struct):
    """`GET /api/v1/clubs/ID`, for members only."""

    id: str
    """The club's id. It gives an outsider nothing."""
    seq: int
    """It rises with every change to the club or its results."""
    name: str
    """The club's name."""
    url: str
    """The link that people join by."""
    reach: Reach
    """Who can open that link."""
    me: ClubMemberView
    """You."""
    is_organiser: bool
    """Whether you are an organiser or the owner."""
    needs_approval: bool
    """Whether an organiser must let each newcomer in."""
    members: list[ClubMemberView]
    """In the order in which they joined."""


class ClubInvitation(Struct):
    """`GET /api/v1/club-links/LINK`: all that someone with only the link sees."""

    name: str
    """The club's name."""
    needs_approval: bool
    """Whether an organiser must let you in."""
    standing: Literal["outside", "waiting", "member"]
    """Where you stand."""


class JoinClub(Struct):
    """The body of `POST /api/v1/club-links/LINK`."""

    name: str
    """Your name in the club."""
