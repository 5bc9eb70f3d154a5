"""Where one player stands in a tournament, in words, whether it is played here or in a room."""

from dataclasses import dataclass
from math import ceil

from ...model.text import amount, counted, ordinal
from ...narration import tournament as news
from ..tournament.words import prize_in_words


@dataclass(frozen=True, kw_only=True)
class Standing:
    level: int
    hands_left: int | None
    seconds_left: float | None
    """Of a break, or of a level that is not counted in hands."""
    on_break: bool
    hand_for_hand: bool
    final_table: bool
    rank: int | None
    """None for someone who is only watching."""
    players_left: int
    paid: int

    def in_words(self) -> str:
        stage = "Hand for hand" if self.hand_for_hand else "Final table" if self.final_table else ""
        field = f"{counted(self.players_left, 'player')} left"
        if self.rank:
            field = f"You are {ordinal(self.rank)} of {self.players_left}"
        return " | ".join(filter(None, (self._clock(), stage, field, f"{self.paid} paid")))

    def _clock(self) -> str:
        if self.seconds_left is None:
            left = counted(max(1, self.hands_left or 0), "hand")
        else:
            left = f"{max(1, ceil(self.seconds_left / 60))} min"
        return f"{'Break' if self.on_break else f'Level {self.level}'}: {left} left"


def final_result(place: int | None, tied: bool, prize: int | None, prizes_in: str) -> str:
    if place is None:
        return "You are out. Your place waits for the other tables' hands."
    if prize is None:
        return f"You are out in {ordinal(place)} place so far. Entry is still open."
    won = f"Your prize is {prize_in_words(prize, prizes_in)}." if prize else "It pays no prize."
    return f"{news.place(place, tied)} {won}"


def rank_on_leaving(rank: int, players_left: int, chips: int) -> str:
    return f"in {ordinal(rank)} place of {players_left} with {amount(chips)} chips"
