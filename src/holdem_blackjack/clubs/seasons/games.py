"""A club's game, and each player's result in it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from hashlib import blake2s
from typing import TypeVar

from ...protocol.views import RoomKind

K = TypeVar("K")

HUNDREDTHS = 100
"""Points and big blinds are counted in these, so that totals are exact and equals tie."""


@dataclass(frozen=True, slots=True)
class Pot:
    """What one player won in one hand."""

    hand: int
    chips: int
    big_blind: int
    cards: tuple[str, ...] = ()
    """Empty unless they were shown."""

    @property
    def big_blinds(self) -> Fraction:
        return Fraction(self.chips, self.big_blind)


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    name: str
    """As it was in the game."""
    member: str | None = None
    """None for a bot, or a player who is not in the club."""
    is_bot: bool = False
    seat: str | None = None
    """Who they were in an online game, so that the result is theirs if they join later."""
    # In a tournament:
    place: int | None = None
    """Among the players, of their last entry."""
    entries: int = 1
    prize: int = 0
    # In a cash game:
    bought: int = 0
    cashed_out: int = 0
    net_bb: int = 0
    """In hundredths."""
    # From the hands, if it was played online:
    charlies: int = 0
    biggest_pot: Pot | None = None
    best_bluff: Pot | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """A tournament or a cash night, online in one or more rooms, or with real cards."""

    id: str
    kind: RoomKind
    name: str
    played_at: float
    results: tuple[Result, ...]
    big_blind: int = 0
    """A cash game's last."""
    is_real_cards: bool = False
    is_open: bool = False
    """A cash game that everyone has left, and nobody has ended. Its results may yet change."""


@dataclass(frozen=True, slots=True)
class Amendment:
    at: float
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordedGame:
    """A game in its season, as the organisers have amended it."""

    game: Game
    season: int
    left_out: bool = False
    is_corrected: bool = False
    amendments: tuple[Amendment, ...] = ()


def game_id_of(room_id: str) -> str:
    """Of the game that begins in that room. It does not give away the room's link."""
    return blake2s(room_id.encode(), digest_size=8).hexdigest()


def seat_in(room_id: str, room_member: str) -> str:
    return f"{game_id_of(room_id)}/{room_member}"


def in_big_blinds(chips: int, big_blind: int) -> int:
    return round(Fraction(HUNDREDTHS * chips, big_blind))


def cash_result(
    name: str, member: str | None, bought: int, cashed_out: int, big_blind: int
) -> Result:
    """For a night whose stakes did not change."""
    net_bb = in_big_blinds(cashed_out - bought, big_blind)
    return Result(name=name, member=member, bought=bought, cashed_out=cashed_out, net_bb=net_bb)


def ranks(keys: Sequence[int]) -> list[int]:
    """The lowest is 1st, and equals tie, as in 1, 2, 2, 4."""
    in_order = sorted(keys)
    return [bisect_left(in_order, key) + 1 for key in keys]


def with_gaps_closed(results: Sequence[Result]) -> list[Result]:
    """Places such as 1, 3, 3, 7 become 1, 2, 2, 4."""
    places = zip(results, ranks([result.place or 0 for result in results]), strict=True)
    return [replace(result, place=place) if result.place else result for result, place in places]


def best_first(results: Iterable[Result]) -> tuple[Result, ...]:
    in_order = sorted(results, key=lambda result: (result.place or 0, -result.net_bb))
    return tuple(with_gaps_closed(in_order))


def larger(one: Pot | None, other: Pot | None) -> Pot | None:
    """In big blinds. Of equals, the first."""
    return other if not one or (other and other.big_blinds > one.big_blinds) else one


def one_for_each(results: Iterable[tuple[K, Result]]) -> dict[K, Result]:
    """Each comes with a key that says whose it is."""
    people: dict[K, Result] = {}
    for key, result in results:
        people[key] = _combined(people[key], result) if key in people else result
    return people


def _combined(one: Result, other: Result) -> Result:
    """One person's two entries or two seats: the better place, and the sum of the rest."""
    return replace(
        one,
        place=min(filter(None, (one.place, other.place)), default=None),
        entries=one.entries + other.entries if one.place else 1,
        prize=one.prize + other.prize,
        bought=one.bought + other.bought,
        cashed_out=one.cashed_out + other.cashed_out,
        net_bb=one.net_bb + other.net_bb,
        charlies=one.charlies + other.charlies,
        biggest_pot=larger(one.biggest_pot, other.biggest_pot),
        best_bluff=larger(one.best_bluff, other.best_bluff),
    )
