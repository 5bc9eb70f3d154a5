"""The bodies and replies of the requests under `/api/v1`."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ..model.rules import Rules
from .messages import SettingChanges
from .settings import FlatCashSettings, FlatTournamentSettings, TournamentPlan
from .views import EntryView, Person, RoomKind, RoomView, Status, TournamentSummary

Reach = Literal["local", "lan", "public"]


class Problem(Struct):
    """The body of every error response."""

    code: str
    """A stable identifier, for programs. After a 503 with `unavailable` nothing has changed; after
    `unconfirmed` it may have. `damaged` (500) means that this one game cannot be read."""
    message: str
    """An explanation to show the user."""
    fault: str | UnsetType = UNSET
    """What is wrong with the database, where that is known, as in the socket's `outage`."""
    can_merge: bool | UnsetType = UNSET
    """With `would_replace`: whether you can retry the claim with `"merge": true`."""


class RulesPage(Struct):
    """`GET /api/v1/rules`."""

    html: str
    """The full rules."""


class BotOnOffer(Struct):
    """A bot that a host may seat."""

    name: str
    """The `bot` to send in `add_bot`."""
    about: str
    """How it plays."""


class TextLimits(Struct):
    """Maximum lengths, in characters."""

    name: int
    """A person's name."""
    room_name: int
    """A game's name."""
    chat: int
    """A chat line."""


class Defaults(Struct):
    """`GET /api/v1/defaults`."""

    settings: FlatCashSettings
    """The default settings of a cash game."""
    tournament: FlatTournamentSettings
    """The default settings of a tournament."""
    bots: list[BotOnOffer]
    """The built-in bots, and any added to this server."""
    limits: TextLimits
    """The maximum lengths of names and chat lines."""


class Named(Struct):
    """The body and reply of `PATCH /api/v1/me`, and the body of `DELETE /api/v1/me/structures`."""

    name: str
    """Your name for rooms that you enter from now on, or the name of the structure to delete."""


class NewGuest(Struct, omit_defaults=True):
    """The body of `POST /api/v1/guests`."""

    name: str
    """The name that other players will see."""
    keep: bool | None = None
    """If true and you are already signed in, no new guest is made."""


class SignedIn(Struct):
    """The reply to `POST /api/v1/guests`, `/claims` and `/sign-in`. The token is also set as an
    HttpOnly cookie, whose name varies."""

    token: str | None
    """For `Authorization: Bearer TOKEN`. Null if `keep` kept your existing sign-in."""
    name: str
    """Your name."""
    room: str | UnsetType | None = UNSET
    """For a claim, the room that the link opens."""


class RoomSummary(Struct, kw_only=True):
    """The keys that all descriptions of a room share."""

    id: str
    """The room's id."""
    kind: RoomKind
    """The type of game. It never changes."""
    name: str
    """The game's name."""
    status: Status
    """As `view.room.status`."""
    players: int = 0
    """How many are seated, or still in the tournament."""


class MyRoom(RoomSummary):
    """A room that you have entered."""

    is_host: bool
    """Whether you are its host."""
    seated: bool
    """Whether you have a seat, or are still in the tournament."""
    hands: int
    """How many hands have been played in the room."""
    reviewable: bool
    """Whether you have hands there that the coach can review."""
    updated_at: int
    """When the room last changed, in Unix seconds."""
    net: int | UnsetType = UNSET
    """In a cash game, your winnings."""
    place: int | UnsetType | None = UNSET
    """In a tournament, your finishing place. Null while you are still in."""
    prize: int | UnsetType | None = UNSET
    """In a tournament, your prize. Null while you are still in."""
    prizes_in: str | UnsetType = UNSET
    """In a tournament, the unit of `prize`: `"chips"` or `"points"`."""


class MyClub(Struct):
    """A club that you are in."""

    id: str
    """Its page is `/c/ID`."""
    name: str
    """The club's name."""
    role: Literal["owner", "organiser", "member"]
    """Your role in it."""
    members: int
    """How many it has."""
    waiting: int
    """For an organiser, how many people are waiting to be let in."""


class Me(Struct):
    """`GET /api/v1/me`. It renews the cookie."""

    name: str | None
    """Your name. Null if you are not signed in."""
    rooms: list[MyRoom]
    """The rooms that you have entered, most recently played first; at most 50."""
    clubs: list[MyClub]
    """The clubs that you are in, the latest changed first."""
    needs_key: bool = False
    """Whether you have no personal key, though you have played a hand or have a club's result."""


class NewDeviceLink(Struct, omit_defaults=True):
    """The body of `POST /api/v1/me/links`, which makes a link that signs another device in."""

    room: str | None = None
    """The id of a room for the link to open."""


class NewSeatLink(Struct):
    """The body of `POST /api/v1/rooms/{id}/links`, by which the host makes a link back to a seat.
    The table is told. Whoever claims it plays from the next hand."""

    member: str
    """The `member` id of the seat's player, who must be disconnected."""


class LanAddress(Struct):
    """One of the server's addresses."""

    host: str
    """An IPv4 address."""
    network: str
    """The system's name for the adapter, such as `"Wi-Fi"` or `"en0"`."""


class LanChoice(Struct):
    """`GET /api/v1/lan`. It is empty unless you are at the server's own computer, and links use
    `--lan`."""

    addresses: list[LanAddress]
    """The likeliest to reach friends first."""
    host: str | None
    """The one that goes into links."""


class LanPick(Struct):
    """The body of `PUT /api/v1/lan`."""

    host: str
    """One of the `addresses`."""


class QrLink(Struct):
    """A link with its QR code. A device or seat link ends in `#claim=CODE`, and works once. The big
    screen's link ends in `#key=KEY`, and never changes."""

    url: str
    """The page's address."""
    qr: str
    """Its QR code, as an image's data URL."""
    expires_in: int | UnsetType = UNSET
    """For a device or seat link, the seconds until it expires."""


class Claim(Struct, omit_defaults=True):
    """The body of `POST /api/v1/claims`, which redeems a link. If refused, the link stays valid."""

    code: str
    """The `CODE` in the link's `#claim=CODE`."""
    replace: bool | None = None
    """True to go ahead even if you would lose your current guest's data, or your own seat.
    Otherwise such a claim fails with `would_replace`. For a device link claimed with a bearer
    token, it defaults to true."""
    merge: bool | None = None
    """Merge your current guest into the device link's. May fail with `two_seats` or `in_a_hand`."""
    id: Annotated[str, Meta(min_length=16)] | None = None
    """Makes the request safe to repeat. Use 16 or more random characters, and keep them secret:
    together with `code` they sign anyone in as you."""


class NewKey(Struct, omit_defaults=True):
    """The body of `POST /api/v1/me/key`."""

    replace: bool | None = None
    """True to replace your key, which then stops working. Otherwise that fails with `has_key`."""


class PersonalKey(Struct):
    """A new personal key. The server cannot show it again."""

    name: str
    """Your name, for a password manager to file the key under."""
    phrase: str
    """Its six words."""
    url: str
    """A link that signs you in. It ends in `#sign-in=` and the words."""
    qr: str
    """The link's QR code, as an image's data URL."""


class KeySignIn(Struct, omit_defaults=True):
    """The body of `POST /api/v1/sign-in`. It fails with `bad_key` if `key` cannot be read as one,
    and with `no_such_key` if nobody has it."""

    key: str
    """The key's words or its link, as a person typed or pasted them."""
    replace: bool | None = None
    """As in a `Claim` of a device link."""
    merge: bool | None = None
    """As in a `Claim` of a device link."""


class DeviceView(Struct):
    """A browser or program that is signed in as you."""

    id: str
    """For `DELETE /api/v1/me/devices/{id}`."""
    label: str
    """Such as `"Safari on iPhone"`, from its `User-Agent` header."""
    is_this: bool
    """Whether it sent this request."""
    signed_in_at: int
    """When it signed in, in Unix seconds."""
    used_at: int
    """When it was last used, to within an hour."""


class MyDevices(Struct):
    """`GET /api/v1/me/devices`, and the reply to signing a device out or deleting your key."""

    devices: list[DeviceView]
    """This device, and then the others, the latest used first."""
    key_made_at: int | None
    """When your personal key was made, in Unix seconds. Null if you have none."""


class RoomSetup(Struct, omit_defaults=True):
    """The body of `POST /api/v1/rooms`: these keys, and any settings. You become the host."""

    bots: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    """Bots to seat, by name."""
    sit: bool = False
    """Whether to seat you, as the message `sit` does."""
    start: bool = False
    """Whether to start the game, as the message `start` does."""


class RoomAddress(Struct):
    """The reply to `POST /api/v1/rooms` and `POST /api/v1/rooms/{id}/rematch`."""

    id: str
    """The new room's id."""
    url: str
    """The room's page. Share it to invite players."""


class RoomInfo(RoomSummary):
    """`GET /api/v1/rooms/{id}?name=N`. It needs no token."""

    url: str
    """The room's page."""
    reach: Reach
    """Who can open `url`. `"local"` is this computer only."""
    host: str
    """The host's name."""
    locked: bool
    """A locked room admits nobody new."""
    stakes: str
    """In words: `"ante 5, blinds 10/20"`."""
    rules: Rules
    """The stakes and house rules, as settings."""
    house_rules: list[str]
    """A phrase for each way in which the rules differ from the standard game."""
    seats: int
    """The number of seats at each table."""
    barred: str | None
    """Why you may not enter, as text to show. Null if you may."""
    entered: bool
    """Whether you have entered this room before."""
    away: str | None
    """An absent player named `N` (by default, your name) whose seat you may request, or null."""
    in_club: bool | None
    """Whether you are in the club whose game it is. Null if it is no club's."""
    places: int | UnsetType = UNSET
    """In a tournament, the most players who may enter."""
    entry_open: bool | UnsetType = UNSET
    """In a tournament, whether entry is open and there is a free place."""


class NewSeatRequest(Struct):
    """The body of `POST /api/v1/rooms/{id}/seat-request`, which asks the host for an absent
    player's seat, also in a locked room."""

    name: str | UnsetType = UNSET
    """The absent player's name. By default, your own."""


class SeatRequestState(Struct):
    """The reply to `GET` and `POST /api/v1/rooms/{id}/seat-request`."""

    code: int | None
    """Identifies your request; the host sees it too. Null if you have no open request."""
    member: str | None
    """Your `member` id, or null if you are not in the room."""
    name: str | None
    """Your name in the room, or null if you are not in it."""
    host_is_here: bool
    """Whether the host is connected to answer."""


class LogLine(Struct):
    """One line of a hand's narration."""

    kind: Literal["heading", "event", "verdict"]
    """As in the event `narration`."""
    text: str
    """The line to show. You are called "you"."""


class LoggedHand(Struct):
    """A hand's narration."""

    number: int
    """The hand's number, counted across all the room's tables."""
    lines: list[LogLine]
    """In order."""
    reviewable: bool
    """Whether the coach can review it: it is finished, and you played in it."""


class LogPage(Struct):
    """`GET /api/v1/rooms/{id}/log?before=N&table=N`."""

    hands: list[LoggedHand]
    """Up to ten hands, newest first, starting with any in progress."""
    more: bool
    """Whether there are older ones."""


class StructureRead(Struct):
    """The reply to `POST /api/v1/structures/read`."""

    settings: SettingChanges
    """Only the keys that the file sets."""


class NamedStructure(Struct):
    """A saved structure, and the body of `PUT /api/v1/me/structures`, which replaces any with the
    same name. Saving more than 50 fails with `too_many_structures`."""

    name: str
    """The name that it is saved under."""
    settings: SettingChanges
    """The tournament's settings. Defaults may be left out."""


class MyStructures(Struct):
    """The reply to `GET`, `PUT` and `DELETE /api/v1/me/structures`."""

    structures: list[NamedStructure]
    """In alphabetical order."""


class StandingView(EntryView):
    """An entry in the standings, with its player."""

    entry: int
    """The entry's number."""
    member: str
    """The player's id."""
    name: str
    """The player's name."""
    bot: str | None
    """As `bot` in `view.seats`."""
    attempt: int
    """1 for the player's first entry, 2 for their first re-entry, and so on."""
    connected: bool
    """Whether the player is connected. Always true for the server's bots."""
    sitting_out: bool
    """Whether the player is sitting out. False unless `state` is `"playing"`."""
    no_show: bool
    """Whether the player has never taken a turn, and is disconnected or sitting out."""
    withdrawn: bool
    """Whether the host withdrew this entry."""


class TableSummary(Struct):
    """One of a tournament's tables."""

    number: int
    """The `table` to send in `watch`."""
    players: int
    """How many are seated."""
    smallest_stack: int
    """As of the last finished hand."""
    largest_stack: int
    """As of the last finished hand."""


class Lobby(TournamentPlan, frozen=True, kw_only=True):
    """`GET /api/v1/rooms/{id}/lobby`: a tournament's plan and standings. Before the start the plan
    assumes a full field. A locked room needs a token or `?screen=KEY`; others need neither."""

    room: RoomView
    """As `view.room`."""
    tournament: TournamentSummary
    """As `view.tournament`."""
    standings: list[StandingView]
    """Every entry, best first."""
    tables: list[TableSummary]
    """The tables in play."""
    people: list[Person]
    """Everyone who is here, has entered or was removed; no bots."""
    refresh_ms: int
    """How long to wait, at least, before fetching the lobby again."""


class EarlyPrize(Struct):
    """What one player would win if the tournament ended now."""

    name: str
    """The player's name."""
    chips: int
    """Their stack, as of their last finished hand."""
    place: int | None
    """Their rank by chips."""
    by_chips: int
    """Their prize if `end` has `"by": "chips"`."""
    by_icm: int
    """Their prize if `end` has `"by": "icm"`."""


class EarlyFinish(Struct):
    """`GET /api/v1/rooms/{id}/early-finish`, for the host."""

    players: list[EarlyPrize]
    """The players who are still in."""
    standings: str
    """A hash. To pay exactly these prizes, send `end` with `now`, and this key in `expect`."""
