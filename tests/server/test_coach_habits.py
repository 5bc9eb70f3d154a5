import pytest

from holdem_blackjack.records import dumps
from holdem_blackjack.server.http.coach import reviews
from tests.coach.folds import folds
from tests.server.live import Program
from tests.server.live import ask_coach as ask

pytestmark = pytest.mark.usefixtures("expert")


@pytest.fixture
def learner(server):
    return Program(server, "Learner")


def upload(learner, records):
    return ask(learner, "POST", "uploads?name=mine.hbj", content=dumps(records))["id"]


def review(learner, session, number):
    return ask(learner, "GET", f"sessions/{session}/hands/{number}/review")


def reviewed(learner, query="session=all"):
    for hand in ask(learner, "GET", f"habits?{query}")["to_review"]:
        review(learner, **hand)
    return ask(learner, "GET", f"habits?{query}")


def test_a_hand_that_i_opened_counts_only_once_every_later_one_is_reviewed(learner):
    session = upload(learner, folds("As Ad 6s 6d"))
    review(learner, session, 2)
    review(learner, session, 4)
    view = ask(learner, "GET", f"habits?session={session}")
    assert (view["hands"], view["losses"]["total"]["hands"], view["losses"]["habits"]) == (4, 1, [])
    assert [hand["number"] for hand in view["to_review"]] == [3, 1]
    view = reviewed(learner)
    [habit] = view["losses"]["habits"]
    assert (habit["name"], habit["cost"]["mistakes"], habit["cost"]["hands"]) == ("tight", 2, 4)
    listed = ask(learner, "GET", f"sessions/{session}")["list"]
    lost = sum(hand["review"]["loss_bb"] for hand in listed)
    assert habit["cost"]["bb_per_100"] == pytest.approx(100 * lost / 4, abs=0.01)
    assert view["to_review"] == [] and not habit["cost"]["meaningful"]


def test_a_review_is_redone_for_a_new_coach_or_other_rivals_and_a_solved_drill_stays_away(
    learner, server, monkeypatch
):
    session = upload(learner, folds("As Ad") + folds("6s", first=3, _bots=["tight", "", "tight"]))
    assert reviewed(learner)["people"] == "expert"
    [verdict] = review(learner, session, 1)["decisions"]
    drill = ask(learner, "POST", "drills", json={"theme": "mistakes"})
    result = ask(learner, "POST", f"drills/{drill['id']}", json={"action": verdict["best"]})
    assert result["progress"]["mistakes"] == 1
    monkeypatch.setattr(reviews, "COACH_VERSION", reviews.COACH_VERSION + 1)
    assert len(ask(learner, "GET", "habits?session=all")["to_review"]) == 3
    assert reviewed(learner)["to_review"] == [] and ask(learner, "GET", "me")["mistakes"] == 1
    guest = server.services.guests.with_token(learner.token).id
    server.services.practice.choose(guest, {"people": "never bluffs"})
    view = ask(learner, "GET", "habits?session=all")
    assert [hand["number"] for hand in view["to_review"]] == [2, 1]


def test_filters_choose_the_same_hands_for_habits_and_statistics(learner, server, monkeypatch):
    upload(learner, folds("6s 6d", _bots=["odds", "", "caller"]))
    upload(learner, folds("6c", first=3, _bots=["odds", "", ""]) + folds("6h", seats=4, first=4))

    def hands(query):
        habits, stats = (
            ask(learner, "GET", f"{r}?session=all&{query}") for r in ("habits", "stats")
        )
        assert habits["hands"] == stats["hands"]
        return stats["hands"]

    queries = ("", "seats=4", "opponents=bots", "opponents=people&seats=3", "days=1")
    assert list(map(hands, queries)) == [4, 1, 2, 1, 4]
    later = server.services.node.now() + 2 * 24 * 3600
    monkeypatch.setattr(server.services.node, "now", lambda: later)
    assert [hands("days=1"), hands("days=3")] == [0, 4]
    for query in ("seats=1", "opponents=cats", "days=0"):
        ask(learner, "GET", f"habits?{query}", 400)
    ask(learner, "GET", "habits?session=nobodys", 404)


def test_a_habits_drill_gives_my_own_such_mistakes_and_then_fresh_spots_at_my_table(learner):
    upload(learner, folds("As"))
    reviewed(learner)
    drills = [
        ask(learner, "POST", "drills", json={"habit": h}) for h in ("loose", "tight", "tight")
    ]
    assert [drill["source"] for drill in drills] == ["new", "own", "new"]
    assert {len(drill["replay"]["frames"][0]["seats"]) for drill in drills} == {3}
    assert drills[1]["habit"] == "Folding good cards"


@pytest.mark.parametrize(
    ("table", "fits"),
    [
        ({"seats": 3, "position": "Button", "depth": "deep"}, True),
        ({"seats": 2}, False),
        ({"position": "Big blind"}, False),
        ({"depth": "short"}, False),
    ],
    ids=str,
)
def test_a_mistake_comes_back_only_at_its_own_kind_of_table(learner, table, fits):
    upload(learner, folds("As"))
    reviewed(learner)
    assert ask(learner, "GET", "drills", params=table)["mistakes"] == fits
    ask(learner, "POST", "drills", 200 if fits else 409, json={"theme": "mistakes", **table})


def test_there_are_no_drills_during_a_hand_with_another_person(table):
    north, _ = table
    for path, body in ("drills", {}), ("drills/1", {"action": "f"}):
        assert ask(north, "POST", path, 409, json=body)["code"] == "in_a_live_hand"
