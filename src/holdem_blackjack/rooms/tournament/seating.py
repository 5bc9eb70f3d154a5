"""Who sits where: the draw for seats, and balancing and breaking tables."""

from dataclasses import replace
from math import ceil

from ...engine.table import Player, Table, with_button_moved
from ..events import Moved
from ..state import RoomTable
from .state import Tournament, TournamentStep, update_entry


def draw_seats(step: TournamentStep) -> None:
    room = step.room
    tables = [_open_table(step) for _ in range(_tables_needed(room, len(room.entries)))]
    for index, entry in enumerate(step.chance.shuffled(list(room.entries.values()))):
        table = tables[index % len(tables)]
        seat = step.chance.pick(_free_seats(table))
        _seat(step, Moved(entry.member, table.number, seat, "entry"), room.settings.stack)


def seat_late(step: TournamentStep, member: str) -> None:
    table = step.chance.pick(_smallest(step.room))
    if not _free_seats(table):
        table = _open_table(step)
    seat = step.chance.pick(_free_seats(table))
    _seat(step, Moved(member, table.number, seat, "entry"), step.room.settings.stack)


def balance_tables(step: TournamentStep) -> None:
    """Make every move that is due. A player leaves a table only between its hands."""
    room = step.room
    while free := [table for table in room.tables.values() if not table.is_busy]:
        if len(room.tables) > _tables_needed(room, room.players_left):
            _break(step, min(reversed(free), key=_size))
            continue
        sizes, source = list(map(_size, room.tables.values())), max(free, key=_size)
        if _size(source) < max(sizes) or max(sizes) - min(sizes) < 2:
            return
        _move_big_blind(step, source, _smallest(room)[0])


def _break(step: TournamentStep, broken: RoomTable) -> None:
    step.close_table(broken.number)
    for player in step.chance.shuffled(broken.players):
        table = step.chance.pick(_smallest(step.room))
        seat = step.chance.pick(_free_seats(table))
        _seat(step, Moved(player.name, table.number, seat, "break"), player.stack)
    if len(step.room.tables) == 1:
        step.say(f"The last {step.room.players_left} are at the final table.")


def _move_big_blind(step: TournamentStep, source: RoomTable, target: RoomTable) -> None:
    mover = source.seating.player(with_button_moved(source.seating).last_big_blind or "")
    step.table(source.number).seating = source.seating.leave(mover.name)
    seat = min(_free_seats(target), key=lambda seat: _wait_for_big_blind(target, mover, seat))
    _seat(step, Moved(mover.name, target.number, seat, "balance"), mover.stack)


def _wait_for_big_blind(table: RoomTable, mover: Player, seat: int) -> int:
    """How many hands a player in that seat would have before posting it."""
    seating, hands = table.seating.join(mover.name, mover.stack, seat), 0
    while len(seating.players) > 1 and hands < 2 * seating.seats:
        seating = with_button_moved(seating)
        if seating.last_big_blind == mover.name:
            break
        hands += 1
    return hands


def _seat(step: TournamentStep, move: Moved, chips: int) -> None:
    table, entry = step.table(move.table), step.member(move.member).entry
    assert entry is not None
    table.seating = table.seating.join(move.member, chips, move.seat)
    update_entry(step, entry, state="playing", table=move.table)
    step.events.append(move)


def _open_table(step: TournamentStep) -> RoomTable:
    room = step.room
    room.tables_made += 1
    seating = Table(rules=room.settings.rules, seats=room.settings.seats, wait_for_big_blind=False)
    button = step.chance.pick(range(seating.seats))
    return step.open_table(room.tables_made, replace(seating, button=button))


def _tables_needed(room: Tournament, players: int) -> int:
    return max(1, ceil(players / room.settings.seats))


def _size(table: RoomTable) -> int:
    return len(table.seating.players)


def _smallest(room: Tournament) -> list[RoomTable]:
    fewest = min(map(_size, room.tables.values()))
    return [table for table in room.tables.values() if _size(table) == fewest]


def _free_seats(table: RoomTable) -> list[int]:
    return sorted(set(range(table.seating.seats)) - {player.seat for player in table.players})
