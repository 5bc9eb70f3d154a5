"""A finished tournament's places and prizes."""

from rich import box
from rich.table import Column, Table

from ...model.text import amount, ordinal
from ...rooms.tournament.state import Tournament

_TOP = 10


def standings_table(room: Tournament, viewer: str | None = None) -> Table:
    """The top of the standings, and the member `viewer` wherever they came."""
    prize = Column(f"Prize in {room.settings.prizes_in}", justify="right")
    table = Table("Place", "Player", prize, box=box.SIMPLE_HEAD)
    left_out = 0
    for row, entry in enumerate(room.standings()):
        is_viewer = entry.member == viewer
        if row >= _TOP and not is_viewer:
            left_out += 1
            continue
        _add_gap(table, left_out)
        left_out = 0
        place, tied = room.place_of(entry)
        table.add_row(
            f"{ordinal(place or 0)}{' (tie)' if tied else ''}",
            "You" if is_viewer else room.members[entry.member].name,
            amount(entry.prize) if entry.prize else "",
            style="bold" if is_viewer else "",
        )
    _add_gap(table, left_out)
    return table


def _add_gap(table: Table, players: int) -> None:
    if players:
        table.add_row("...", f"{players} more", style="dim")
