"""A tournament's figures, in words."""

from math import ceil

from ...model.text import amount, counted
from ...rooms.tournament.settings import TournamentSettings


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
