"""A game with real cards as it is stored. `clubs.real_cards` says what each attribute means."""

from typing import Literal

from ...clubs.real_cards.state import (
    AnyRealGame,
    Change,
    Clock,
    RealCashGame,
    RealPlayer,
    RealTournament,
)
from .codec import Doc, read_document, stores, to_doc, write_document
from .rooms import CashSettingsDoc, LevelDoc, TournamentSettingsDoc


@stores(RealPlayer)
class RealPlayerDoc(Doc):
    number: int
    name: str
    member: str | None
    table: int | None
    seat: int | None
    entries: int
    out: int | None
    deal_prize: int | None
    bought: int
    final: int | None


@stores(Change)
class ChangeDoc(Doc):
    number: int
    at: float
    text: str
    before: tuple[RealPlayerDoc, ...]
    added: tuple[int, ...]


@stores(Clock)
class ClockDoc(Doc):
    level: int
    on_break: bool
    spent: float
    since: float | None


class _RealGameDoc(Doc):
    id: str
    played_at: float
    version: int
    players: tuple[RealPlayerDoc, ...]
    players_made: int
    changes: tuple[ChangeDoc, ...]
    is_recorded: bool


@stores(RealCashGame)
class RealCashGameDoc(_RealGameDoc):
    settings: CashSettingsDoc


@stores(RealTournament)
class RealTournamentDoc(_RealGameDoc):
    settings: TournamentSettingsDoc
    levels: tuple[LevelDoc, ...]
    screen_key: str
    clock: ClockDoc | None
    deal: Literal["chips", "icm"] | None


class RealCashHeadDoc(Doc, tag_field="kind", tag="cash"):
    game: RealCashGameDoc


class RealTournamentHeadDoc(Doc, tag_field="kind", tag="tournament"):
    game: RealTournamentDoc


RealGameDoc = RealCashHeadDoc | RealTournamentHeadDoc


def write_real_game(game: AnyRealGame) -> str:
    head = RealCashHeadDoc if isinstance(game, RealCashGame) else RealTournamentHeadDoc
    return write_document(head(to_doc(game)))


def read_real_game(text: str) -> AnyRealGame:
    head: RealGameDoc = read_document(text, RealGameDoc)
    game: AnyRealGame = head.game.to_game()
    return game
