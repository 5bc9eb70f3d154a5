"""The bodies and replies of the requests under `/api/v1`."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ..model.rules import Rules
from .messages import SettingChanges
from .settings import FlatCashSettings, FlatTournamentSettings, TournamentPlan
from .views import EntryView, Person, RoomKind, RoomView, Status, TournamentSummary

Reach = Literal["local", "lan", "public"]


class Problem(Struct):
    """The body of every failure."""

    code: str
    """Stable, for programs to compare. After a 503 with `unavailable` nothing has changed; after
    `unconfirmed` it may have. `damaged` (500) means that this one game cannot be read."""
    message: str
    """Fit to show."""
    fault: str | UnsetType = UNSET
    """What is wrong with the database, where that is known, as in the socket's `outage`."""
    can_merge: bool | UnsetType = UNSET
    """With `would_replace`, whether `"merge": true` is an answer."""


class RulesPage(Struct):
    """`GET /api/v1/rules`."""

    html: str
    """The full rules."""


class BotOnOffer(Struct):
    """A bot that a host may seat."""

    name: str
    """For `add_bot`."""
    about: str
    """How it plays."""


class TextLimits(Struct):
    """The longest texts, in characters."""

    name: int
    """A person's name."""
    room_name: int
    """A game's name."""
    chat: int
    """A chat line."""


class Defaults(Struct):
    """`GET /api/v1/defaults`."""

    settings: FlatCashSettings
    """A cash game's."""
    tournament: FlatTournamentSettings
    """A tournament's."""
    bots: list[BotOnOffer]
    """The shipped ones, and this server's own."""
    limits: TextLimits
    """In characters."""


class Named(Struct):
    """The body and reply of `PATCH /api/v1/me`, and the body of `DELETE /api/v1/me/structures`."""

    name: str
    """Your name in the rooms that you enter from now on, or the structure's."""


class NewGuest(Struct, omit_defaults=True):
    """The body of `POST /api/v1/guests`."""

    name: str
    """What others will see."""
    keep: bool | None = None
    """If true, a caller who is already a guest stays so."""


class SignedIn(Struct):
    """The reply to `POST /api/v1/guests` and `POST /api/v1/claims`. The token is also set as an
    HttpOnly cookie, whose name varies."""

    token: str | None
    """For `Authorization: Bearer TOKEN`. Null if `keep` left you as you were."""
    name: str
    """The guest's."""
    room: str | UnsetType | None = UNSET
    """For a claim, the room that the link opens."""


class RoomSummary(Struct, kw_only=True):
    """What every description of a room has."""

    id: str
    """The room's."""
    kind: RoomKind
    """It never changes."""
    name: str
    """The game's."""
    status: Status
    """As in the view."""
    players: int = 0
    """Those who are seated, or still in."""


class MyRoom(RoomSummary):
    """A room that you have entered."""

    is_host: bool
    """Whether you are its host."""
    seated: bool
    """Whether you have a seat, or are still in the tournament."""
    hands: int
    """How many have been played."""
    reviewable: bool
    """Whether the coach has hands of yours from it."""
    updated_at: int
    """In Unix seconds."""
    net: int | UnsetType = UNSET
    """In a cash game, your winnings."""
    place: int | UnsetType | None = UNSET
    """In a tournament. Null while you are in."""
    prize: int | UnsetType | None = UNSET
    """In a tournament. Null while you are in."""
    prizes_in: str | UnsetType = UNSET
    """In a tournament, that setting."""


class Me(Struct):
    """`GET /api/v1/me`. It renews the cookie."""

    name: str | None
    """Null for a stranger."""
    rooms: list[MyRoom]
    """Newest first, and at most 50."""


class NewDeviceLink(Struct, omit_defaults=True):
    """The body of `POST /api/v1/me/links`, which makes a link that signs another device in."""

    room: str | None = None
    """The room that it opens."""


class NewSeatLink(Struct):
    """The body of `POST /api/v1/rooms/{id}/links`, by which the host makes a link back to a seat.
    The table is told. Whoever claims it plays from the next hand."""

    member: str
    """A player who is disconnected."""


class QrLink(Struct):
    """A link to a page. A claim's ends in `#claim=CODE`, and works once. The big screen's ends in
    `#key=KEY`, and never changes."""

    url: str
    """The page's address."""
    qr: str
    """Its QR code, as an image's data URL."""
    expires_in: int | UnsetType = UNSET
    """For a claim, in seconds."""


class Claim(Struct, omit_defaults=True):
    """The body of `POST /api/v1/claims`, which uses a link. A refused link stays usable."""

    code: str
    """From the link."""
    replace: bool | None = None
    """If this device's guest has anything to lose, or a seat of their own, the claim fails with
    `would_replace` until this is true. With a bearer token, a device link asks only if this is
    false."""
    merge: bool | None = None
    """Make the two guests one instead. That may fail with `two_seats` or `in_a_hand`."""
    id: Annotated[str, Meta(min_length=16)] | None = None
    """Makes the request safe to repeat. It is secret random text of 16 characters or more, since
    with the code it is as good as a token."""


class RoomSetup(Struct, omit_defaults=True):
    """The body of `POST /api/v1/rooms` has these keys, beside any settings. You are the host."""

    bots: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    """Bots to seat, by name."""
    sit: bool = False
    """Does as that message."""
    start: bool = False
    """Does as that message."""


class RoomAddress(Struct):
    """The reply to `POST /api/v1/rooms` and `POST /api/v1/rooms/{id}/rematch`."""

    id: str
    """The new room's."""
    url: str
    """Its page, which is its invitation."""


class RoomInfo(RoomSummary):
    """`GET /api/v1/rooms/{id}?name=N`. It needs no token."""

    url: str
    """Its page."""
    reach: Reach
    """Who can open `url`. `"local"` is this computer only."""
    host: str
    """The host's name."""
    locked: bool
    """A locked room admits nobody new."""
    stakes: str
    """In words."""
    rules: Rules
    """The stakes and house rules, as settings."""
    house_rules: list[str]
    """In words."""
    seats: int
    """At each table."""
    barred: str | None
    """Why you may not enter."""
    entered: bool
    """Whether you have."""
    away: str | None
    """The absent player called `N` (by default, your name), whose seat you may ask for."""
    places: int | UnsetType = UNSET
    """In a tournament, the setting `players`."""
    entry_open: bool | UnsetType = UNSET
    """In a tournament. False when it is full."""


class NewSeatRequest(Struct):
    """The body of `POST /api/v1/rooms/{id}/seat-request`, which asks the host for an absent
    player's seat, also in a locked room."""

    name: str | UnsetType = UNSET
    """That player's. By default, your own."""


class SeatRequestState(Struct):
    """The reply to `GET` and `POST /api/v1/rooms/{id}/seat-request`."""

    code: int | None
    """The host is shown the same. Null once the request is closed."""
    member: str | None
    """Who you are in the room."""
    name: str | None
    """Your name in the room."""
    host_is_here: bool
    """Whether the host is connected to answer."""


class LogLine(Struct):
    """One line of a hand in words."""

    kind: Literal["heading", "event", "verdict"]
    """As in the event `narration`."""
    text: str
    """Addressed to you."""


class LoggedHand(Struct):
    """A hand in words."""

    number: int
    """Counted across the whole room."""
    lines: list[LogLine]
    """In order."""
    reviewable: bool
    """Whether it is a finished hand of your own."""


class LogPage(Struct):
    """`GET /api/v1/rooms/{id}/log?before=N&table=N`."""

    hands: list[LoggedHand]
    """Ten, newest first, starting with the one in progress."""
    more: bool
    """Whether there are older ones."""


class StructureRead(Struct):
    """The reply to `POST /api/v1/structures/read`."""

    settings: SettingChanges
    """Only the keys that the file sets."""


class NamedStructure(Struct):
    """A saved structure, and the body of `PUT /api/v1/me/structures`, which saves one in place of
    any with that name. A 51st fails with `too_many_structures`."""

    name: str
    """Yours for it."""
    settings: SettingChanges
    """Those at their default may be left out."""


class MyStructures(Struct):
    """The reply to `GET`, `PUT` and `DELETE /api/v1/me/structures`."""

    structures: list[NamedStructure]
    """In alphabetical order."""


class StandingView(EntryView):
    """An entry, and whose it is."""

    entry: int
    """Its number."""
    member: str
    """The player's id."""
    name: str
    """The player's name."""
    bot: str | None
    """As in their seat."""
    attempt: int
    """2 for a first re-entry."""
    connected: bool
    """Always true of the server's bots."""
    sitting_out: bool
    """Only while it plays."""
    no_show: bool
    """They have taken no turn, and are disconnected or sitting out."""
    withdrawn: bool
    """Whether the host took it out of play."""


class TableSummary(Struct):
    """One of a tournament's tables."""

    number: int
    """For `watch`."""
    players: int
    """How many are seated."""
    smallest_stack: int
    """As of the last finished hand."""
    largest_stack: int
    """As of the last finished hand."""


class Lobby(TournamentPlan, frozen=True, kw_only=True):
    """`GET /api/v1/rooms/{id}/lobby`: the plan for the present field, or before the start for a
    full one, and more. It needs no token unless the room is locked; then `?screen=KEY` will do."""

    room: RoomView
    """As in the view."""
    tournament: TournamentSummary
    """As in the view."""
    standings: list[StandingView]
    """Every entry, best first."""
    tables: list[TableSummary]
    """Those in play."""
    people: list[Person]
    """Everyone who is here, has entered or was removed; no bots."""
    refresh_ms: int
    """Ask no more often than this."""


class EarlyPrize(Struct):
    """What one player would win if the tournament ended now."""

    name: str
    """The player's."""
    chips: int
    """As of their last finished hand."""
    place: int | None
    """Their rank by chips."""
    by_chips: int
    """With `"by": "chips"`."""
    by_icm: int
    """With `"by": "icm"`."""


class EarlyFinish(Struct):
    """`GET /api/v1/rooms/{id}/early-finish`, for the host."""

    players: list[EarlyPrize]
    """Those who are still in."""
    standings: str
    """To pay exactly these, send `end` with `now`, and `expect` this `standings`."""
