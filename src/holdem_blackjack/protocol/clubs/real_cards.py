"""Games that are played with real cards. Tables and seats are numbered from 1."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from ...model.rules import Rules
from ..settings import MAX_BUY_IN, FlatCashSettings, TournamentPlan
from ..views import RoomKind, Status, TournamentSummary

Chips = Annotated[int, Meta(ge=0, le=MAX_BUY_IN)]
DealBy = Literal["chips", "icm"]


class PlayerList(Struct, kw_only=True):
    """People to enter."""

    members: list[str] = field(default_factory=list)
    """Members' ids."""
    names: str = ""
    """More of them, as typed or pasted. In a cash game, a buy-in and a final stack may follow."""


class NewRealGame(PlayerList):
    """The body of `PUT /api/v1/clubs/ID/real-games/GAME`."""

    settings: dict[str, Any] = field(default_factory=dict)
    """As for a room, with `kind`."""


class ListQuestion(PlayerList):
    """The body of `POST /api/v1/clubs/ID/real-games/names`."""

    kind: RoomKind = "tournament"
    """The kind of game that they would enter."""


class ListedPlayer(Struct, frozen=True):
    """One person in a list, as it was read."""

    name: str
    """A member's is their name in the club."""
    member: str | None = None
    """Null for someone who is not in the club."""
    bought: int | None = None
    """Their buy-ins, if the list gives them."""
    final: int | None = None
    """Their final stack, if the list gives it."""


class ListedPlayers(Struct):
    """How a list reads."""

    players: list[ListedPlayer]
    """In the list's order."""


class _Action(Struct, tag_field="type"):
    """Each names its outcome, so one that is sent twice does no more than once."""


class AddPlayers(_Action, tag="add_players"):
    members: list[str] = field(default_factory=list)
    names: str = ""


class RemovePlayer(_Action, tag="remove"):
    player: int


class RenamePlayer(_Action, tag="rename"):
    player: int
    name: str


class ChangeSettings(_Action, tag="configure"):
    settings: dict[str, Any]


class Undo(_Action, tag="undo"):
    change: int


class SetChips(_Action, tag="set_chips"):
    player: int
    bought: Chips | None = None
    final: Chips | UnsetType | None = UNSET
    """Null clears it."""


class DrawSeats(_Action, tag="draw_seats"):
    pass


class RunClock(_Action, tag="run_clock"):
    running: bool


class SetClock(_Action, tag="set_clock"):
    level: int
    on_break: bool = False
    seconds_left: float | None = None


class KnockOut(_Action, tag="knock_out"):
    player: int
    tied: bool = False
    """With whoever went out last."""


class ReEnter(_Action, tag="re_enter"):
    player: int


class MovePlayer(_Action, tag="move"):
    player: int
    table: int
    seat: int


class BreakTable(_Action, tag="break_table"):
    table: int


class FinishEarly(_Action, tag="finish_early"):
    stacks: list[tuple[int, Chips]]
    """Each remaining player's number and chips."""
    by: DealBy = "chips"


TournamentAction = (
    DrawSeats | RunClock | SetClock | KnockOut | ReEnter | MovePlayer | BreakTable | FinishEarly
)
RealAction = (
    AddPlayers | RemovePlayer | RenamePlayer | ChangeSettings | Undo | SetChips | TournamentAction
)


class RealGameChange(Struct):
    """The body of `POST /api/v1/clubs/ID/real-games/GAME`."""

    action: RealAction


class RecordRealGame(Struct):
    """The body of `POST /api/v1/clubs/ID/real-games/GAME/record`."""

    version: int
    """The game's, so that what is recorded is what the organiser saw."""
    add_members: bool = False
    """Whether players who are not in the club join it."""
    played_at: float | None = None
    """In Unix seconds. By default, when the game was set up."""


class RealPlayerView(Struct):
    """Someone in a game with real cards."""

    number: int
    """Names them in an action."""
    name: str
    """Their name."""
    member: str | None
    """Their id in the club, or null."""


class RealEntrantView(RealPlayerView):
    """Someone in a tournament."""

    state: Literal["playing", "out"]
    """Whether they still have a seat."""
    table: int | None
    """Null once they are out."""
    seat: int | None
    """Null once they are out."""
    has_moved: bool
    """Whether a recent change gave them this seat."""
    entries: int
    """More than 1 after a re-entry."""
    can_re_enter: bool
    """Whether they may now."""
    place: int | None
    """Null while they are playing. It can drop while entry is open."""
    tied: bool
    """Whether that place is shared."""
    prize: int | None
    """Null while they are playing."""


class RealTableView(Struct):
    """A table that is in use."""

    number: int
    """Its number."""
    free_seats: list[int]
    """Its empty seats."""


class TableChangeView(Struct):
    """What the tables need now."""

    table: int
    """The table to break, or to move a player from."""
    to: int | None
    """The table to move that player to. Null if `table` is to be broken."""


class LastChange(Struct):
    """What `undo` would take back."""

    number: int
    """To send as `change`."""
    text: str
    """What was done."""


class _RealGameView(Struct, kw_only=True, tag_field="kind"):
    id: str
    """The game's id."""
    name: str
    """The game's name."""
    version: int
    """It rises with every change."""
    played_at: float
    """In Unix seconds."""
    is_recorded: bool
    """Whether its results are in the season. It cannot then be changed here."""
    why_unfinished: str | None
    """Why it cannot be recorded yet, as a sentence; otherwise null."""
    last_change: LastChange | None
    """Null if there is nothing to undo."""


class RealTournamentView(_RealGameView, tag="tournament"):
    """A tournament with real cards."""

    status: Status
    """It is `"ended"` once there is a winner."""
    plan: TournamentPlan
    """Its levels, and its prizes for the entries so far."""
    tournament: TournamentSummary
    """Its progress, as for a tournament in a room."""
    players: list[RealEntrantView]
    """Those who are playing, by table and seat, and then the others by place."""
    tables: list[RealTableView]
    """In order."""
    due: TableChangeView | None
    """Null while the tables are in balance."""


class RealLedgerLine(RealPlayerView):
    """Someone in a cash game."""

    bought: int
    """All their buy-ins."""
    final: int | None
    """The chips that they left with. Null until that is entered."""


class RealCashView(_RealGameView, tag="cash"):
    """A cash game with real cards."""

    settings: FlatCashSettings
    """Only the name, the big blind and the usual buy-in matter."""
    players: list[RealLedgerLine]
    """In the order entered."""


class RealGameSummary(Struct):
    """A game whose results are not recorded yet."""

    id: str
    """The game's id."""
    name: str
    """The game's name."""
    kind: RoomKind
    """Its kind."""
    about: str
    """How it stands, in a few words."""


class RealGames(Struct):
    """`GET /api/v1/clubs/ID/real-games`."""

    games: list[RealGameSummary]
    """The latest first."""


class RuleSheet(Struct):
    """`GET /api/v1/clubs/ID/rule-sheet`."""

    rules: Rules
    """Those of the club's usual game. Its stakes are not printed."""
    house_rules: list[str]
    """A phrase for each way in which they differ from the standard game."""
    notes: list[str]
    """The club's further rules, in its own words."""


class HouseNotes(Struct):
    """The body of `PUT /api/v1/clubs/ID/rule-sheet`."""

    notes: str
    """A rule on each line."""
