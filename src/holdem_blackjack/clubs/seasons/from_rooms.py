"""The results of a game that was played online."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...rooms.cash.state import CashRoom
from ...rooms.state import Member, Room
from ...rooms.tournament.state import Entry, Tournament
from ..state import Club
from .games import HUNDREDTHS, Game, Result, best_first, one_for_each, seat_in
from .hands import HandTotals


@dataclass(frozen=True)
class PlayedRoom:
    id: str
    room: Room
    totals: HandTotals
    members: Mapping[str, str]
    """The club's member for each of the room's that has one."""


def has_results(room: Room) -> bool:
    """A tournament that was ended before any hand would otherwise be a tie for first place."""
    return room.hands_played > 0 and (room.KIND == "cash" or room.status == "ended")


def players_of(room: Room) -> list[Member]:
    """Those who have a result, bots included."""
    if isinstance(room, Tournament):
        return [room.members[id_] for id_ in dict.fromkeys(e.member for e in room.standings())]
    return [member for member in room.members.values() if member.has_played]


def members_in(club: Club, room: Room) -> dict[str, str]:
    """By device and never by name, which anyone with the room's link could type."""
    found = {}
    for player in players_of(room):
        guests = (player.guest, *reversed(player.former_guests))
        if member := next(filter(None, map(club.member_who_was, guests)), None):
            found[player.id] = club.member(member.id).id
    return found


def game_of(game_id: str, played_at: float, rooms: Sequence[PlayedRoom]) -> Game | None:
    """Someone who played in several of the rooms has one result. None if nothing was played."""
    first = rooms[0].room
    results = one_for_each(
        (result.member or player.guest or (played.id, player.id), result)
        for played in rooms
        if has_results(played.room)
        for player, result in _results_in(played)
    )
    if not results:
        return None
    return Game(
        id=game_id,
        kind=first.KIND,
        name=first.settings.name,
        played_at=played_at,
        results=best_first(results.values()),
        big_blind=first.settings.rules.big_blind if isinstance(first, CashRoom) else 0,
        is_open=any(played.room.status != "ended" for played in rooms),
    )


def _results_in(played: PlayedRoom) -> Iterator[tuple[Member, Result]]:
    room = played.room
    if isinstance(room, CashRoom):
        for player in players_of(room):
            if totals := played.totals.players.get(player.id):
                out = player.cashed_out + room.stack_of(player.id)
                net_bb = round(HUNDREDTHS * totals.net_bb)
                result = _with_records(played, player)
                yield player, replace(result, bought=player.bought, cashed_out=out, net_bb=net_bb)
    elif isinstance(room, Tournament):
        entries: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in room.standings():
            entries[entry.member].append(entry)
        for member, own in entries.items():
            player, place = room.members[member], room.place_of(own[0])[0]
            result, prize = _with_records(played, player), sum(entry.prize or 0 for entry in own)
            yield player, replace(result, place=place, entries=len(own), prize=prize)


def _with_records(played: PlayedRoom, player: Member) -> Result:
    is_bot, totals = player.bot_label is not None, played.totals.players.get(player.id)
    return Result(
        name=player.name,
        member=None if is_bot else played.members.get(player.id),
        is_bot=is_bot,
        seat=None if is_bot else seat_in(played.id, player.id),
        charlies=totals.charlies if totals else 0,
        biggest_pot=totals.biggest_pot if totals else None,
        best_bluff=totals.best_bluff if totals else None,
    )
