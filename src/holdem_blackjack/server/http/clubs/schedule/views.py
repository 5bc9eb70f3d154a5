"""The schedule and the live games, as one member sees them."""

import asyncio
from contextlib import suppress

import msgspec

from .....clubs.schedule import dates
from .....clubs.schedule.dates import Occurrence
from .....clubs.schedule.replies import replies_to
from .....clubs.schedule.state import Schedule
from .....clubs.state import Club
from .....model.errors import GameError
from .....protocol.clubs.schedule import ClubSchedule, DateView, LiveGame, ScheduleView
from .....rooms.cash.state import CashRoom
from .....rooms.tournament import registration
from .....rooms.tournament.state import Tournament
from .....store.clubs.opening import RoomHead, unfinished
from .....store.clubs.real_cards import recorded_ids
from .....store.clubs.schedule import room_of
from ..access import Visit

_Dated = list[tuple[Occurrence, RoomHead | None]]


async def schedule_view(visit: Visit, club: Club, seq: int) -> ClubSchedule:
    now = visit.services.node.now()

    def read() -> tuple[_Dated, list[RoomHead]]:
        games = dates.all_listed(club.calendar, now)
        with visit.services.database.reading() as connection:
            recorded = recorded_ids(connection, club.id)
            games = [game for game in games if game.real_game not in recorded]
            return [(g, room_of(connection, g)) for g in games], unfinished(connection, club.id)

    dated, heads = await asyncio.to_thread(read)
    dated = [(game, head) for game, head in dated if not (head and head.room.status == "ended")]
    scheduled = {head.id for _, head in dated if head}
    live = {}
    for head in heads:
        is_forgotten = head.room.status == "lobby" and head.is_stale(now)
        if head.id in scheduled or not is_forgotten:
            with suppress(GameError):  # One damaged room must not take the page with it.
                live[head.id] = await _live_game(visit, head, now)
    schedules = {game.schedule.id: game.schedule for game, _ in dated}
    return ClubSchedule(
        seq=seq,
        now=now,
        live=[game for game in live.values() if game.id not in scheduled],
        schedules=[_plan_view(schedule) for schedule in schedules.values()],
        dates=[_date_view(club, g, live.get(head.id) if head else None, now) for g, head in dated],
    )


async def _live_game(visit: Visit, head: RoomHead, now: float) -> LiveGame:
    room = (await visit.services.room_actor(head.id)).room
    own = room.member_of(visit.guest.id)
    game = LiveGame(id=head.id, kind=room.KIND, name=room.settings.name, status=room.status)
    game.playing, game.stale = own is not None and room.has_stake(own), head.is_stale(now)
    if isinstance(room, CashRoom):
        game.players, game.can_join = len(room.table.players), not game.playing
    elif isinstance(room, Tournament):
        is_open = room.entry_open and not registration.is_full(room)
        game.players = room.players_left
        game.can_join = registration.why_no_entry(room, own) is None if own else is_open
    return game


def _plan_view(schedule: Schedule) -> ScheduleView:
    plan = schedule.plan
    settings = plan.settings.of(plan.kind)
    return ScheduleView(
        id=schedule.id,
        kind=plan.kind,
        day=plan.first.date().isoformat(),
        time=f"{plan.first:%H:%M}",
        zone=plan.zone,
        name=plan.name,
        real_cards=plan.is_real_cards,
        place=plan.place,
        repeat=plan.repeat,
        until=plan.until.isoformat() if plan.until else None,
        starts_itself=plan.starts_itself,
        fewest_players=plan.fewest_players,
        settings=msgspec.to_builtins(settings.flat()) if settings else None,
    )


def _date_view(club: Club, game: Occurrence, room: LiveGame | None, now: float) -> DateView:
    return DateView(
        schedule=game.schedule.id,
        day=game.date.day.isoformat(),
        at=game.at,
        local=game.local.isoformat(timespec="minutes"),
        moved=game.date.moved_to is not None,
        cancelled=game.date.is_cancelled,
        open=game.is_open_to_members(now),
        room=room,
        real_game=game.real_game,
        held=game.date.held if room is None or room.status == "lobby" else None,
        replies=replies_to(club, game.date),
    )
