"""Setting up a game with real cards, and changing its settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeVar

from ...model.errors import Refused, bad_setting
from ...protocol.clubs import real_cards as act
from ...protocol.clubs.real_cards import ListedPlayer
from ...protocol.views import RoomKind
from ...rooms.cash import settings as cash
from ...rooms.tournament import settings as tournament
from ...rooms.tournament.levels import Level
from ...rooms.tournament.plan import levels_for
from ..machine import Command, Step
from . import clock, seating
from .player_lists import players_in
from .state import (
    MAX_PLAYERS,
    AnyRealGame,
    RealCashGame,
    RealGame,
    RealPlayer,
    RealTournament,
)

G = TypeVar("G", bound=RealGame)

_USUAL_NAMES = {"tournament": "Real-cards tournament", "cash": "Real-cards cash game"}


@dataclass(frozen=True)
class SetUp(Command[AnyRealGame]):
    id: str
    wanted: act.NewRealGame
    screen_key: str
    rng: Random

    def run(self, step: Step) -> AnyRealGame:
        keys = dict(self.wanted.settings)
        kind: RoomKind = "cash" if keys.get("kind") == "cash" else "tournament"
        people = players_in(step.club, self.wanted.members, self.wanted.names, kind)
        if len(people) < 2:
            raise Refused("too_few_players", "a game needs two players")
        if kind == "cash":
            stakes = cash.changed_settings(cash.CashSettings(name=_USUAL_NAMES[kind]), keys)
            return enter(RealCashGame(id=self.id, settings=stakes, played_at=step.now), people)
        usual = tournament.TournamentSettings(name=_USUAL_NAMES[kind])
        settings = _tournament_settings(usual, keys, len(people))
        game = RealTournament(
            id=self.id,
            settings=settings,
            played_at=step.now,
            levels=_levels(settings),
            screen_key=self.screen_key,
        )
        return seating.draw(enter(game, people), self.rng)


def _tournament_settings(
    old: tournament.TournamentSettings, changes: Mapping[str, Any], players: int
) -> tournament.TournamentSettings:
    fixed = {"players": players, "levels_by": "minutes", "fill_with": None}
    return tournament.changed_settings(old, {**changes, **fixed})


def _levels(settings: tournament.TournamentSettings) -> tuple[Level, ...]:
    levels = levels_for(settings, settings.players)
    if any(level.hands for level in levels):
        raise bad_setting("with real cards nobody counts the hands, so give each level in minutes")
    return levels


def enter(game: G, people: Sequence[ListedPlayer]) -> G:
    if len(game.players) + len(people) > MAX_PLAYERS:
        raise Refused("game_full", f"a game with real cards may have {MAX_PLAYERS} players")
    usual = game.settings.buy_in if isinstance(game, RealCashGame) else 0
    new = tuple(
        RealPlayer(
            number=number,
            name=person.name,
            member=person.member,
            bought=usual if person.bought is None else person.bought,
            final=person.final,
        )
        for number, person in enumerate(people, game.players_made + 1)
    )
    return replace(game, players=game.players + new, players_made=game.players_made + len(new))


def configure(
    game: AnyRealGame, changes: Mapping[str, Any], now: float, rng: Random
) -> AnyRealGame:
    if isinstance(game, RealCashGame):
        return replace(game, settings=cash.changed_settings(game.settings, changes))
    settings = _tournament_settings(game.settings, changes, len(game.players))
    are_seats_new = settings.seats != game.settings.seats
    if game.clock is None:
        game = replace(game, settings=settings, levels=_levels(settings))
        # An undo could otherwise put someone back in a seat that no longer exists.
        return replace(seating.draw(game, rng), changes=()) if are_seats_new else game
    if settings.seats < game.settings.seats:
        raise bad_setting("once the clock has started, a table can gain seats but not lose them")
    reading = clock.reading(game, now)
    game = replace(
        game, settings=settings, levels=_levels(settings) if settings.levels else game.levels
    )
    return replace(game, clock=reading)
