"""Seasons and games as they are stored. `clubs.seasons` says what each attribute means."""

from typing import Literal

from ...clubs.seasons.games import Amendment, Pot
from ...clubs.seasons.state import Scoring, Season, Title
from .codec import Doc, stores


@stores(Scoring)
class ScoringDoc(Doc):
    formula: Literal["linear", "square_root", "logarithmic", "top_ten"]
    best: int | None


@stores(Title)
class TitleDoc(Doc):
    member: str
    kind: Literal["cash", "tournament"]
    total: int


@stores(Season)
class SeasonDoc(Doc):
    number: int
    name: str
    scoring: ScoringDoc
    closed_at: float | None
    titles: tuple[TitleDoc, ...]


@stores(Amendment)
class AmendmentDoc(Doc):
    at: float
    text: str


@stores(Pot)
class PotDoc(Doc):
    hand: int
    chips: int
    big_blind: int
    cards: tuple[str, ...]


class GameDoc(Doc):
    """All of a game that has no column."""

    name: str
    big_blind: int
    is_real_cards: bool
    is_open: bool
    is_corrected: bool
    amendments: tuple[AmendmentDoc, ...]


class RecordsDoc(Doc):
    """A player's best in one game."""

    charlies: int
    biggest_pot: PotDoc | None
    best_bluff: PotDoc | None
