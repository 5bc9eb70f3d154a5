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
    """A member of a club."""

    id: str
    """It stays the same through renames, merges and new devices."""
    name: str
    """Their name in the club."""
    role: ClubRole
    """The owner is an organiser too."""
    has_device: bool
    """False for someone whose name an organiser typed in."""
    joined_at: int
    """When they first joined, in Unix seconds."""


class JoinRequestView(Struct):
    """Someone who is waiting for an organiser."""

    id: str
    """The request's id."""
    name: str
    """The name that they typed."""
    code: int
    """Their page shows it too. Ask them for it, to know who is asking."""
    is_returning: bool
    """Whether they say that they are a member on a new device."""
    namesake: str | None
    """The id of the member, present or past, who has that name."""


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
    past_members: list[ClubMemberView]
    """Those who left or were removed. Empty unless you are an organiser."""
    requests: list[JoinRequestView]
    """Empty unless you are an organiser."""


class ClubInvitation(Struct):
    """`GET /api/v1/club-links/LINK`: all that someone with only the link sees."""

    name: str
    """The club's name."""
    needs_approval: bool
    """Whether an organiser must let you in."""
    standing: Literal["outside", "waiting", "member"]
    """Where you stand."""
    code: int | None
    """While you wait, the number that the organisers see beside your request."""
    is_returning: bool
    """Whether you are waiting for an old place."""


class JoinClub(Struct, omit_defaults=True):
    """The body of `POST /api/v1/club-links/LINK`."""

    name: str
    """Your name in the club."""
    is_a: Literal["newcomer", "member"] | None = None
    """`member` asks an organiser for your old place. With `newcomer`, a name that is taken gets a
    number. With neither, it gets the error `name_taken`."""


class ClubChanges(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The body of `PATCH /api/v1/clubs/ID`."""

    name: str | None = None
    """The club's name."""
    needs_approval: bool | None = None
    """Whether an organiser must let each newcomer in."""


class NewRole(Struct):
    """The body of `PUT /api/v1/clubs/ID/members/MEMBER/role`."""

    role: ClubRole
    """`owner` hands the club over."""


class MemberMerge(Struct, omit_defaults=True):
    """The body of `POST /api/v1/clubs/ID/members/MEMBER/merge`, where MEMBER is the duplicate."""

    into: str
    """The member whose name and id are kept."""
    keep_own_device: bool = False
    """If both have a device, whether that member keeps theirs, and not the duplicate's."""


class Approval(Struct, omit_defaults=True):
    """The body of `POST /api/v1/clubs/ID/requests/REQUEST`."""

    member: str | None = None
    """The member whose place the person gets. Without it they are a newcomer."""


class ClubLogLine(Struct):
    """Something that was done to the club."""

    at: int
    """When, in Unix seconds."""
    text: str
    """A sentence."""


class ClubLog(Struct):
    """`GET /api/v1/clubs/ID/log?skip=N`."""

    lines: list[ClubLogLine]
    """At most 50, the latest first."""
    more: bool
    """Whether there are earlier ones."""


class ClubLeft(Struct):
    """The reply once you have left a club, or deleted it."""

    id: str
    """The club's id."""
