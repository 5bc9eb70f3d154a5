"""Going out of a tournament and coming back in, and the places and prizes that follow."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from ...model.errors import Refused, bad_setting
from ...model.text import listed
from ...protocol.clubs.real_cards import DealBy
from ...rooms.tournament.finish import prizes_by_chips, prizes_by_icm
from ...rooms.tournament.payouts import divide, tied_prizes
from . import clock
from .state import RealPlayer, RealTournament

MOST_IN_AN_ICM_DEAL = 10


@dataclass(frozen=True, slots=True)
class Finish:
    player: RealPlayer
    place: int
    tied: bool
    prize: int


def payouts(game: RealTournament) -> tuple[int, ...]:
    """A player has one place however often they enter, so no more places than players are paid."""
    return game.settings.payouts_for(game.entries)[: len(game.players)]


def prizes(game: RealTournament) -> list[int]:
    return divide(game.settings.pool_for(game.entries), payouts(game))


def finishes(game: RealTournament) -> list[Finish]:
    """Of those who are out, and the winner once there is one. The best first."""
    paid, playing = prizes(game), game.playing
    found = [Finish(player, 1, False, paid[0]) for player in playing if game.is_decided]
    out = sorted((p for p in game.players if p.out is not None), key=lambda p: -(p.out or 0))
    place = len(playing) + 1
    for _, equals in groupby(out, key=lambda player: player.out):
        tied = list(equals)
        for player, share in zip(tied, tied_prizes(paid, place, len(tied)), strict=True):
            prize = share if player.deal_prize is None else player.deal_prize
            found.append(Finish(player, place, len(tied) > 1, prize))
        place += len(tied)
    return found


def _last_out(game: RealTournament) -> int:
    return max(player.out or 0 for player in game.players)


def knock_out(game: RealTournament, player: RealPlayer, tied: bool) -> RealTournament:
    if player.out is not None:
        return game
    if game.clock is None:
        raise Refused("not_started", "start the clock first")
    if game.is_decided:
        raise Refused("game_over", f"{player.name} has won")
    if tied and not _last_out(game):
        raise Refused("nobody_out", "nobody else is out to tie with")
    return game.with_player(player, out=_last_out(game) + (not tied), table=None, seat=None)


def why_entry_is_closed(game: RealTournament, now: float) -> str | None:
    last = game.settings.late_entry
    if game.clock is None or clock.reading(game, now).level <= last:
        return None
    when = f"after level {last}" if last else "at the start"
    return f"entry closed {when}; change that in the settings to allow it"


def why_no_re_entry(game: RealTournament, player: RealPlayer, now: float) -> str | None:
    if player.entries > game.settings.re_entries:
        return f"{player.name} has no re-entry left; change that in the settings to allow it"
    return why_entry_is_closed(game, now)


def finish_early(game: RealTournament, stacks: Mapping[int, int], by: DealBy) -> RealTournament:
    """Those who are left are placed by their chips."""
    if game.clock is None or game.is_decided:
        raise Refused("not_running", "only a tournament that is under way can be finished early")
    if stacks.keys() != {player.number for player in game.playing}:
        raise Refused("changed", "give the chips of each player who is left, and of nobody else")
    if broke := [player.name for player in game.playing if not stacks[player.number]]:
        raise bad_setting(f"first knock out {listed(broke)}, with no chips")
    if by == "icm" and len(stacks) > MOST_IN_AN_ICM_DEAL:
        raise bad_setting(f"at most {MOST_IN_AN_ICM_DEAL} players can share the prizes by ICM")
    leaders = sorted(game.playing, key=lambda player: -stacks[player.number])
    chips, last = [stacks[player.number] for player in leaders], _last_out(game)
    shares = (prizes_by_icm if by == "icm" else prizes_by_chips)(chips, prizes(game))
    for player, stack, share in zip(leaders, chips, shares, strict=True):
        out = last + len(chips) - chips.index(stack)
        game = game.with_player(player, out=out, table=None, seat=None, deal_prize=share)
    return replace(game, deal=by)
