"""A message with an id is carried out once, and one that expects something only if it holds."""

import pytest

from tests.server.live import LiveServer, Program
from tests.server.test_tournaments import lobby, play_until, seated


def stack(player):
    return player.view["seats"][player.view["you"]["seat"]]["stack"]


def test_a_message_sent_again_counts_once_even_after_a_restart(tmp_path):
    with LiveServer(tmp_path) as server:
        host = Program(server, "Host")
        host.host(sit=True)
        for _ in range(2):
            host.do("add_chips", chips=100, id="a").do("chat", text="hello", id=7)
            host.do("adjust_stack", member=host.member, chips=5, id="b")
        assert stack(host) == 2105
        assert [line["text"] for line in host.view["chat"]].count("hello") == 1
    with LiveServer(tmp_path) as server:
        host.move_to(server).send("add_chips", chips=100, id="a")
        assert host.wait_until_told("ack") == {"type": "ack", "id": "a"}
        assert stack(host) == 2105
        assert stack(host.do("add_chips", chips=100, id="c").do("add_chips", chips=100)) == 2305


def test_an_id_is_its_senders_own_and_for_one_message(table):
    north, south = table
    north.do("add_chips", chips=100, id="a")
    assert south.do("add_chips", chips=100, id="a").view["you"]["pending_chips"] == 100
    assert north.ask("add_chips", chips=200, id="a") == "id_reused"


def test_a_repeat_is_acknowledged_when_it_could_no_longer_be_done(table):
    north, south = table
    decision = north.view["decision"]["id"]
    for _ in range(2):
        north.do("act", decision=decision, action="cc", id="act")
        north.do("make_host", member=south.member, id="host")
    assert not north.view["you"]["is_host"]


def test_a_refusal_names_its_id_and_does_not_use_it_up(table):
    north, south = table
    south.send("pause", id="p")
    assert south.catch_up().items() >= {"code": "not_host", "id": "p"}.items()
    south.send("pause!", id="q")
    assert south.catch_up().items() >= {"code": "unknown_type", "id": "q"}.items()
    north.do("make_host", member=south.member)
    assert south.do("pause", id="p").view["room"]["status"] == "paused"


@pytest.mark.parametrize(
    "keys",
    [{"id": ""}, {"id": "x" * 65}, {"id": [1]}, {"id": 1.5}, {"expect": 3}, {"expect": {"x": 1}}],
)
def test_a_bad_id_or_expectation_is_refused(table, keys):
    assert table[0].ask("pause", **keys) == "bad_message"


def test_a_level_is_skipped_only_if_it_is_the_one_that_was_shown(server):
    host, _ = seated(server, "AB")
    shown = {"level": 1, "on_break": False}
    assert host.do("next_level", expect=shown).ask("next_level", expect=shown) == "changed"
    assert host.view["tournament"]["level"]["number"] == 2


def test_finishing_early_pays_what_was_shown_or_nothing(server):
    host, *_ = players = seated(server, "ABC", payouts=[65, 35], buy_in=200)

    def preview():
        return host.http.get(f"/rooms/{host.room}/early-finish").json()

    stale = preview()["standings"]
    play_until(players, lambda view: view["hand"]["number"] > 1)
    assert host.ask("end", now=True, expect={"standings": stale}) == "changed"
    shown = preview()
    host.do("end", now=True, by="icm", expect={"standings": shown["standings"]})
    paid = {row["name"]: row["prize"] for row in lobby(host)["standings"]}
    assert paid == {player["name"]: player["by_icm"] for player in shown["players"]}


def test_cancelling_does_not_end_a_tournament_that_has_started_meanwhile(server):
    host, _ = seated(server, "AB")
    assert host.ask("end", expect={"started": False}) == "changed"


def test_a_hand_that_is_called_off_is_marked_and_not_counted(table):
    north, south = table
    north.act("f").wait_for(lambda view: view["hand"]["number"] == 2)
    assert north.ask("end", now=True, expect={"hand": 1}) == "changed"
    north.do("end", now=True, expect={"hand": 2})
    south.wait_for(lambda view: view["room"]["status"] == "ended")
    [event] = [event for event in south.state["events"] if event["type"] == "hand_called_off"]
    assert event["number"] == 2
    assert north.http.get("/me").json()["rooms"][0]["hands"] == 1


def test_adding_chips_does_not_propose_the_most(table):
    offer = table[0].view["you"]["buy_in"]
    assert (offer["default"], offer["max"]) == (400, 2000)
