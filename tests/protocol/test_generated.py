"""What is generated from the protocol's structs is up to date, and true of a real server."""

import json

import msgspec
import pytest
from jsonschema import Draft202012Validator

from holdem_blackjack.protocol import events, http, messages, replies, views
from scripts import protocol
from tests.server.live import LiveServer, Program

DEFINITIONS = json.loads(protocol.SCHEMA.read_text("utf-8"))["$defs"]


def faults_in(value, name):
    validator = Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": DEFINITIONS})
    return [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(value)]


def test_the_generated_files_are_up_to_date():
    stale = [p.name for p, text in protocol.generated().items() if p.read_text("utf-8") != text]
    assert not stale, "run: python -m scripts.protocol"


@pytest.mark.parametrize("module", [events, http, messages, replies, views])
def test_every_key_is_described(module):
    rows = [row for row in protocol.reference(module).splitlines() if row.startswith("| `")]
    assert rows and [row for row in rows if row.endswith("|  |")] == []


def test_the_schema_refuses_what_the_server_refuses():
    Draft202012Validator.check_schema({"$defs": DEFINITIONS})
    assert (
        faults_in({"type": "act", "decision": "1.9", "action": "f", "id": 7}, "ClientMessage") == []
    )
    for wrong in ({"type": "act"}, {"type": "tick"}, {"type": "sit", "seat": "2"}):
        assert faults_in(wrong, "ClientMessage")
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert(wrong, messages.ClientMessage)


@pytest.mark.parametrize("kind", ["cash", "tournament"])
def test_a_real_game_fits_the_schema(kind, tmp_path):
    with LiveServer(tmp_path) as server:
        north = Program(server, "North")
        room = north.host(kind=kind, pace="instant", sit=True)
        south = Program(server, "South").enter(room, "?record=1").do("sit", id="once")
        north.do("chat", text="Hello").do("start")
        while not ((hand := north.view["hand"]) and hand["number"] > 1):
            for player in (north, south):
                player.catch_up()
                if decision := player.view["decision"]:
                    player.act("stand" if "hit" in decision["legal"] else "cc")
        assert south.ask("pause", id=2) == "not_host"
        paths = {"Defaults": "/defaults", "Me": "/me", "RoomInfo": f"/rooms/{room}"}
        paths |= {"LogPage": f"/rooms/{room}/log", "Problem": "/rooms/nowhere"}
        if kind == "tournament":
            paths |= {"Lobby": f"/rooms/{room}/lobby", "EarlyFinish": f"/rooms/{room}/early-finish"}
        for name, path in paths.items():
            assert faults_in(north.http.get(path).json(), name) == []
    received = [json.loads(text) for text in dict.fromkeys(south.received)]
    assert {message["type"] for message in received} == {"state", "ack", "error", "pong"}
    assert any(
        message["view"]["hand"]["result"]
        for message in received
        if message.get("view", {}).get("hand")
    )
    assert [fault for message in received for fault in faults_in(message, "ServerMessage")] == []
