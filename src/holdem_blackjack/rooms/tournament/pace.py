"""How quickly a tournament goes: the pace that is assumed of people, and what follows from it.

`Attrition`'s constants are fitted to simulations, by `benchmarks/structures.py --fit`. Its cases
have the usual antes, so `antes` is checked apart, by `--ante`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from ...engine.legal import Legal
from ..settings import PACES
from .levels import Level, level_at
from .settings import TournamentSettings

BETTING_SECONDS = 4.0
"""For a person to fold, check, call, bet or raise."""
DRAWING_SECONDS = 2.5
"""For a person to hit or stand."""

_BOT_SHARE_OF_A_PERSONS_TIME = 0.22
_RESULT_SECONDS = 6.0


def persons_seconds(legal: Legal) -> float:
    return DRAWING_SECONDS if legal.drawing else BETTING_SECONDS


@dataclass(frozen=True)
class Attrition:
    """A player goes out once in `fewest_hands + (big blinds / swing) ** power` hands."""

    seconds_a_player: float = 13.45
    """What each player at a table adds to a hand's length."""
    fewest_hands: float = 5.5
    swing: float = 3.55
    power: float = 1.8
    crowding: float = 0.95
    """The swing goes as the size of the table to this power."""
    antes: float = 0.2
    """It goes as the antes and blinds of a hand, over the usual ones, to this power."""


FITTED = Attrition()


@dataclass(frozen=True)
class Forecast:
    level: Level
    minutes: float
    """How much of it is played."""
    hands: float
    """At one table, in that time."""


def forecast(
    settings: TournamentSettings,
    levels: Sequence[Level],
    players: int,
    bots: int,
    model: Attrition = FITTED,
) -> Iterator[Forecast]:
    """Each level that is likely to be reached."""
    chips, left, progress = players * settings.stack, players, 0.0
    bot_time = _BOT_SHARE_OF_A_PERSONS_TIME * PACES[settings.pace]
    seconds_a_player = model.seconds_a_player * (1 - (1 - bot_time) * bots / players)
    pause = max(1.0, _RESULT_SECONDS * PACES[settings.pace])
    for index in count():
        level, minutes, hands = level_at(levels, index), 0.0, 0.0
        usual = Level(level.big_blind)
        while left > 1:
            seated = left / ceil(left / settings.seats)
            hand_minutes = (pause + seconds_a_player * seated) / 60
            swing = model.swing * (seated / 2) ** model.crowding
            swing *= (_posted(level, seated) / _posted(usual, seated)) ** model.antes
            depth = chips / left / level.big_blind / swing
            hands_an_exit = (model.fewest_hands + depth**model.power) / left
            if level.minutes:
                available = (level.minutes - minutes) / hand_minutes
            else:
                available = (level.hands or 0) - hands
            played = min(available, (1 - progress) * hands_an_exit)
            minutes, hands = minutes + played * hand_minutes, hands + played
            if played == available:
                progress += played / hands_an_exit
                break
            left, progress = left - 1, 0.0
        yield Forecast(level, minutes, hands)
        if left < 2:
            return


def _posted(level: Level, seated: float) -> float:
    return level.big_blind + level.small_blind + seated * level.ante


def expected_minutes(
    settings: TournamentSettings,
    levels: Sequence[Level],
    players: int,
    bots: int = 0,
    model: Attrition = FITTED,
) -> float:
    played = list(forecast(settings, levels, players, bots, model))
    return sum(p.minutes for p in played) + sum(p.level.break_after for p in played[:-1])
