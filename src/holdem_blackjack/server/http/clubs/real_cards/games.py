"""Setting up a game with real cards, keeping its score, and recording it in the season."""

import secrets
from random import SystemRandom
from typing import TypeVar

from fastapi import Request

from .....clubs import machine
from .....clubs.machine import Command
from .....clubs.real_cards.machine import Act
from .....clubs.real_cards.player_lists import players_in
from .....clubs.real_cards.results import Discard, Record
from .....clubs.real_cards.setup import SetUp
from .....clubs.real_cards.state import AnyRealGame, RealTournament
from .....model.errors import Refused, bad_setting
from .....protocol.clubs import real_cards as wire
from .....protocol.clubs.real_cards import RealCashView, RealTournamentView
from .....protocol.http import QrLink
from .....store.clubs import real_cards as store
from .....store.clubs.games import record_game
from .....store.clubs.store import ClubTransaction
from ...heavy_work import Background, RequestWork
from ...routing import qr_link
from ..access import AsMember, AsOrganiser, Visit, club_router
from .views import game_summary, game_view

T = TypeVar("T")

router = club_router("/real-games")

_RNG = SystemRandom()


async def _load(visit: Visit, game_id: str) -> AnyRealGame:
    return await visit.services.read(store.load, visit.club.id, game_id)


async def _dry_run(visit: Visit, work: RequestWork, command: Command[T]) -> T:
    """Slow work is done, and cached, before the database is locked, so that no table waits."""
    now = visit.services.node.now()
    return (await work.run(machine.apply, visit.club, visit.guest.id, command, now))[1]


@router.get("")
async def list_games(visit: AsMember) -> wire.RealGames:
    games = await visit.services.read(store.unrecorded, visit.club.id)
    return wire.RealGames(list(map(game_summary, games)))


@router.post("/names")
async def read_names(
    visit: AsOrganiser, body: wire.ListQuestion, work: Background
) -> wire.ListedPlayers:
    people = await work.run(players_in, visit.club, body.members, body.names, body.kind)
    return wire.ListedPlayers(people)


@router.put("/{game_id}")
async def set_up(
    visit: AsOrganiser, game_id: str, body: wire.NewRealGame, work: Background
) -> RealTournamentView | RealCashView:
    """The client chooses the id, so that a request that is sent again makes no second game."""
    if not store.GAME_ID.fullmatch(game_id):
        raise bad_setting("a game's id must be 8 to 24 small letters and digits")
    command = SetUp(game_id, body, secrets.token_hex(8), _RNG)
    await _dry_run(visit, work, command)

    def add(transaction: ClubTransaction) -> AnyRealGame:
        if (game := store.find(transaction.connection, visit.club.id, game_id)) is None:
            store.add(transaction, game := transaction.apply(visit.guest.id, command))
        return game

    return game_view(await visit.change(add), visit.services.node.now())


@router.get("/{game_id}")
async def describe(visit: AsMember, game_id: str) -> RealTournamentView | RealCashView:
    return game_view(await _load(visit, game_id), visit.services.node.now())


@router.post("/{game_id}")
async def change(
    visit: AsOrganiser, game_id: str, body: wire.RealGameChange, work: Background
) -> RealTournamentView | RealCashView:
    if isinstance(body.action, wire.AddPlayers | wire.ChangeSettings | wire.FinishEarly):
        await _dry_run(visit, work, Act(await _load(visit, game_id), body.action, _RNG))

    def act(transaction: ClubTransaction) -> AnyRealGame:
        game = store.load(transaction.connection, visit.club.id, game_id)
        store.save(
            transaction, game := transaction.apply(visit.guest.id, Act(game, body.action, _RNG))
        )
        return game

    return game_view(await visit.change(act), visit.services.node.now())


@router.post("/{game_id}/record")
async def record(
    visit: AsOrganiser, game_id: str, body: wire.RecordRealGame
) -> RealTournamentView | RealCashView:
    def close(transaction: ClubTransaction) -> AnyRealGame:
        game = store.load(transaction.connection, visit.club.id, game_id)
        if not game.is_recorded:
            game, results = transaction.apply(visit.guest.id, Record(game, body))
            record_game(transaction, results)
            store.save(transaction, game)
        return game

    return game_view(await visit.change(close), visit.services.node.now())


@router.delete("/{game_id}")
async def discard(visit: AsOrganiser, game_id: str) -> wire.RealGames:
    def remove(transaction: ClubTransaction) -> None:
        if game := store.find(transaction.connection, visit.club.id, game_id):
            transaction.apply(visit.guest.id, Discard(game))
            store.remove(transaction, game_id)

    await visit.change(remove)
    return await list_games(visit)


@router.get("/{game_id}/screen-link")
async def link_to_screen(visit: AsOrganiser, game_id: str, request: Request) -> QrLink:
    if not isinstance(game := await _load(visit, game_id), RealTournament):
        raise Refused("wrong_kind", "only a tournament has a big screen")
    root, _ = visit.services.addresses.root_for(request)
    return qr_link(f"{root}c/{visit.club.id}/screen/{game.id}#key={game.screen_key}")
