"""Requests to every route of a club, as its owner. Each meets the sample club as it was stored."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete, select

from holdem_blackjack.server import limits
from holdem_blackjack.server.dependencies import Dependencies
from holdem_blackjack.server.http.addresses import Addresses
from holdem_blackjack.server.services import Services
from holdem_blackjack.store.admin.backups import insert_rows, open_games
from holdem_blackjack.store.admin.restoring import restore
from holdem_blackjack.store.clubs.store import CLUB_TABLES
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.db.urls import url_of
from holdem_blackjack.store.documents.clubs import read_club
from holdem_blackjack.store.documents.real_cards import read_real_game
from tests.store.games import sample

from .messages import TOURNAMENT_KEYS
from .requests import OF_A_CLUB, Server
from .target import Target

_SAMPLE_TIME = 1_800_000_100.0
_PLAN = {"kind": "cash", "day": "2027-01-22", "time": "20:00", "zone": "Asia/Tokyo"}
_BODIES: dict[str, object] = {
    "/role": {"role": "organiser"},
    "/merge": {"into": "m2", "keep_own_device": True},
    "/{request_id}": {"member": "m6"},
    "/usual": TOURNAMENT_KEYS | {"kind": "tournament"},
    "/rooms": {"kind": "cash"},
    "/tables": {"beside": "$night", "number": 2},
    "/schedules": _PLAN | {"repeat": "monthly", "until": "2027-06-30", "place": "Mine"},
    "/{schedule}": _PLAN | {"kind": "tournament", "starts_itself": True},
    "/{day}": {"day": "2027-01-16", "time": "19:30"},
    "/cancelled": {"cancelled": True},
    "/reply": {"answer": "maybe"},
    "/feed": {"replace": True},
    "/{season_id}": {"name": "Summer", "formula": "linear", "best": 5},
    "/left-out": {"left_out": True, "reason": "A practice"},
    "/corrections": {
        "revision": "$revision",
        "changes": [{"line": 0, "bought": 100, "cashed_out": 700}],
    },
    "/past-games/{room_id}": {"members": {"m1": "m1", "m2": "new"}},
    "/names": {"kind": "cash", "names": "Ann 100 250", "members": ["m1"]},
    "/real-games/{game_id}": {"action": {"type": "knock_out", "player": 1}, "names": "Ann\nBo"},
    "/record": {"version": "$version", "add_members": True},
    "/rule-sheet": {"notes": "Winner buys the pizza"},
}
"""By how the route ends. Any other takes a name."""
_QUERY = "season=2&skip=0&most=5&top=3&schedule=s1&day=2027-01-15&kind=cash&screen=$screen"


def requests(folder: Path) -> Target:
    server = _ClubServer(folder)
    return Target(server.read, list(server.club_seeds()))


class _ClubServer(Server):
    def __init__(self, folder: Path) -> None:
        self._sample = folder / "sample.db"
        token, self._members_token = sample(4, self._sample).split()[2:4]
        super().__init__(folder, with_expert=False)
        self._names["token"] = token
        with self._database.reading() as connection:
            tables = (schema.clubs, *CLUB_TABLES)
            self._rows = {table: connection.execute(select(table)).all() for table in tables}
            self._room_ids = set(connection.scalars(select(schema.rooms.c.id)))

    def _services(self, where: str) -> Services:
        with closing(open_games(self._sample)) as backup:
            restore(backup, url_of(where), replace=True)
        self._database = Database(where)
        services = Services(self._database, Addresses(), Dependencies(now=lambda: _SAMPLE_TIME))
        services.club_changes = limits.RateLimiter(limits.Rate(10**9, 1))
        return services

    def club_seeds(self) -> Iterator[bytes]:
        [stored], [own] = self._rows[schema.clubs], self._rows[schema.club_rooms]
        club, [other_room] = read_club(stored.document), self._room_ids - {own.room}
        [cup] = (row for row in self._rows[schema.club_real_games] if not row.is_recorded)
        [result] = (row for row in self._rows[schema.club_games] if row.season == 2)
        game = read_real_game(cup.document)
        query = _QUERY.replace("$screen", game.screen_key)
        for route, methods in self.routes().items():
            if not OF_A_CLUB.search(route):
                continue
            token = self._members_token if route.endswith("/leave") else "$token"
            headers = f"Host: localhost\nAuthorization: Bearer {token}"
            code = club.calendar.feeds[0].key if "feeds" in route else club.code
            path = route.format(
                club_id=club.id,
                link=f"{club.id}-{code}",
                room_id=own.room if "/night" in route else other_room,
                game_id=result.id if "/results" in route else cup.id,
                member_id="m3",
                request_id="r1",
                season_id="current",
                schedule="s1",
                day="2027-01-15",
                name="results",
            )
            body = next(
                (_BODIES[end] for end in _BODIES if route.endswith(end)), {"name": club.name}
            )
            text = json.dumps(body).replace("$night", own.room)
            text = text.replace('"$revision"', str(result.checksum))
            text = text.replace('"$version"', str(game.version))
            for method in sorted(methods.keys() - {"head"}):
                rest = f"?{query}\n{headers}\n\n" if method == "get" else f"\n{headers}\n\n{text}"
                yield f"{method.upper()} {path}{rest}".encode()

    def read(self, data: bytes) -> None:
        try:
            super().read(data)
        finally:
            if not data.startswith(b"GET"):
                self._put_the_club_back()

    def _put_the_club_back(self) -> None:
        with self._database.writing() as connection:
            for table, rows in self._rows.items():
                connection.execute(delete(table))
                insert_rows(connection, table, rows)
