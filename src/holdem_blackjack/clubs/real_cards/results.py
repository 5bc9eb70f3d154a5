"""When a game with real cards is finished, and its results for the season."""

from dataclasses import dataclass, replace

from ...model.errors import Refused, bad_setting
from ...model.text import amount, counted, listed
from ...protocol.clubs.real_cards import RecordRealGame
from ..machine import Command, Step
from ..places import add_member
from ..seasons.games import Game, Result, cash_result, one_for_each
from . import places
from .state import AnyRealGame, RealCashGame, RealPlayer, RealTournament

_EARLIEST = 946_684_800  # The year 2000.
_DAY = 86_400
_MOST_NAMED = 3


def why_unfinished(game: AnyRealGame) -> str | None:
    if isinstance(game, RealTournament):
        return None if game.is_decided else f"{len(game.playing)} players are still in"
    if missing := [player.name for player in game.players if player.final is None]:
        who = listed(missing) if len(missing) <= _MOST_NAMED else counted(len(missing), "player")
        return f"there is no final stack yet for {who}"
    bought = sum(player.bought for player in game.players)
    final = sum(player.final or 0 for player in game.players)
    if final == bought:
        return None
    return (
        f"it does not balance: the final stacks come to {amount(final)}, which is "
        f"{amount(abs(final - bought))} {'more' if final > bought else 'less'} than the "
        f"{amount(bought)} bought in"
    )


@dataclass(frozen=True)
class Record(Command[tuple[AnyRealGame, Game]]):
    """Answers with the closed game, and its results."""

    game: AnyRealGame
    wanted: RecordRealGame

    def run(self, step: Step) -> tuple[AnyRealGame, Game]:
        game, played_at = self.game, self.wanted.played_at
        if self.wanted.version != game.version:
            raise Refused("changed", "the game has changed, so nothing was recorded; look again")
        if reason := why_unfinished(game):
            raise Refused("not_over", reason)
        if played_at is not None and not _EARLIEST <= played_at <= step.now + _DAY:
            raise bad_setting("the date of the game must be from the year 2000 to today")
        for player in game.players:
            game = game.with_player(player, member=self._member(step, player))
        game = replace(game, played_at=played_at or game.played_at)
        step.note(f"recorded the results of {game.settings.name}")
        return replace(game, is_recorded=True, version=game.version + 1, changes=()), _results(game)

    def _member(self, step: Step, player: RealPlayer) -> str | None:
        """They may have joined the club, or been merged, since they were entered."""
        if player.member:
            return step.club.member(player.member).id
        known = step.club.namesake(player.name)
        if known is None and self.wanted.add_members:
            known = add_member(step, player.name)
        return known.id if known else None


def _results(game: AnyRealGame) -> Game:
    if isinstance(game, RealCashGame):
        blind = game.settings.rules.big_blind
        lines = [cash_result(p.name, p.member, p.bought, p.final or 0, blind) for p in game.players]
    else:
        blind, lines = 0, list(map(_placing, places.finishes(game)))
    by_person = one_for_each((line.member or index, line) for index, line in enumerate(lines))
    return Game(
        id=game.results_id,
        kind=game.KIND,
        name=game.settings.name,
        played_at=game.played_at,
        results=tuple(by_person.values()),
        big_blind=blind,
        is_real_cards=True,
    )


def _placing(finish: places.Finish) -> Result:
    who = finish.player
    return Result(
        name=who.name,
        member=who.member,
        place=finish.place,
        entries=who.entries,
        prize=finish.prize,
    )


@dataclass(frozen=True)
class Discard(Command[None]):
    game: AnyRealGame

    def run(self, step: Step) -> None:
        if self.game.is_recorded:
            raise Refused("game_over", "the results are recorded; leave them out of the season")
        step.note(f"deleted {self.game.settings.name} before it was recorded")
