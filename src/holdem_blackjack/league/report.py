"""A league's results as they are published. These names are the keys of `league.json`."""

from dataclasses import dataclass
from typing import Literal

from ..model.rules import Rules


@dataclass(frozen=True)
class Rating:
    mbb_per_hand: float
    ci95: float
    """Half the width of the 95% interval."""

    @property
    def sign(self) -> int:
        """1 or -1 if it is further from zero than chance would take it, and otherwise 0."""
        return (self.mbb_per_hand > self.ci95) - (self.mbb_per_hand < -self.ci95)


@dataclass(frozen=True)
class Ending:
    ending: str
    share: float
    mbb_per_hand: float
    """Over all its hands, so that the endings add up to the chips that it won."""


@dataclass(frozen=True)
class ShownForfeit:
    cause: str
    detail: str
    record: str
    command: str


@dataclass(frozen=True)
class ShownHand:
    chips: int
    record: str


@dataclass(frozen=True)
class Standing:
    rank: int
    bot: str
    built_in: bool
    points: float | None
    wins: int | None
    draws: int | None
    losses: int | None
    rating: Rating
    against_marks: Rating | None
    hands: int
    forfeits: int
    endings: list[Ending]
    forfeit_records: list[ShownForfeit]
    hand_records: list[ShownHand]


@dataclass(frozen=True)
class Pair:
    bot: str
    against: str
    rating: Rating
    hands: int


@dataclass(frozen=True)
class PastRound:
    date: str
    ratings: dict[str, Rating]


@dataclass(frozen=True)
class Broken:
    bot: str
    error: str
    forfeit_records: list[ShownForfeit]


@dataclass(frozen=True)
class Report:
    title: str
    kind: Literal["pairs", "tables", "gauntlet"]
    seats: int
    rules: Rules
    stack: int
    marks: list[str]
    fresh_deals: bool
    hands: int
    standings: list[Standing]
    pairs: list[Pair]
    rounds: list[PastRound]
    broken: list[Broken]
