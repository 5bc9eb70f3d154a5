"""One hand at a live table, played through the room's protocol."""

import json
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

import httpx
from websockets.sync.client import ClientConnection, connect

from .user import SECONDS


class Played(NamedTuple):
    actions: list[str]
    notices: set[str]
    """Each kind of notice that the bot's seat showed."""


def play_a_hand(url: str, bot: str) -> Played:
    """Check, call and stand against that bot."""
    with httpx.Client(base_url=f"{url}/api/v1", trust_env=False, timeout=SECONDS) as http:
        token = http.post("guests", json={"name": "Zoë"}).json()["token"]
        http.headers.update(signed_in := {"Authorization": f"Bearer {token}"})
        game = {"seats": 2, "pace": "instant", "bots": [bot], "sit": True}
        room = http.post("rooms", json=game).json()["id"]
        address = f"{url.replace('http', 'ws')}/api/v1/rooms/{room}/socket"
        with connect(address, additional_headers=signed_in, proxy=None) as table:
            seats = [seat for view in _first_hand(table) for seat in view["seats"] if seat]
        actions = tomllib.loads(http.get(f"rooms/{room}/hands").text)["1"]["actions"]
    notices = {notice["kind"] for seat in seats if (notice := seat.get("bot_notice"))}
    return Played([action for action in actions if not action.startswith("d ")], notices)


def _first_hand(table: ClientConnection) -> Iterator[Any]:
    yield (view := _next_view(table))
    table.send(json.dumps({"type": "start"}))
    answered = None
    while not (view["hand"] and view["hand"]["number"] > 1):
        if (decision := view["decision"]) and decision["id"] != answered:
            answered = decision["id"]
            action = "stand" if "hit" in decision["legal"] else "cc"
            table.send(json.dumps({"type": "act", "decision": answered, "action": action}))
        yield (view := _next_view(table))


def _next_view(table: ClientConnection) -> Any:
    while (message := json.loads(table.recv(SECONDS)))["type"] != "state":
        assert message["type"] != "error", message
    return message["view"]
