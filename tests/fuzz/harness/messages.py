"""Socket messages: read, applied to a real room, stored, and shown to everyone there."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import to_builtins

from holdem_blackjack import Dealer, GameError
from holdem_blackjack.clubs import machine as clubs
from holdem_blackjack.clubs.joining import found
from holdem_blackjack.clubs.schedule.dates import all_listed
from holdem_blackjack.clubs.schedule.editing import AddSchedule
from holdem_blackjack.protocol.clubs.schedule import SchedulePlan
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.protocol.messages import AddBot, NextLevel, Ping, Sit, Start, Watch
from holdem_blackjack.rooms import machine
from holdem_blackjack.rooms.cash import settings as cash_settings
from holdem_blackjack.rooms.commands import Arrive, Command
from holdem_blackjack.rooms.machine import AnySettings
from holdem_blackjack.rooms.simulated import SimulatedRoom
from holdem_blackjack.rooms.state import Room
from holdem_blackjack.rooms.step import AnyStep, Chance
from holdem_blackjack.rooms.tournament.settings import TournamentSettings, changed_settings
from holdem_blackjack.rooms.tournament.state import Tournament
from holdem_blackjack.server.decoding import normalise_fill_with, read_message, read_object
from holdem_blackjack.server.http.clubs.schedule.calendar_file import calendar_file
from holdem_blackjack.server.http.routing import checked
from holdem_blackjack.server.limits import MESSAGE_BYTES
from holdem_blackjack.server.room.house_bots import HouseBots
from holdem_blackjack.server.views.lobby import lobby_view
from holdem_blackjack.server.views.state import public_state, state_for
from holdem_blackjack.store.documents.clubs import read_club, write_club
from holdem_blackjack.store.rooms import snapshots
from holdem_blackjack.store.rooms.changes import change_of

from .oracle import check_refusal, check_storable
from .target import Target
from .texts import check_tournament

Json = dict[str, Any]

CASH = cash_settings.CashSettings(name="Cash")
TOURNAMENT = TournamentSettings(name="Cup", late_entry=1, re_entries=1)
CASH_KEYS = to_builtins(CASH.flat())
TOURNAMENT_KEYS: Json = {
    "name": "Cup",
    "players": 9,
    "seats": 3,
    "stack": 2000,
    "levels": [{"big_blind": 100, "minutes": 5, "break_after": 1}, {"big_blind": 200, "hands": 9}],
    "payouts": [62.5, 37.5],
    "fill_with": "odds",
    "prize_pool": 1000,
}
_GENERATED: Json = {"preset": "turbo", "minutes": 60, "levels_by": "hands", "spread": [2, 6]}

_BOTS = HouseBots()
_GUESTS = ("host", "player", "watcher")
_MOST_MESSAGES = 12
_START: Json = {"type": "start"}
_ACT: Json = {"type": "act", "decision": "$decision", "action": "call"}
_IN_EITHER: list[list[Json]] = [
    [_START, _ACT | {"action": "fold"}, _ACT | {"action": "fold"}, {"type": "chat", "text": "Hi"}],
    [_START, _ACT, {"type": "pause"}, {"type": "sit_out"}, {"type": "sit_in"}],
    [{"type": "add_bot", "bot": "caller"}, {"type": "lock", "locked": True}, {"type": "leave"}],
    [{"type": "mute", "member": "m2", "muted": True}, {"type": "make_host", "member": "m2"}],
    [{"type": "remove", "member": "m3"}, {"type": "readmit", "member": "m3"}],
    [{"type": "ping"}, {"type": "watch", "table": 1}, _START, {"type": "end", "now": True}],
]


def settings(_: Path) -> Target:
    def read(data: bytes) -> None:
        keys = read_object(data)
        if keys.get("kind") == "cash":
            changed = cash_settings.changed_settings(CASH, keys)
            check_storable(written := to_builtins(changed.flat()))
            assert cash_settings.changed_settings(CASH, written) == changed
        else:
            normalise_fill_with(keys, _BOTS)
            check_tournament(changed_settings(TOURNAMENT, keys))

    seeds = [CASH_KEYS, {"kind": "cash", "big_blind": 50}, TOURNAMENT_KEYS, _GENERATED]
    return Target(read, [lines_of([keys]) for keys in seeds], MESSAGE_BYTES)


def schedules(_: Path) -> Target:
    now = 1_800_000_000.0
    new = found("club", "code", "Fridays", "guest", "North", now)

    def read(data: bytes) -> None:
        plan = checked(read_object(data), SchedulePlan)
        club = clubs.apply(new, "guest", AddSchedule(plan), now)[0].club
        assert read_club(write_club(club)) == club
        games = all_listed(club.calendar, now)
        assert games and len(list(calendar_file(club, games, "http://localhost/", True))) == len(
            games
        )

    once = {"kind": "cash", "day": "2027-03-14", "time": "02:30", "zone": "America/New_York"}
    seeds = [
        once | {"name": "Fridays", "real_cards": True, "place": "12 High Street, Leeds"},
        once | {"repeat": "monthly", "until": "2028-01-01", "settings": {"big_blind": 50}},
        once
        | {"kind": "tournament", "repeat": "weekly", "starts_itself": True, "fewest_players": 3},
    ]
    return Target(read, [lines_of([keys]) for keys in seeds], MESSAGE_BYTES)


def cash(_: Path) -> Target:
    own: list[list[Json]] = [
        [{"type": "configure", "settings": CASH_KEYS}, _START, _ACT],
        [{"type": "leave"}, {"type": "sit", "seat": 4, "buy_in": 1000}, _START],
        [{"type": "add_chips", "chips": 100}, {"type": "add_bot", "seat": 5}, _START],
        [{"type": "adjust_stack", "member": "m2", "chips": 500}, _START],
    ]
    return _messages_to(CASH, own)


def tournament(_: Path) -> Target:
    own: list[list[Json]] = [
        [{"type": "configure", "settings": TOURNAMENT_KEYS}, _START],
        [{"type": "configure", "settings": _GENERATED}, _START, {"type": "next_level"}],
        [_START, {"type": "withdraw", "member": "m2"}, {"type": "end", "by": "icm"}],
    ]
    return _messages_to(TOURNAMENT, own)


def lines_of(documents: Sequence[Json]) -> bytes:
    return "\n".join(map(json.dumps, documents)).encode()


def lobby_of(settings: AnySettings) -> Room:
    """Two people and a bot are seated, and a third person watches."""
    chance = _chance()
    room: Room = machine.open_room(settings, "host", "host", 0, chance).room
    setup: list[tuple[str, Command]] = [(guest, Arrive(guest)) for guest in _GUESTS]
    for guest, command in [*setup, ("host", Sit()), ("player", Sit()), ("host", AddBot("caller"))]:
        room = machine.advance(room, guest, command, 0, chance).room
    return room


def simulated(room: Room) -> SimulatedRoom[Room]:
    return SimulatedRoom(room, 1.0, _chance(), lambda turn: turn.legal.on_timeout)


def message_for(guest: str, step: AnyStep) -> str:
    room, member = step.room, step.room.member_of(guest)
    assert member is not None
    table = room.table_of(member) or next(iter(room.tables.values()), None)
    happened = step.tables.get(table.number, []) if table else []
    public = public_state(room, table, happened, 1, 1, step.now)
    return encode(state_for(public, member, step.events, True)).decode()


def _chance() -> Chance:
    return Chance(Dealer(1).draw, Random(1).random)


def _messages_to(settings: AnySettings, own: list[list[Json]]) -> Target:
    """A message a line. Leading spaces choose its sender, but `$decision` is the actor's."""

    def read(data: bytes) -> None:
        game, refusal = simulated(lobby), None
        for line in data.split(b"\n")[:_MOST_MESSAGES]:
            try:
                _send(game, line)
            except GameError as error:
                check_refusal(refusal := error)
        if refusal:
            raise refusal

    lobby = lobby_of(settings)
    return Target(read, [lines_of(script) for script in (*_IN_EITHER, *own)], MESSAGE_BYTES)


def _send(game: SimulatedRoom[Room], line: bytes) -> None:
    sender = _GUESTS[(len(line) - len(line.lstrip())) % len(_GUESTS)]
    for table in game.room.tables.values() if b"$decision" in line else ():
        if (actor := game.room.actor_at(table)) and actor.guest and table.decision_id:
            sender, line = actor.guest, line.replace(b"$decision", table.decision_id.encode())
    message = read_message(line, _BOTS)
    if isinstance(message, Ping | Watch):
        check_storable(json.loads(msgspec.json.encode(message)))
        return
    steps = [game.do(sender, message)]
    try:
        until = game.now + (20 if isinstance(message, Start | NextLevel) else 5)
        while len(steps) < 6 and (step := game.run_next(until)):
            steps.append(step)
        _check_stored_and_shown(steps)
    except GameError as error:
        raise AssertionError(f"a message that was accepted led to: {error}") from error


def _check_stored_and_shown(steps: list[AnyStep]) -> None:
    check_storable(vars(change_of("room", 1, steps)))
    room = steps[-1].room
    whole = change_of("room", 0, steps[-1:])
    parts = [(kind, text) for (kind, _), text in whole.parts.items() if text]
    assert whole.head and snapshots.read_room(whole.head, parts).settings == room.settings
    for guest in _GUESTS[:2]:
        if room.member_of(guest):
            check_storable(json.loads(message_for(guest, steps[-1])))
    if isinstance(room, Tournament):
        check_storable(json.loads(encode(lobby_view(room, 1, steps[-1].now))))
