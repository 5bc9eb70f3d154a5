"""The settings that a club's games have unless an organiser says otherwise."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...model.rules import DEFAULT_SEATS, MAX_PLAYERS
from ...protocol.views import RoomKind
from ...rooms.cash import settings as cash
from ...rooms.machine import AnySettings
from ...rooms.tournament import settings as tournament
from ..machine import Command, Step
from ..state import Club
from .state import GameSettings, Plan

KIND_NAMES: dict[RoomKind, str] = {"cash": "Cash game", "tournament": "Tournament"}

_USUAL_MINUTES = 60


def defaults(kind: RoomKind, name: str, members: int = 0) -> AnySettings:
    """With room for all the members, since a club that has chosen nothing expects to fit."""
    seats = MAX_PLAYERS if members > DEFAULT_SEATS else DEFAULT_SEATS
    if kind == "cash":
        return cash.CashSettings(name=name, seats=seats)
    players = max(MAX_PLAYERS, members)
    return tournament.TournamentSettings(
        name=name, seats=seats, players=players, minutes=_USUAL_MINUTES
    )


def settings_of(club: Club, kind: RoomKind) -> AnySettings:
    return club.usual.of(kind) or defaults(kind, KIND_NAMES[kind], len(club.roster))


def settings_for(club: Club, plan: Plan) -> AnySettings:
    return replace(plan.settings.of(plan.kind) or settings_of(club, plan.kind), name=plan.name)


def changed(kept: GameSettings, old: AnySettings, changes: Mapping[str, Any]) -> GameSettings:
    if isinstance(old, cash.CashSettings):
        return replace(kept, cash=cash.changed_settings(old, changes))
    return replace(kept, tournament=tournament.changed_settings(old, changes))


@dataclass(frozen=True)
class ChangeUsual(Command[None]):
    kind: RoomKind
    changes: Mapping[str, Any]

    def run(self, step: Step) -> None:
        club = step.club
        step.change(usual=changed(club.usual, settings_of(club, self.kind), self.changes))
