"""Who meets whom."""

import math
from dataclasses import dataclass, field
from itertools import combinations

from ..arena.entrants import Entrant
from ..arena.secret import derived
from ..arena.sources import digest_of_shipped
from ..bots.outside.folders import InFolder
from ..model.rules import Rules

_TABLES_FOR_EACH_BOT = 30


@dataclass(frozen=True)
class Settings:
    hands: int
    """The most that a match scores."""
    seats: int
    marks: frozenset[str]
    against: frozenset[str]
    """A gauntlet's rivals: entries, and built-in bots."""
    built_in_rivals: frozenset[str]
    rules: Rules
    stack: int
    bot_time: float
    confined: bool
    seed: int | None = None
    """With the user's key, it takes the place of the league's own secret."""


@dataclass(frozen=True, order=True)
class Player:
    content: str
    """Changes whenever its play might. Its name has no part in this."""
    name: str
    place: InFolder | None = field(default=None, compare=False)
    """None for a shipped bot."""


def shipped_player(name: str) -> Player:
    return Player(f"{name} {digest_of_shipped(name)} {Entrant.of(name).fingerprint()}", name)


Table = tuple[Player, ...]
"""The bots of one match. Copies of the last fill any spare seats."""


@dataclass(frozen=True)
class Schedule:
    players: list[Player]
    seats: int
    rivals: list[Player]
    """Those of a gauntlet, if this is one."""
    tables: dict[Player, list[Table]]
    """Where each player is rated."""
    against_marks: dict[Player, list[Table]]
    marks: list[Player]
    is_drawn: bool
    """Whether the tables are a sample of all that there could be."""

    def matches(self) -> list[Table]:
        lists = [*self.tables.values(), *self.against_marks.values()]
        return list(dict.fromkeys(table for tables in lists for table in tables))


def make_schedule(players: list[Player], settings: Settings, secret: str) -> Schedule:
    players = sorted(players, key=lambda player: player.name)
    marks = [player for player in players if player.name in settings.marks]
    rivals = [player for player in players if player.name in settings.against]
    seats, is_drawn = settings.seats, False
    if settings.against:
        tables = _gauntlet(players, rivals, seats)
    else:
        seats = min(seats, len(players))
        draws = math.ceil(_TABLES_FOR_EACH_BOT / seats)
        is_drawn = seats > 2 and math.comb(len(players), seats) > draws * len(players)
        groups = _drawn(players, seats, draws, secret) if is_drawn else combinations(players, seats)
        every = list(dict.fromkeys(tuple(sorted(group)) for group in groups))
        tables = {player: [table for table in every if player in table] for player in players}
    against_marks = _gauntlet(players, marks, seats)
    return Schedule(players, seats, rivals, tables, against_marks, marks, is_drawn)


def _gauntlet(players: list[Player], rivals: list[Player], seats: int) -> dict[Player, list[Table]]:
    """Each player meets each rival, which fills all the other seats."""

    def table(player: Player, rival: Player) -> Table:
        return (rival, player) if seats == 2 and rival < player else (player, rival)

    return {one: [table(one, rival) for rival in rivals if rival != one] for one in players}


def _drawn(players: list[Player], seats: int, draws: int, secret: str) -> list[Table]:
    """Each player is given company by lot, several times.

    Each lot depends on two names alone, so a player who comes or goes changes no other table.
    """

    def company(host: Player, draw: int) -> list[Player]:
        def lot(guest: Player) -> str:
            return derived(secret, ascii((draw, host.name, guest.name)))

        return sorted((player for player in players if player != host), key=lot)[: seats - 1]

    return [(host, *company(host, draw)) for host in players for draw in range(draws)]
