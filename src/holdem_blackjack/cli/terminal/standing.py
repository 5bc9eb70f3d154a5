"""Where one player stands in a tournament, in words, whether it is played here or in a room."""

from math import ceil

from ...model.text import amount, counted, ordinal
from ...narration import tournament as news
from ...protocol.views import TournamentSummary
from ..tournament.report import prize_in_words


def standing_in_words(tournament: TournamentSummary, rank: int | None, age: float = 0.0) -> str:
    """A spectator has no `rank`. `age` is the seconds since the summary was made."""
    clock = tournament.clock
    if clock.left_ms is None:
        left = counted(max(1, clock.hands_left or 0), "hand")
    else:
        seconds = clock.left_ms / 1000 - (age if clock.running else 0.0)
        left = f"{max(1, ceil(seconds / 60))} min"
    period = "Break" if tournament.on_break else f"Level {tournament.level.number}"
    stage = "Final table" if tournament.final_table else ""
    stage = "Hand for hand" if tournament.hand_for_hand else stage
    players = tournament.players_left
    field = (
        f"You are {ordinal(rank)} of {players}" if rank else f"{counted(players, 'player')} left"
    )
    parts = (f"{period}: {left} left", stage, field, f"{tournament.paid} paid")
    return " | ".join(filter(None, parts))


def final_result(place: int | None, tied: bool, prize: int | None, prizes_in: str) -> str:
    if place is None:
        return "You are out. Your place waits for the other tables' hands."
    if prize is None:
        return f"You are out in {ordinal(place)} place so far. Entry is still open."
    won = f"Your prize is {prize_in_words(prize, prizes_in)}." if prize else "It pays no prize."
    return f"{news.place(place, tied)} {won}"


def rank_on_leaving(rank: int, players_left: int, chips: int) -> str:
    return f"in {ordinal(rank)} place of {players_left} with {amount(chips)} chips"
