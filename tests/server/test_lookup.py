import httpx
import pytest

from holdem_blackjack.coach import exact_odds, explore


def get(server, path, player=None, **query):
    headers = {"Authorization": f"Bearer {player.token}"} if player else {}
    url = f"{server.url}/api/coach/{path}"
    return httpx.get(url, params=query, headers=headers, trust_env=False, timeout=180)


def test_a_stranger_gets_the_librarys_figures(server):
    odds = get(server, "odds", cards="a6", against="K", hits=1).json()
    assert odds["hit"]["showdown"]["win"] == float(exact_odds("A6", "K", hits=1).hit.showdown.win)
    line = "cc,cbr 40,cc,cbr 40"
    position = get(server, "explorer", line=line, up="10,6", at=3).json()
    assert (len(position["steps"]), position["phase"], position["player"]) == (4, "round 2", 0)
    assert position["cells"][0]["values"] == explore(line, "T 6", at=3).cells[0].values
    assert "loses" in get(server, "chart").json()["cost"]


def test_a_bad_question_is_answered_with_its_fault(server):
    for path, query, reason in [
        ("odds", {}, "Name your cards"),
        ("odds", {"cards": "A 6", "against": "T", "hits": "few"}, "Hits"),
        ("odds", {"cards": "A" * 5}, "only 4 aces"),
        ("explorer", {"line": "cbr 45"}, "40"),
        ("explorer", {"line": "cc", "at": 2}, "at most 1"),
        ("explorer", {"line": "cc," * 400}, "at most 1000"),
    ]:
        reply = get(server, path, **query)
        assert reply.status_code in (400, 409) and reason in reply.json()["message"]


@pytest.mark.parametrize("path", ["explorer", "odds"])
def test_nothing_is_worked_out_for_someone_in_a_hand_with_a_person(server, table, path):
    reply = get(server, path, table[0], cards="A 6")
    assert (reply.status_code, reply.json()["code"]) == (409, "in_a_live_hand")
