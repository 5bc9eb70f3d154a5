"""What an organiser's actions do to a game with real cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from msgspec import UNSET

from ...model.errors import Refused, bad_setting
from ...model.text import amount, counted, listed
from ...protocol.clubs import real_cards as act
from ...protocol.clubs.real_cards import ListedPlayer, RealAction
from ...rooms.texts import same_name
from ..machine import Command, Step
from . import clock, places, seating
from .player_lists import match_name, players_in
from .setup import configure, enter
from .state import (
    CHANGES_KEPT,
    AnyRealGame,
    Change,
    RealCashGame,
    RealGame,
    RealPlayer,
    RealTournament,
)

G = TypeVar("G", bound=RealGame)

_NAMES_IN_A_CHANGE = 3


@dataclass(frozen=True)
class Act(Command[AnyRealGame]):
    """Answers with the next game."""

    game: AnyRealGame
    action: RealAction
    rng: Random

    def run(self, step: Step) -> AnyRealGame:
        game = self.game
        if game.is_recorded:
            raise Refused("game_over", "the results are recorded; correct them in the season")
        if isinstance(self.action, act.Undo):
            new, text = _undo(game, self.action.change), ""
        elif isinstance(game, RealTournament) and game.deal:
            raise Refused("game_over", "the tournament was finished early; undo that first")
        else:
            new, text = self._outcome(step)
        if new == game:
            return game
        if text:
            change = _change(game, new, text, step.now)
            new = replace(new, changes=(*new.changes, change)[-CHANGES_KEPT:])
        return replace(new, version=game.version + 1)

    def _outcome(self, step: Step) -> tuple[AnyRealGame, str]:
        """The next game, and what was done, if it can be undone."""
        game, action, now = self.game, self.action, step.now
        match action:
            case act.AddPlayers(members, names):
                return _add(game, players_in(step.club, members, names, game.KIND), now, self.rng)
            case act.RemovePlayer(number):
                return _remove(game, number)
            case act.RenamePlayer(number, name):
                return _rename(game, game.player(number), match_name(step.club, name))
            case act.ChangeSettings(changes):
                return configure(game, changes, now, self.rng), ""
            case act.SetChips() if isinstance(game, RealCashGame):
                return _set_chips(game, action)
        if isinstance(game, RealTournament) and isinstance(action, act.TournamentAction):
            return _in_tournament(game, action, now, self.rng)
        raise Refused("wrong_kind", "that cannot be done in this kind of game")


def _change(old: RealGame, new: RealGame, text: str, now: float) -> Change:
    unchanged = set(new.players)
    before = tuple(player for player in old.players if player not in unchanged)
    added = tuple(range(old.players_made + 1, new.players_made + 1))
    return Change(old.version + 1, now, text, before, added)


def _undo(game: AnyRealGame, number: int) -> AnyRealGame:
    if number not in (change.number for change in game.changes):
        return game
    if (last := game.changes[-1]).number != number:
        raise Refused("changed", "something else has been done since; look again")
    players = {player.number: player for player in (*game.players, *last.before)}
    kept = tuple(players[key] for key in sorted(players) if key not in last.added)
    game = replace(game, players=kept, changes=game.changes[:-1])
    return replace(game, deal=None) if isinstance(game, RealTournament) else game


def _is_same(player: RealPlayer, person: ListedPlayer) -> bool:
    is_member = person.member is not None and person.member == player.member
    return is_member or same_name(player.name, person.name)


def _add(
    game: AnyRealGame, people: Sequence[ListedPlayer], now: float, rng: Random
) -> tuple[AnyRealGame, str]:
    """For someone who is in a cash game already, the list's amounts replace theirs."""
    new, named = [], [person.name for person in people]
    for person in people:
        if not (known := next((p for p in game.players if _is_same(p, person)), None)):
            new.append(person)
        elif person.bought is None and person.final is None:
            raise Refused("already_entered", f"{known.name} is already in this game")
        else:
            bought = known.bought if person.bought is None else person.bought
            final = known.final if person.final is None else person.final
            game = game.with_player(known, bought=bought, final=final)
    if not people:
        raise bad_setting("choose or type a name")
    who = listed(named) if len(named) <= _NAMES_IN_A_CHANGE else counted(len(named), "player")
    text = f"Entered {who}"
    if isinstance(game, RealCashGame):
        return enter(game, new), text
    if reason := places.why_entry_is_closed(game, now):
        raise Refused("entry_closed", reason)
    game = enter(game, new)
    if game.clock is None and seating.tables_needed(game) > len(seating.table_sizes(game)):
        return seating.draw(game, rng), f"{text}, and drew the seats again"
    for player in game.players[-len(new) :]:
        game = seating.seat_at_random(game, player, rng)
    return game, text


def _remove(game: AnyRealGame, number: int) -> tuple[AnyRealGame, str]:
    """As if they had never entered."""
    others = tuple(player for player in game.players if player.number != number)
    if others == game.players:
        return game, ""
    if len(others) < 2 or all(player.out is not None for player in others):
        raise Refused("too_few_players", "a game needs two players, and a winner")
    return replace(game, players=others), f"Removed {game.player(number).name}"


def _rename(game: G, player: RealPlayer, person: ListedPlayer) -> tuple[G, str]:
    if any(_is_same(other, person) for other in game.players if other is not player):
        raise Refused("already_entered", f"{person.name} is already in this game")
    text = f"Renamed {player.name} to {person.name}"
    return game.with_player(player, name=person.name, member=person.member), text


def _set_chips(game: RealCashGame, chips: act.SetChips) -> tuple[RealCashGame, str]:
    player, changes = game.player(chips.player), []
    if chips.bought is not None:
        player = replace(player, bought=chips.bought)
        changes.append(f"buy-ins to {amount(chips.bought)}")
    if chips.final is not UNSET:
        player = replace(player, final=chips.final)
        final = "blank" if chips.final is None else amount(chips.final)
        changes.append(f"final stack to {final}")
    if not changes:
        raise bad_setting("give bought, final or both")
    return game.with_player(player), f"Set {player.name}'s {listed(changes)}"


def _in_tournament(
    game: RealTournament, action: act.TournamentAction, now: float, rng: Random
) -> tuple[RealTournament, str]:
    match action:
        case act.RunClock(running):
            return clock.run(game, running, now), ""
        case act.SetClock(level, on_break, seconds_left):
            return clock.set_to(game, level, on_break, seconds_left, now), ""
        case act.DrawSeats():
            return seating.draw(game, rng), "Drew the seats again"
        case act.KnockOut(number, tied):
            player = game.player(number)
            return places.knock_out(game, player, tied), f"Knocked out {player.name}"
        case act.ReEnter(number):
            player = game.player(number)
            return _re_enter(game, player, now, rng), f"Re-entered {player.name}"
        case act.MovePlayer(number, table, seat):
            player = game.player(number)
            text = f"Moved {player.name} to table {table}, seat {seat}"
            return seating.move(game, player, table, seat), text
        case act.BreakTable(table):
            return seating.break_table(game, table, rng), f"Broke table {table}"
        case act.FinishEarly(stacks, by):
            return places.finish_early(game, dict(stacks), by), "Finished early"


def _re_enter(game: RealTournament, player: RealPlayer, now: float, rng: Random) -> RealTournament:
    if player.out is None:
        return game
    if reason := places.why_no_re_entry(game, player, now):
        raise Refused("entry_closed", reason)
    return seating.seat_at_random(game, replace(player, out=None, entries=player.entries + 1), rng)
