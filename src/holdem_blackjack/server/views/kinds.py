"""The one place where the views tell a cash game from a tournament."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from msgspec import UnsetType

from ...engine.table import Player
from ...model.rules import Rules
from ...protocol.http import RoomInfo
from ...protocol.settings import BriefTournamentSettings, FlatCashSettings
from ...protocol.views import GameView, Person, TournamentSummary
from ...rooms.state import Member, Room, RoomTable
from . import cash, tournament

R = TypeVar("R", bound=Room, contravariant=True)


class KindViews(Protocol[R]):
    """The functions that the modules `cash` and `tournament` each have."""

    def rules_in_force(self, room: R, table: RoomTable | None) -> Rules: ...

    def settings(
        self, room: R, rules: Rules
    ) -> tuple[FlatCashSettings | BriefTournamentSettings, FlatCashSettings | None]:
        """Those in force, and any that are waiting for the hand to end."""

    def why_no_deal(self, room: R, table: RoomTable | None, now: float) -> str | None: ...

    def players_shown(self, table: RoomTable) -> Sequence[Player]: ...

    def is_sitting_out(self, member: Member, now: float) -> bool: ...

    def people(self, room: R, table: RoomTable | None) -> list[Person]: ...

    def summary(self, room: R, version: int, now: float) -> TournamentSummary | UnsetType: ...

    def add_own_fields(
        self, view: GameView, room: R, table: RoomTable | None, member: Member, now: float
    ) -> None:
        """Finish one viewer's new `view`, with the fields that only this kind of room has."""

    def add_places(self, info: RoomInfo, room: R) -> None:
        """Fill in how full the room is."""


_KINDS: dict[str, KindViews[Any]] = {"cash": cash, "tournament": tournament}


def views_for(room: Room) -> KindViews[Any]:
    return _KINDS[room.KIND]
