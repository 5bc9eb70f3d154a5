"""A season's two tables, the race in each, and its records, worked out from its games."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from .games import Game, Pot, larger
from .points import Merges, Score, scores
from .state import Scoring

RACE_POINTS = 40
"""A longer season's race is given at this many of its games, evenly spaced."""
MOST_CHARLIES_LISTED = 5


@dataclass(frozen=True, slots=True)
class Standing:
    member: str
    rank: int
    total: int
    """In hundredths."""
    played: int
    wins: int
    race: tuple[int, ...]
    """The total at each of the table's `race_games`."""


@dataclass(frozen=True, slots=True)
class Table:
    games: int
    standings: tuple[Standing, ...]
    race_games: tuple[int, ...]
    """How many games had been played at each point of the race."""

    @property
    def leaders(self) -> tuple[Standing, ...]:
        return tuple(standing for standing in self.standings if standing.rank == 1)


@dataclass(frozen=True, slots=True)
class HeldPot:
    member: str
    game: str
    game_name: str
    played_at: float
    pot: Pot


@dataclass(frozen=True, slots=True)
class Records:
    charlies: tuple[tuple[str, int], ...]
    """Members and how many each has shown, the most first."""
    biggest_pot: HeldPot | None
    best_bluff: HeldPot | None


@dataclass(frozen=True, slots=True)
class Summary:
    tournaments: Table
    cash: Table
    records: Records


@dataclass
class _Total:
    """A member's running total, of which only the best so many results may count."""

    total: int = 0
    played: int = 0
    wins: int = 0
    counted: list[int] = field(default_factory=list)
    race: list[int] = field(default_factory=list)

    def add(self, score: Score, best: int | None) -> None:
        self.total += score.earned
        self.played += 1
        self.wins += score.is_win
        if best:
            heapq.heappush(self.counted, score.earned)
            self.total -= heapq.heappop(self.counted) if len(self.counted) > best else 0


Scored = tuple[Game, Sequence[Score]]


def scored(games: Iterable[Game], scoring: Scoring, merges: Merges) -> Iterable[Scored]:
    """Those that earn anything."""
    for game in games:
        if found := scores(game, scoring.formula, merges):
            yield game, found


def summary_of(games: Sequence[Scored], scoring: Scoring) -> Summary:
    """`games` are oldest first."""
    tournaments = [found for game, found in games if game.kind == "tournament"]
    cash = [found for game, found in games if game.kind == "cash"]
    return Summary(_table(tournaments, scoring.best), _table(cash, None), records_of(games))


def _table(games: Sequence[Sequence[Score]], best: int | None) -> Table:
    steps = min(len(games), RACE_POINTS)
    race_games = [len(games) * step // steps for step in range(1, steps + 1)]
    totals = {score.member: _Total() for game in games for score in game if score.member}
    for number, game in enumerate(games, 1):
        for score in game:
            if score.member:
                totals[score.member].add(score, best)
        if number in race_games:
            for each in totals.values():
                each.race.append(each.total)
    standings: list[Standing] = []
    for member, each in sorted(totals.items(), key=lambda item: (-item[1].total, -item[1].wins)):
        above = standings[-1] if standings else None
        is_tied = above and (above.total, above.wins) == (each.total, each.wins)
        rank = above.rank if above and is_tied else len(standings) + 1
        race = tuple(each.race)
        standings.append(Standing(member, rank, each.total, each.played, each.wins, race))
    return Table(len(games), tuple(standings), tuple(race_games))


def records_of(games: Iterable[Scored]) -> Records:
    """A record stays with whoever set it first."""
    charlies: Counter[str] = Counter()
    pots: defaultdict[str, HeldPot | None] = defaultdict(lambda: None)
    for game, found in games:
        for score in found:
            if not (member := score.member):
                continue
            charlies[member] += score.result.charlies
            for kind, pot in ("pot", score.result.biggest_pot), ("bluff", score.result.best_bluff):
                held = pots[kind]
                if pot and (not held or larger(held.pot, pot) is not held.pot):
                    pots[kind] = HeldPot(member, game.id, game.name, game.played_at, pot)
    most = tuple((+charlies).most_common(MOST_CHARLIES_LISTED))
    return Records(most, pots["pot"], pots["bluff"])


def dropped(points: Mapping[str, int], best: int | None) -> set[str]:
    """The games, of those in `points`, that are not among the best. Of equals, the first counts."""
    return set(sorted(points, key=lambda game: -points[game])[best:]) if best else set()
