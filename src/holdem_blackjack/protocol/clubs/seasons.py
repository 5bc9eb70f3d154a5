"""A club's seasons, games and results."""

from typing import Literal

from msgspec import Struct

from ..views import RoomKind

Formula = Literal["linear", "square_root", "logarithmic", "top_ten"]


class SeasonTitle(Struct):
    """A winner of a closed season."""

    member: str
    """Their id."""
    name: str
    """Their name today."""
    kind: RoomKind
    """The table that they won."""
    total: float
    """Points, or net big blinds."""


class SeasonInfo(Struct):
    """A season, without its standings."""

    number: int
    """From 1. The last is the open one."""
    name: str
    """What the organisers call it."""
    formula: Formula
    """How a place in a tournament becomes points."""
    best: int | None
    """How many of each member's tournaments count. Null for all."""
    closed_at: float | None
    """In Unix seconds."""
    titles: list[SeasonTitle]
    """Empty while it is open."""


class SeasonStanding(Struct):
    """A member's line in a season's table."""

    member: str
    """Their id."""
    name: str
    """Their name today."""
    rank: int
    """By `total`, and then by `wins`. Equals share it."""
    total: float
    """Points, or net big blinds."""
    played: int
    """Games, whether or not they are among the best that count."""
    wins: int
    """First places. In cash games, nights as the biggest winner."""
    race: list[float] | None
    """The total after each of `race_games`. Only the leaders and you have it."""


class SeasonTable(Struct):
    """The standings in one kind of game."""

    games: int
    """How many count."""
    players: int
    """How many members have a line, even if `standings` was cut short."""
    standings: list[SeasonStanding]
    """The best first."""
    race_games: list[int]
    """How many games had been played at each point of a `race`."""


class RecordPot(Struct):
    """What a member won in one hand."""

    member: str
    """Their id."""
    name: str
    """Their name today."""
    game: str
    """The game's id."""
    game_name: str
    """The game's name."""
    played_at: float
    """When the game began, in Unix seconds."""
    hand: int
    """The hand's number in its room."""
    chips: int
    """Their share of the pots."""
    big_blinds: float
    """The same at that hand's stakes. Records are compared by this."""
    cards: list[str]
    """Empty unless they were shown."""


class CharlieCount(Struct):
    """How many Charlies a member has shown."""

    member: str
    """Their id."""
    name: str
    """Their name today."""
    charlies: int
    """How many."""


class SeasonRecords(Struct):
    """From online games, and only from what the whole table saw."""

    charlies: list[CharlieCount]
    """The five with the most."""
    biggest_pot: RecordPot | None
    """The most won in one hand."""
    best_bluff: RecordPot | None
    """The biggest pot won by an uncalled bet in round 3, and shown to be a bust or 16 or less."""


class SeasonView(Struct):
    """`GET /api/v1/clubs/ID/seasons/NUMBER`, where the number may be `current`."""

    season: SeasonInfo
    """The one asked for."""
    seasons: list[SeasonInfo]
    """All of the club's, oldest first."""
    tournaments: SeasonTable
    """By points."""
    cash: SeasonTable
    """By net big blinds."""
    records: SeasonRecords
    """Of this season."""


class SeasonSettings(Struct):
    """The body of `PUT /api/v1/clubs/ID/seasons/NUMBER`."""

    name: str
    """The season's name."""
    formula: Formula
    """How a place in a tournament becomes points."""
    best: int | None = None
    """How many of each member's tournaments count. Null for all."""


class NextSeason(Struct):
    """The body of `POST /api/v1/clubs/ID/seasons/NUMBER/close`."""

    name: str = ""
    """The next season's name. It is numbered if this is empty."""


class ResultView(Struct):
    """One player in a game."""

    line: int
    """What a correction refers to."""
    member: str | None
    """Null for a bot, or a player who is not in the club."""
    name: str
    """A member's name today, or else the name in the game."""
    is_bot: bool
    """A bot earns nothing."""
    place: int | None
    """In a tournament, among all the players."""
    entries: int
    """More than 1 after a re-entry."""
    prize: int
    """In a tournament."""
    bought: int
    """In a cash game."""
    cashed_out: int
    """In a cash game."""
    net_bb: float
    """In a cash game."""
    points: float | None
    """Null in a cash game, and for a line that earns nothing."""


class GameListing(Struct):
    """A game in the list of results."""

    id: str
    """The game's id."""
    season: int
    """The number of the season that it belongs to."""
    kind: RoomKind
    """`cash` or `tournament`."""
    name: str
    """The game's name."""
    played_at: float
    """When it began, in Unix seconds."""
    is_real_cards: bool
    """It was not played online."""
    is_open: bool
    """A cash game that nobody has ended yet, so its results may change."""
    left_out: bool
    """An organiser has left it out of the season."""
    is_corrected: bool
    """An organiser has changed its results."""
    people: int
    """The size of the field. It is 0 if one person played bots, which earns nothing."""
    winners: list[str]
    """Names."""


class GameList(Struct):
    """`GET /api/v1/clubs/ID/results`."""

    games: list[GameListing]
    """The latest first."""
    more: bool
    """Whether there are earlier ones."""


class AmendmentView(Struct):
    """Something that an organiser did to a game."""

    at: float
    """In Unix seconds."""
    text: str
    """Who did what."""


class GameResults(Struct):
    """`GET /api/v1/clubs/ID/results/GAME`."""

    game: GameListing
    """What it was."""
    results: list[ResultView]
    """The best first."""
    amendments: list[AmendmentView]
    """Oldest first."""
    revision: int
    """It changes whenever the results do."""
    is_final: bool
    """Its season is closed, so nothing can be changed."""


class LeaveOutGame(Struct):
    """The body of `PUT /api/v1/clubs/ID/results/GAME/left-out`."""

    left_out: bool
    """False counts it again."""
    reason: str = ""
    """For everyone to see."""


class ResultChange(Struct):
    """What a correction does to one line. A number that is null stays as it is."""

    line: int | None = None
    """Null adds a line for `member`."""
    member: str | None = None
    """Gives the line to this member. An empty string takes it from any."""
    remove: bool = False
    """They did not play."""
    place: int | None = None
    """Equal places tie, and gaps are closed."""
    prize: int | None = None
    """In a tournament."""
    bought: int | None = None
    """In a cash game."""
    cashed_out: int | None = None
    """In a cash game."""


class GameCorrection(Struct):
    """The body of `POST /api/v1/clubs/ID/results/GAME/corrections`."""

    revision: int
    """Of the results that you are correcting."""
    changes: list[ResultChange]
    """Only for the lines that change."""
    reason: str = ""
    """For everyone to see."""


class MemberResult(Struct):
    """One game on a member's page."""

    game: GameListing
    """What it was."""
    place: int
    """Among the people."""
    is_tied: bool
    """Whether they share it."""
    earned: float
    """Points, or net big blinds."""
    counts: bool
    """False if the game is left out, or is not among their best."""


class MemberSeason(Struct):
    """`GET /api/v1/clubs/ID/seasons/NUMBER/members/MEMBER`."""

    member: str
    """Their id."""
    name: str
    """Their name today."""
    season: SeasonInfo
    """The one asked for."""
    titles: list[str]
    """The names of all the seasons that they have won."""
    tournaments: SeasonStanding | None
    """Null if they played none."""
    cash: SeasonStanding | None
    """Null if they played none."""
    records: SeasonRecords
    """Their own best."""
    results: list[MemberResult]
    """The latest first."""


class PastPlayer(Struct):
    """A person in a game that could be added to the club."""

    player: str
    """Their id in that room."""
    name: str
    """Their name there."""
    member: str | None
    """The member who played on the same device, or else who has the same name."""


class PastGame(Struct):
    """`GET /api/v1/clubs/ID/past-games/ROOM`."""

    room: str
    """The room's id."""
    name: str
    """The game's name."""
    players: list[PastPlayer]
    """Without the bots."""


class PastGameChoice(Struct):
    """One of your own games that the club lacks."""

    room: str
    """The room's id."""
    kind: RoomKind
    """`cash` or `tournament`."""
    name: str
    """The game's name."""
    updated_at: int
    """In Unix seconds."""


class PastGameChoices(Struct):
    """`GET /api/v1/clubs/ID/past-games`."""

    games: list[PastGameChoice]
    """The latest first."""


class AddPastGame(Struct):
    """The body of `POST /api/v1/clubs/ID/past-games/ROOM`."""

    members: dict[str, str | None] = {}
    """For a `player`: a member's id, `new` to add them to the club, or null for no member. Anyone
    left out is matched by device."""


class ClubOfRoom(Struct):
    """`GET` and `POST /api/v1/rooms/ID/club`."""

    name: str | None
    """The club of yours that has this game, if any."""
    url: str | None
    """Its page."""
    may_make: bool
    """Whether you can make a new club of it, once it is over."""
