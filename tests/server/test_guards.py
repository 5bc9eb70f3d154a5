import json
import logging
import re

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from holdem_blackjack.server import limits
from tests.server.live import LiveServer, Program

MALFORMED = {
    "not json": "bad_json",
    "": "bad_json",
    "[" * 5000: "bad_json",
    '{"type": "chat", "text": "\\ud800"}': "bad_json",
    '{"type": "sit", "seat": ' + "9" * 5000 + "}": "bad_json",
    b"\xff\xfe": "bad_json",
    "[]": "bad_message",
    "{}": "bad_message",
    '{"type": "act"}': "bad_message",
    '{"type": "sit", "seat": true}': "bad_message",
    '{"type": "add_chips", "chips": 1.5}': "bad_message",
    '{"type": "add_chips", "chips": NaN}': "bad_message",
    '{"type": "tick"}': "unknown_type",
    '{"type": ["sit"]}': "unknown_type",
    '{"type": "add_bot", "bot": "os:system"}': "unknown_bot",
    '{"type": "mute", "member": "nobody"}': "no_such_member",
    '{"type": "configure", "settings": {"pace": []}}': "bad_setting",
    '{"type": "chat", "text": " \\u200b "}': "bad_text",
    json.dumps({"type": "chat", "text": "x" * 301}): "too_long",
    json.dumps({"type": "chat", "text": "x" * 100_000}): "too_large",
}


def test_a_malformed_message_gets_an_error_and_harms_nobody(table):
    north, south = table
    seq, codes = north.state["seq"], {}
    for message in MALFORMED:
        north.socket.send(message)
        codes[message] = north.catch_up()["code"]
    assert codes == MALFORMED
    assert north.ask("act", decision=north.view["decision"]["id"], action="cbr 41")
    assert (south.catch_up(), south.state["seq"], north.state["seq"]) == (None, seq, seq)
    assert north.act("cc").state["seq"] == seq + 1


def test_an_enormous_message_closes_only_its_own_socket(table):
    north, south = table
    with pytest.raises(ConnectionClosed):
        south.socket.send("x" * (limits.FRAME_BYTES + 1))
        south.wait_for(lambda view: False)
    assert north.act("cc").view["hand"]["actor"] == 1


def test_a_flood_is_refused_and_then_cut_off(table):
    north, south = table
    with pytest.raises(ConnectionClosed):
        for _ in range(2000):
            south.send("chat", text="spam")
        south.wait_for(lambda view: False)
    north.catch_up()
    assert sum(line["text"] == "spam" for line in north.view["chat"]) < 20


def test_a_program_may_play_faster_than_the_message_limit(table):
    for _ in range(limits.MESSAGES.burst + 50):
        for player in table:
            decision = player.wait_for(lambda view: view["decision"])["decision"]
            player.send("act", decision=decision["id"], action="f")
            player.wait_for(lambda view: not view["decision"])
    assert table[0].catch_up() is None
    assert not any('"error"' in message for player in table for message in player.received)


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("/guests", '{"name": ""}', 400, "A name cannot be empty."),
        ("/guests", '{"name": 7}', 400, "A name must be text."),
        ("/guests", '{"name": "%s"}' % ("x" * 25), 400, "at most 24 characters"),
        ("/guests", "name=North", 400, "That is not JSON"),
        ("/guests", " " * 20_000, 413, "at most 16384 bytes"),
        ("/rooms", "[]", 400, "Send a JSON object."),
        ("/rooms", '{"seats": 10}', 400, "Seats must be at most 9"),
        ("/rooms", '{"seat": 4}', 400, 'did you mean "seats"?'),
        ("/rooms", '{"kind": "bingo"}', 400, "must be cash or tournament"),
        ("/rooms", '{"seats": 2, "sit": true, "bots": ["odds", "odds"]}', 409, "Every seat is"),
        ("/rooms/nowhere/links", "{}", 404, "no such game"),
        ("/nothing", "{}", 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_is_explained(server, path, body, status, message):
    reply = Program(server, "North").http.post(path, content=body)
    assert reply.status_code == status
    assert message in reply.json()["message"]


def test_a_token_is_needed_and_only_its_hash_is_stored(table, server, tmp_path):
    north, _ = table
    stranger = Program(server, "", token="made-up")
    assert stranger.http.post("/rooms", json={}).status_code == 401
    assert stranger.http.get(f"/rooms/{north.room}/hands").status_code == 401
    with pytest.raises(InvalidStatus):
        stranger.enter(north.room)
    code = north.http.post("/me/links").json()["url"].partition("#claim=")[2]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("rooms.db*"))
    assert north.room.encode() in stored
    assert north.token.encode() not in stored
    assert code.encode() not in stored
    assert len(north.room) >= 22


def test_a_browser_uses_the_cookie_and_only_from_the_rooms_own_pages(table, server):
    north, _ = table
    reply = httpx.post(f"{server.url}/api/v1/guests", json={"name": "West"}, trust_env=False)
    assert {"HttpOnly", "SameSite=lax"} <= set(reply.headers["set-cookie"].split("; "))
    cookie = {"Cookie": f"hbj_token={reply.json()['token']}"}
    with north.open_socket(north.room, additional_headers=cookie, origin=server.url) as socket:
        assert json.loads(socket.recv())["view"]["you"]["name"] == "West"
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus):
            north.open_socket(north.room, additional_headers=cookie, origin=origin)
        headers = cookie | {"Origin": origin}
        reply = httpx.post(f"{server.url}/api/v1/rooms", headers=headers, trust_env=False)
        assert reply.status_code == 403


def test_the_page_has_a_strict_policy_that_a_host_header_cannot_bend(server):
    reply = httpx.get(server.url, headers={"Host": "x; script-src *"}, trust_env=False)
    policy = reply.headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy


def test_thirty_friends_fit_behind_one_address_and_a_thousand_do_not(server):
    room = Program(server, "Host").host()
    friends = [Program(server, "Friend").enter(room) for _ in range(30)]
    assert len(friends[-1].view["people"]) == 31
    statuses = {friends[0].http.post("/guests", json={"name": "x"}).status_code for _ in range(600)}
    assert statuses == {200, 429}


def test_connections_from_one_address_are_limited(table, monkeypatch):
    north, _ = table
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 2)
    with pytest.raises(InvalidStatus):
        north.open_socket(north.room)
    assert north.act("cc").view["seats"][1]["connected"]


def test_no_card_or_token_reaches_the_log_even_when_things_fail(tmp_path, caplog):
    def fail(turn):
        raise ValueError(f"holding {turn.view.cards}")

    caplog.set_level(logging.INFO, "holdem_blackjack")
    with LiveServer(tmp_path, think=fail) as server:
        north = Program(server, "North")
        north.host(bots=["odds", "odds"], sit=True, start=True, pace="instant")
        north.act("cc").wait_for(lambda view: view["hand"]["number"] > 1 or view["decision"])
    assert "the odds bot failed with ValueError" in caplog.text
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b", caplog.text)
    assert north.token not in caplog.text
