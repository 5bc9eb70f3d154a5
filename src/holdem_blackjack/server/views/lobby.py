"""A tournament in full: its plan, standings, tables and people."""

import json

from msgspec import to_builtins

from ...rooms.tournament.places import is_no_show
from ...rooms.tournament.plan import plan_of
from ...rooms.tournament.state import Entry, Tournament
from .room import is_listed, person_json, room_json
from .table import Json
from .tournament import entry_json, tournament_json


class LobbyCache:
    """Its long lists are written once for each version, however many people ask."""

    def __init__(self) -> None:
        self._version, self._lists = -1, ""

    def text(self, room: Tournament, version: int, now: float) -> str:
        if version != self._version:
            self._version, self._lists = version, _compact(_lists_json(room))
        present = {
            "room": room_json(room, None, now) | {"waiting_for": None},
            "tournament": tournament_json(room, version, now),
        }
        return f"{_compact(present)[:-1]},{self._lists[1:]}"


def _compact(keys: Json) -> str:
    return json.dumps(keys, separators=(",", ":"), ensure_ascii=False)


def _lists_json(room: Tournament) -> Json:
    people = [m for m in room.members.values() if not m.bot and is_listed(room, m)]
    stacks = {n: [player.stack for player in table.players] for n, table in room.tables.items()}
    plan: Json = to_builtins(plan_of(room))
    return plan | {
        "standings": [_standing_json(room, entry) for entry in room.standings()],
        "tables": [
            {
                "number": number,
                "players": len(chips),
                "smallest_stack": min(chips, default=0),
                "largest_stack": max(chips, default=0),
            }
            for number, chips in stacks.items()
        ],
        "people": [person_json(member, room.table_of(member)) for member in people],
        "refresh_ms": 500 + 5 * len(room.entries),
    }


def _standing_json(room: Tournament, entry: Entry) -> Json:
    member, is_playing = room.members[entry.member], entry.state == "playing"
    return entry_json(room, entry) | {
        "entry": entry.number,
        "member": member.id,
        "name": member.name,
        "bot": member.bot_label,
        "attempt": entry.attempt,
        "connected": member.connected or bool(member.bot),
        "sitting_out": is_playing and member.sitting_out,
        "no_show": is_playing and is_no_show(room, member),
        "withdrawn": entry.withdrawn,
    }
