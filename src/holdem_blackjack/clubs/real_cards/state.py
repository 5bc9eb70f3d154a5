"""A game with real cards, and the people in it."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from ...model.errors import Refused
from ...protocol.clubs.real_cards import DealBy
from ...protocol.views import RoomKind
from ...rooms.cash.settings import CashSettings
from ...rooms.settings import Settings
from ...rooms.tournament.levels import Level
from ...rooms.tournament.settings import TournamentSettings

MAX_PLAYERS = 200
MAX_OPEN_GAMES = 10
CHANGES_KEPT = 50


@dataclass(frozen=True, slots=True, kw_only=True)
class RealPlayer:
    number: int
    """It is never reused, even after an undo."""
    name: str
    member: str | None
    # In a tournament:
    table: int | None = None
    seat: int | None = None
    entries: int = 1
    out: int | None = None
    """Higher for those who went out later, and equal for those who tie."""
    deal_prize: int | None = None
    # In a cash game:
    bought: int = 0
    final: int | None = None


@dataclass(frozen=True, slots=True)
class Change:
    """Enough to undo one action."""

    number: int
    at: float
    text: str
    before: tuple[RealPlayer, ...]
    """Those whom it changed or removed, as they were."""
    added: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Clock:
    level: int = 1
    on_break: bool = False
    """After that level."""
    spent: float = 0.0
    """Seconds of the level or break that had passed at `since`, or when it was stopped."""
    since: float | None = None
    """None while it is stopped."""


@dataclass(frozen=True, kw_only=True)
class RealGame:
    KIND: ClassVar[RoomKind]

    id: str
    settings: Settings
    played_at: float
    version: int = 0
    players: tuple[RealPlayer, ...] = ()
    players_made: int = 0
    changes: tuple[Change, ...] = ()
    is_recorded: bool = False

    @property
    def results_id(self) -> str:
        """Among the club's games. No online game has such an id."""
        return f"real-{self.id}"

    def player(self, number: int) -> RealPlayer:
        for player in self.players:
            if player.number == number:
                return player
        raise Refused("no_such_player", "that player is not in this game")

    def with_player(self, player: RealPlayer, **changes: Any) -> Self:
        new = replace(player, **changes)
        players = tuple(new if other.number == new.number else other for other in self.players)
        return replace(self, players=players)


@dataclass(frozen=True, kw_only=True)
class RealCashGame(RealGame):
    KIND = "cash"

    settings: CashSettings


@dataclass(frozen=True, kw_only=True)
class RealTournament(RealGame):
    KIND = "tournament"

    settings: TournamentSettings
    levels: tuple[Level, ...]
    screen_key: str
    clock: Clock | None = None
    """None before the start."""
    deal: DealBy | None = None
    """How the prizes were shared, if it was finished early."""

    @property
    def playing(self) -> list[RealPlayer]:
        return [player for player in self.players if player.out is None]

    @property
    def entries(self) -> int:
        return sum(player.entries for player in self.players)

    @property
    def is_decided(self) -> bool:
        return len(self.playing) < 2


AnyRealGame = RealTournament | RealCashGame
