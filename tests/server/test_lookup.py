import httpx
import pytest

from holdem_blackjack import Rules
from holdem_blackjack.coach import exact_odds, explore
from tests.helpers import DATA


def get(server, path, player=None, **query):
    headers = {"Authorization": f"Bearer {player.token}"} if player else {}
    url = f"{server.url}/api/coach/{path}"
    return httpx.get(url, params=query, headers=headers, trust_env=False, timeout=180)


def test_a_stranger_gets_the_librarys_figures(server):
    odds = get(server, "odds", cards="a6", against="K", hits=1).json()
    assert odds["hit"]["showdown"]["win"] == float(exact_odds("A6", "K", hits=1).hit.showdown.win)
    odds = get(server, "odds", cards="K9", against=["T,5", "A"], hits="0,?,1").json()
    several = exact_odds("K9", "T5A", hits=[0, None, 1])
    assert odds["stand"]["showdown"]["win"] == float(several.stand.showdown.win)
    line = "cc,cbr 40,cc,cbr 40"
    position = get(server, "explorer", line=line, up="10,6", at=3).json()
    assert (len(position["steps"]), position["phase"], position["player"]) == (4, "round 2", 0)
    assert position["cells"][0]["values"] == explore(line, "T 6", at=3).cells[0].values
    table = {"seats": 3, "stacks": "300,400,500", "spread": "1,4", "raise_at_least_last": "true"}
    rules = Rules(spread=(1, 4), raise_at_least_last=True)
    grid = get(server, "explorer.csv", line="f", rivals="odds", **table)
    assert grid.text == explore("f", stacks=[300, 400, 500], rules=rules, rivals="odds").to_csv()
    assert "attachment" in grid.headers["Content-Disposition"]
    assert get(server, "explorer", seats=3, skip="round 2").json()["phase"] == "round 2"
    assert "loses" in get(server, "chart").json()["cost"]


def test_a_bad_question_is_answered_with_its_fault(server):
    for path, query, reason in [
        ("odds", {}, "Name your cards"),
        ("odds", {"cards": "A 6", "against": "T", "hits": "few"}, "Hits"),
        ("odds", {"cards": "A" * 5}, "only 4 aces"),
        ("explorer", {"line": "cbr 45"}, "40"),
        ("explorer", {"line": "cc", "at": 2}, "at most 1"),
        ("explorer", {"line": "cc," * 401}, "at most 400"),
        ("explorer", {"seats": "many"}, "Seats must be a whole number"),
        ("explorer", {"spread": "2"}, "two numbers"),
        ("explorer", {"raise_at_least_last": "maybe"}, "true or false"),
        ("explorer", {"skip": "lunch"}, "Skip"),
        ("explorer.csv", {"stacks": "5,,5"}, "Each of stacks"),
    ]:
        reply = get(server, path, **query)
        assert reply.status_code in (400, 409) and reason in reply.json()["message"]


@pytest.mark.parametrize("path", ["explorer", "explorer.csv", "odds"])
def test_nothing_is_worked_out_for_someone_in_a_hand_with_a_person(server, table, path):
    reply = get(server, path, table[0], cards="A 6")
    assert (reply.status_code, reply.json()["code"]) == (409, "in_a_live_hand")


def test_the_explorer_offers_the_servers_own_strategy_and_opens_no_other_file(server, monkeypatch):
    own = DATA / "formats" / "strategy-1.strategy"
    assert get(server, "explorer", strategy=str(own)).json() == get(server, "explorer").json()
    monkeypatch.setenv("HBJ_STRATEGY", str(own))
    reply = get(server, "explorer")
    offered = reply.json()["own_solution"]
    assert (offered["name"], reply.json()["strategy"]) == (own.name, None)
    assert str(own.parent) not in reply.text
    rules = offered["rules"] | {"spread": "{},{}".format(*offered["rules"]["spread"])}
    assert get(server, "explorer", stacks=offered["stack"], **rules).json()["strategy"] == own.name
