"""A tournament's figures in words, and its standings as a table."""

from itertools import groupby
from math import ceil
from statistics import fmean

from rich import box
from rich.table import Column, Table

from ...model.labels import shown_name
from ...model.text import amount, counted, ordinal, printable
from ...rooms.tournament.settings import TournamentSettings
from ...rooms.tournament.state import Entry, Tournament

_TOP = 10


def field_in_words(settings: TournamentSettings) -> str:
    tables = counted(ceil(settings.players / settings.seats), "table")
    players, chips = counted(settings.players, "player"), amount(settings.stack)
    return f"{players} at {tables} of {settings.seats}, with {chips} chips each"


def length_in_words(minutes: int) -> str:
    hours = f" ({clock_time(minutes)})" if minutes > 60 else ""
    return counted(minutes, "minute") + hours


def clock_time(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def prize_in_words(prize: int, prizes_in: str) -> str:
    return f"{amount(prize)} {prizes_in.removesuffix('s') if prize == 1 else prizes_in}"


def standings_table(room: Tournament, viewer: str | None = None, with_bots: bool = False) -> Table:
    """The top of the standings, and the member `viewer` wherever they came."""
    prize = Column(f"Prize in {room.settings.prizes_in}", justify="right")
    table = Table("Place", "Player", prize, box=box.SIMPLE_HEAD)
    if with_bots:
        table.add_column("Bot", overflow="fold")
    standings = room.standings()
    listed = [*standings[:_TOP], *(entry for entry in standings if entry.member == viewer)]
    for is_listed, entries in groupby(standings, listed.__contains__):
        if not is_listed:
            table.add_row("...", f"{len(list(entries))} more", style="dim")
            continue
        for entry in entries:
            place, tied = room.place_of(entry)
            table.add_row(
                f"{ordinal(place or 0)}{' (tie)' if tied else ''}",
                "You" if entry.member == viewer else room.members[entry.member].name,
                amount(entry.prize) if entry.prize else "",
                *([printable(bot_of(room, entry))] if with_bots else []),
                style="bold" if entry.member == viewer else "",
            )
    return table


def bot_of(room: Tournament, entry: Entry) -> str:
    return shown_name(room.members[entry.member].bot or "")


def entries_by_bot(room: Tournament) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for _, entry in sorted(room.entries.items()):
        found.setdefault(bot_of(room, entry), []).append(entry)
    return found


def bots_table(room: Tournament) -> Table:
    """How each kind of bot did, over all of its entries."""
    figures = ("Entries", "Best place", "Mean place", f"Prizes in {room.settings.prizes_in}")
    columns = (Column(heading, justify="right") for heading in figures)
    table = Table(Column("Bot", overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    for bot, entries in entries_by_bot(room).items():
        places = [room.place_of(entry)[0] or 0 for entry in entries]
        table.add_row(
            printable(bot),
            amount(len(entries)),
            ordinal(min(places)),
            f"{fmean(places):,.1f}",
            amount(sum(entry.prize or 0 for entry in entries)),
        )
    return table
