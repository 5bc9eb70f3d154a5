import pytest
from sqlalchemy import update

from holdem_blackjack.rooms.tournament.structure_files import MAX_FILE_BYTES
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.people.structures import MAX_SAVED
from tests.server.live import LiveServer, Program

LEVELS = [{"big_blind": 100, "minutes": 10, "break_after": 5}, {"big_blind": 200, "hands": 8}]


@pytest.fixture
def host(server):
    return Program(server, "Host").http


@pytest.fixture
def stranger(server):
    http = Program(server, "Stranger").http
    del http.headers["Authorization"]
    http.cookies.clear()
    return http


def save(http, title, /, **settings):
    return http.put("/me/structures", json={"name": title, "settings": settings})


def forget(http, name):
    return http.request("DELETE", "/me/structures", json={"name": name})


def names(reply):
    return [structure["name"] for structure in reply.json()["structures"]]


@pytest.mark.parametrize("name", [{}, {"name": ""}, {"name": None}, {"kind": "tournament"}])
def test_a_plan_is_for_a_full_field_and_needs_no_name_or_token(stranger, name):
    plan = stranger.post("/structures/plan", json={"players": 14, "minutes": 120, **name}).json()
    assert (plan["prize_pool"], plan["prizes"]) == (1400, [700, 420, 280])
    assert plan["levels"][0]["number"] == 1 and plan["minutes"] > 0
    assert (plan["settings"]["name"], plan["settings"]["levels"]) == ("", None)


def test_the_defaults_have_a_plan(stranger):
    defaults = stranger.get("/defaults").json()["tournament"]
    assert stranger.post("/structures/plan", json=defaults).json()["settings"] == defaults


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"payouts": [50, 30, 15]}, "sum to 95%"),
        ({"levels": LEVELS[::-1]}, "stakes fall at level 2"),
        ({"fill_with": "nobody"}, "nobody"),
        ({"stak": 5}, 'did you mean "stack"'),
    ],
)
def test_every_route_names_a_mistake_in_the_settings(host, settings, words):
    replies = [host.post(f"/structures/{route}", json=settings) for route in ("plan", "write")]
    for reply in (*replies, save(host, "Friday", **settings)):
        assert reply.status_code == 400 and words in reply.json()["message"]


def test_a_downloaded_file_loads_again_and_makes_a_tournament(host, stranger):
    settings = {"name": "Zoë’s", "players": 9, "levels": LEVELS, "clock": None}
    download = stranger.post("/structures/write", json=settings)
    assert download.headers["content-disposition"].endswith('.toml"')
    loaded = stranger.post("/structures/read", content=download.content).json()["settings"]
    plans = [stranger.post("/structures/plan", json=keys).json() for keys in (settings, loaded)]
    assert plans[0] == plans[1]
    assert host.post("/rooms", json={"kind": "tournament", **loaded}).status_code == 200


def test_a_file_gives_only_the_keys_that_it_sets_up_to_the_size_limit(stranger):
    data = 'Chips = "5k"\r\n'.ljust(MAX_FILE_BYTES // 2 - 1).encode("utf-16")
    assert stranger.post("/structures/read", content=data).json() == {"settings": {"stack": 5000}}
    assert stranger.post("/structures/read", content=data + b" \0").status_code == 413


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"players = 9\npayouts = [60, 35]", "Line 2: the payouts sum to 95%"),
        (b'fill_with = "nobody"', "nobody"),
        (b"%PDF-1.7", "structure files are plain text"),
        (b"", "no settings"),
    ],
)
def test_a_mistake_in_a_file_is_named(stranger, data, words):
    reply = stranger.post("/structures/read", content=data)
    assert reply.status_code == 400 and words in reply.json()["message"]


def test_structures_are_saved_replaced_and_deleted_by_name(host):
    save(host, "Turbo", preset="turbo")
    assert names(save(host, "  friday\u202e  night", players=9)) == ["friday night", "Turbo"]
    saved = save(host, "friday night", players=14).json()["structures"]
    assert saved[0] == {"name": "friday night", "settings": {"players": 14, "stack": 10_000}}
    assert names(forget(host, "Turbo")) == names(forget(host, "Turbo")) == ["friday night"]


def test_saved_structures_are_private(server, host, stranger):
    save(host, "Friday")
    other = Program(server, "Other").http
    assert names(forget(other, "Friday")) == []
    assert names(host.get("/me/structures")) == ["Friday"]
    replies = stranger.get("/me/structures"), save(stranger, "A"), forget(stranger, "A")
    assert {reply.status_code for reply in replies} == {401}


@pytest.mark.parametrize(
    "body",
    [{"settings": {}}, {"name": "x" * 41, "settings": {}}, {"name": 5}, {"name": "A"}],
)
def test_saving_needs_a_name_and_settings(host, body):
    assert host.put("/me/structures", json=body).status_code == 400


def test_at_the_limit_a_structure_can_be_replaced_but_not_added(host):
    for number in range(MAX_SAVED):
        save(host, f"Number {number}")
    assert save(host, "One more").json()["code"] == "too_many_structures"
    assert len(names(save(host, "Number 7", players=7))) == MAX_SAVED


def test_saved_structures_outlast_a_restart(tmp_path):
    with LiveServer(tmp_path) as server:
        host = Program(server, "Host")
        before = save(host.http, "Friday", levels=LEVELS, payouts=[62.5, 37.5]).json()
    with LiveServer(tmp_path) as server:
        assert Program(server, "Host", host.token).http.get("/me/structures").json() == before


def test_a_structure_saved_by_a_newer_version_is_refused(server, host):
    save(host, "Friday")
    with server.services.database.writing() as connection:
        connection.execute(update(schema.structures).values(document="format = 3"))
    assert host.get("/me/structures").json()["code"] == "newer_format"
