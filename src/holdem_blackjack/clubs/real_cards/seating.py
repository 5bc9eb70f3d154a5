"""Who sits where. Nobody is moved unasked, since only the organiser can see when a hand is over."""

from collections import Counter
from dataclasses import replace
from math import ceil
from random import Random

from ...model.errors import Refused
from ...protocol.clubs.real_cards import TableChangeView
from .state import RealPlayer, RealTournament


def table_sizes(game: RealTournament) -> dict[int, int]:
    """In the order of their numbers."""
    return dict(sorted(Counter(p.table for p in game.players if p.table is not None).items()))


def free_seats(game: RealTournament, table: int) -> list[int]:
    taken = {player.seat for player in game.players if player.table == table}
    return [seat for seat in range(1, game.settings.seats + 1) if seat not in taken]


def tables_needed(game: RealTournament) -> int:
    return ceil(len(game.playing) / game.settings.seats)


def draw(game: RealTournament, rng: Random) -> RealTournament:
    """Seats are filled from 1 up, so that nobody has to count empty chairs."""
    tables = tables_needed(game)
    for index, player in enumerate(rng.sample(game.playing, len(game.playing))):
        game = game.with_player(player, table=1 + index % tables, seat=1 + index // tables)
    return game


def seat_at_random(game: RealTournament, player: RealPlayer, rng: Random) -> RealTournament:
    """At one of the smallest tables, or at a new one if all are full."""
    sizes = table_sizes(game)
    if (fewest := min(sizes.values())) < game.settings.seats:
        table = rng.choice([table for table, size in sizes.items() if size == fewest])
    else:
        table = min(set(range(1, len(sizes) + 2)) - sizes.keys())
    return game.with_player(player, table=table, seat=rng.choice(free_seats(game, table)))


def due(game: RealTournament) -> TableChangeView | None:
    """Tables break from the highest number down, so the final table is the first."""
    sizes = table_sizes(game)
    if game.is_decided:
        return None
    if len(sizes) > tables_needed(game):
        return TableChangeView(max(sizes), None)
    largest, smallest = max(sizes, key=sizes.__getitem__), min(sizes, key=sizes.__getitem__)
    return TableChangeView(largest, smallest) if sizes[largest] - sizes[smallest] > 1 else None


def break_table(game: RealTournament, table: int, rng: Random) -> RealTournament:
    movers = [player for player in game.players if player.table == table]
    if movers and len(table_sizes(game)) <= tables_needed(game):
        raise Refused("table_full", f"table {table}'s players do not fit at the other tables")
    for player in movers:
        game = game.with_player(player, table=None, seat=None)
    for player in rng.sample(movers, len(movers)):
        game = seat_at_random(game, player, rng)
    return game


def move(game: RealTournament, player: RealPlayer, table: int, seat: int) -> RealTournament:
    if (player.table, player.seat) == (table, seat):
        return game
    if player.out is not None:
        raise Refused("not_seated", f"{player.name} is out")
    if table not in table_sizes(game) or seat not in free_seats(game, table):
        raise Refused("seat_taken", "that seat is not free")
    return game.with_player(replace(player, table=table, seat=seat))
