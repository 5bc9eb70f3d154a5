"""Signing in with a personal key, and signing devices out."""

from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from holdem_blackjack.server import limits, services
from holdem_blackjack.server.http.user_agents import device_label
from tests.server.clubs.club import LiveClub
from tests.server.live import LiveServer, Program, ask_coach
from tests.store.games import run_sql

WRONG = "abacus cheddar floss jacket pouch winking"
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0"
IOS = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT}"
IPHONE = f"{IOS} Version/17.5 Mobile/15E148 Safari/604.1"


@pytest.fixture
def browser():
    """Opens one with no cookie."""
    with ExitStack() as stack:

        def open_at(server, address="10.0.0.1"):
            headers = {"User-Agent": IPHONE, "X-Forwarded-For": address}
            options = {"headers": headers, "verify": False, "trust_env": False}
            return stack.enter_context(httpx.Client(base_url=f"{server.url}/api/v1", **options))

        yield open_at


def make_key(http, **keys):
    return http.post("/me/key", json=keys).json()


def sign_in(http, key, **keys):
    return http.post("/sign-in", json={"key": key, **keys}).json()


def devices(http):
    return http.get("/me/devices").json()["devices"]


def second_device(program, server):
    phrase = make_key(program.http, replace=True)["phrase"]
    return Program(server, program.name, sign_in(program.http, phrase)["token"])


def assert_shut_out(program):
    with pytest.raises(ConnectionClosed):
        program.wait_for(lambda view: False)
    with pytest.raises(InvalidStatus, match="401"):
        program.open_socket(program.room)


def test_a_host_with_only_their_key_gets_their_game_back_at_a_new_address(tmp_path, browser):
    with LiveServer(tmp_path, public_url="https://old.example.org/cards") as server:
        ann = Program(server, "Ann")
        room = ann.host(sit=True)
        ann.do("lock")
        key = make_key(ann.http)
    assert key["url"] == f"https://old.example.org/cards/#sign-in={key['phrase'].replace(' ', '-')}"
    with LiveServer(tmp_path) as server:
        for typed in (key["phrase"].title(), key["url"]):
            token = sign_in(phone := browser(server), typed)["token"]
            me = phone.get("/me").json()
            assert (me["name"], me["rooms"][0]["id"]) == ("Ann", room)
        you = Program(server, "Ann", token).enter(room).view["you"]
        assert (you["member"], you["is_host"]) == (ann.member, True)


def test_a_key_is_offered_only_after_a_first_hand_or_a_result_in_a_club(server, table):
    north, south = table
    club = LiveClub(server)
    ann, watcher = club.join("Ann"), Program(server, "Watcher").enter(north.room)

    def offered():
        people = (north, south, watcher, club.owner, ann)
        return [one.name for one in people if one.http.get("/me").json()["needs_key"]]

    assert offered() == []
    north.do("pause").act("f")
    result = f"'{club.id}', 'game', 0, '{club.id_of(ann)}', 'Ann', false, 1, 0, 0, 0, 0"
    columns = "club, game, line, member, name, is_bot, entries, prize, bought, cashed_out, net_bb"
    run_sql(server.services.database, f"INSERT INTO club_results ({columns}) VALUES ({result})")
    assert offered() == ["North", "South", "Ann"]
    make_key(south.http)
    assert offered() == ["North", "Ann"]


def test_a_club_owner_who_has_since_joined_again_is_one_owner_after_a_merge(server, browser):
    club, phone = LiveClub(server), browser(server)
    key = make_key(club.owner.http)["phrase"]
    phone.post("/guests", json={"name": "Liv"})
    phone.post(f"/club-links/{club.link}", json={"name": "Liv"})
    assert "with 1 club" in sign_in(phone, key)["message"]
    sign_in(phone, key, merge=True)
    [mine] = phone.get("/me").json()["clubs"]
    assert (mine["role"], mine["members"]) == ("owner", 1)


def test_a_key_is_replaced_or_deleted_only_when_that_is_asked_for(server, browser):
    ann = Program(server, "Ann")
    old = make_key(ann.http)["phrase"]
    assert make_key(ann.http)["code"] == "has_key"
    ask_coach(ann, "DELETE", "me")
    assert sign_in(browser(server), old)["name"] == "Ann"
    new = make_key(ann.http, replace=True)["phrase"]
    assert sign_in(browser(server), old)["code"] == "no_such_key"
    assert sign_in(browser(server), new)["name"] == "Ann"
    assert ann.http.delete("/me/key").json()["key_made_at"] is None
    assert sign_in(browser(server), new)["code"] == "no_such_key"
    assert make_key(browser(server))["code"] == "no_token"
    assert [sign_in(browser(server), bad)["code"] for bad in (7, None, "hello")] == ["bad_key"] * 3


def test_signing_in_over_another_guest_asks_first_and_a_merge_keeps_everything(server, browser):
    ann, phone = Program(server, "Ann"), browser(server)
    phone.post("/guests", json={"name": "Annie"})
    rooms = {ann.host(), phone.post("/rooms", json={}).json()["id"]}
    keys = [make_key(http)["phrase"] for http in (ann.http, phone)]
    question = sign_in(phone, keys[0])
    assert (question["code"], question["can_merge"]) == ("would_replace", True)
    assert "plays as Annie, with 1 game. The key is for Ann" in question["message"]
    assert phone.get("/me").json()["name"] == "Annie"
    for _ in range(2):
        assert sign_in(phone, keys[0], merge=True)["name"] == "Ann"
    assert {room["id"] for room in phone.get("/me").json()["rooms"] if room["is_host"]} == rooms
    assert len(devices(phone)) == 2
    assert [sign_in(browser(server), key)["name"] for key in keys] == ["Ann", "Ann"]
    make_key(phone, replace=True)
    assert [sign_in(browser(server), key)["code"] for key in keys] == ["no_such_key"] * 2


def test_only_wrong_keys_are_limited_and_only_for_their_own_address(server, browser):
    server.services.wrong_keys = limits.RateLimiter(limits.Rate(3, 0))
    key, guesser = make_key(Program(server, "Ann").http)["phrase"], browser(server)
    tries = [key, key, WRONG, key, WRONG, key, key, "hello", WRONG, key]
    assert [guesser.post("/sign-in", json={"key": typed}).status_code for typed in tries] == [
        *(200, 200, 404, 200, 404, 200, 200, 400),
        *(429, 429),
    ]
    assert sign_in(browser(server, "10.0.0.2"), key)["name"] == "Ann"


def test_devices_are_listed_with_their_last_use(server, browser):
    ann, phone = Program(server, "Ann"), browser(server)
    sign_in(phone, make_key(ann.http)["phrase"])
    assert [(one["label"], one["is_this"]) for one in devices(phone)] == [
        ("Safari on iPhone", True),
        ("A program (python-httpx)", False),
    ]
    # As they are just after an upgrade.
    run_sql(server.services.database, "UPDATE tokens SET created_at = 5, user_agent = NULL")
    this, other = devices(phone)
    assert (this["label"], this["signed_in_at"], this["used_at"] > 5) == (
        "Safari on iPhone",
        5,
        True,
    )
    assert (other["label"], other["used_at"]) == ("Unknown device", 5)


@pytest.mark.parametrize(
    ("user_agent", "label"),
    [
        (f"{IOS} CriOS/126.0 Mobile/15E148 Safari/604.1", "Chrome on iPhone"),
        (f"Mozilla/5.0 (Linux; Android 10; K) {BLINK} Mobile Safari/537.36", "Chrome on Android"),
        (
            f"Mozilla/5.0 (Windows NT 10.0; Win64) {BLINK} Safari/537.36 Edg/126.0",
            "Edge on Windows",
        ),
        (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {BLINK} Safari/537.36", "Chrome on Mac"),
        ("hbj", "A program (hbj)"),
    ],
)
def test_a_device_is_named_as_its_owner_would_name_it(user_agent, label):
    assert device_label(user_agent) == label


def test_signing_a_device_out_ends_its_sockets_and_links_and_no_others(server, table, browser):
    north, south = table
    lost = second_device(north, server).enter(north.room)
    code = lost.http.post("/me/links").json()["url"].partition("#claim=")[2]
    path = f"/me/devices/{devices(lost.http)[0]['id']}"
    south.http.delete(path)
    assert len(north.http.delete("/me/devices/%00").json()["devices"]) == 2
    for _ in range(2):
        assert [one["is_this"] for one in north.http.delete(path).json()["devices"]] == [True]
    assert_shut_out(lost)
    assert browser(server).post("/claims", json={"code": code}).json()["code"] == "bad_link"
    north.act("cc")
    south.act("cc")


def test_a_browser_signs_out_all_others_and_then_itself(server, browser):
    ann, phone = Program(server, "Ann"), browser(server)
    other, bob = second_device(ann, server), Program(server, "Bob")
    sign_in(phone, make_key(ann.http, replace=True)["phrase"])
    [this] = phone.delete("/me/devices").json()["devices"]
    assert [one.http.get("/me").json()["name"] for one in (ann, other, bob)] == [None, None, "Bob"]
    assert phone.delete(f"/me/devices/{this['id']}").json()["devices"] == []
    assert not phone.cookies


def test_signing_a_device_out_ends_its_sockets_on_another_node(postgres_url, monkeypatch):
    monkeypatch.setattr(services, "CHECK_SECONDS", 0.1)
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        ann = Program(one, "Ann")
        lost = second_device(ann, other).enter(ann.host())
        run_sql(one.services.database, "UPDATE tokens SET created_at = 5")
        for _ in range(5000):  # An open socket counts as use.
            if devices(ann.http)[1]["used_at"] > 5:
                break
        else:
            pytest.fail("its use was never noted")
        ann.http.delete("/me/devices")
        assert_shut_out(lost)
        ann.do("sit")
