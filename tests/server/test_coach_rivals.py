"""The coach judges a hand against those who played it, and for the prizes that were at stake."""

from typing import get_args

import pytest

from holdem_blackjack.bots import make_bot
from holdem_blackjack.coach import review
from holdem_blackjack.coach.assessing import assess
from holdem_blackjack.coach.rivals import rivals_of
from holdem_blackjack.coach.verdicts import is_mistake
from holdem_blackjack.model.actions import CALL
from holdem_blackjack.records import HandRecord, dumps, loads, replay
from holdem_blackjack.server.http.coach.common import People
from holdem_blackjack.server.room.house_bots import HouseBots
from holdem_blackjack.solver.multiway.styles import PROFILES
from tests.helpers import play
from tests.server.live import LiveServer, Program
from tests.server.live import ask_coach as ask
from tests.server.test_coach import fold_a_soft_16, upload

pytestmark = pytest.mark.usefixtures("expert")

# A call with 16 beats little but a bust, so its value depends on how often the bettor bluffs.
CALLED_WITH_16 = HandRecord.of(
    play("cc, cc, cc, cc, stand, hit, stand, cc, cbr 80, cc", ["Ts 6s", "Kd 6d 4c"]).view(0)
)
THE_CALL = 15


@pytest.fixture
def learner(server):
    return Program(server, "Learner")


def play_a_hand(program):
    """Call and stand until the first hand is over. Returns the room's records."""
    while (view := program.wait_for(lambda view: view["decision"]))["hand"]["number"] == 1:
        program.act("cc" if "call" in view["decision"]["legal"] else "stand")
    return loads(program.http.get(f"/rooms/{program.room}/hands").content)


def value_of_call(verdict):
    return next(action["value_bb"] for action in verdict["actions"] if action["action"] == "cc")


def test_a_rooms_record_names_its_shipped_bots(learner):
    learner.host(seats=3, sit=True, start=True, bots=["caller", "beginner"], pace="instant")
    record = play_a_hand(learner)[0]
    seated = {seat["name"]: seat["bot"] or "" for seat in learner.view["seats"]}
    assert record.extra["_bots"] == [seated[name] for name in record.players]
    assert sorted(seated.values()) == ["", "beginner", "caller"]
    assert "_prizes" not in record.extra


def test_a_hint_a_review_and_a_shared_hand_all_judge_against_the_bot_that_was_there(learner):
    room = learner.host(seats=2, sit=True, start=True, bots=["beginner"], pace="instant")
    learner.disconnect()
    view = learner.enter(room, "?record=1").wait_for(lambda view: view["decision"])
    hand = replay(loads(view["hand"]["record"])[0])
    hint = ask(learner, "GET", f"rooms/{room}/hint")
    as_it_plays, as_expert = (assess(hand.view(hand.actor), r) for r in ("beginner", "expert"))
    assert "beginner" in hint["assumes"]
    assert value_of_call(hint) == pytest.approx(as_it_plays.value_of(CALL))
    assert value_of_call(hint) != pytest.approx(as_expert.value_of(CALL))

    play_a_hand(learner)
    own = f"sessions/{room}/hands/1"
    shared = f"shares/{ask(learner, 'POST', f'{own}/shares')['id']}"
    for path in (own, shared):
        seats = ask(learner, "GET", path)["frames"][0]["seats"]
        assert {seat["bot"] for seat in seats} == {None, "beginner"}
        reviewed = ask(learner, "GET", f"{path}/review?people=bluffs too much")["decisions"][0]
        assert value_of_call(reviewed) == pytest.approx(value_of_call(hint))
    assert ask(learner, "GET", f"sessions/{room}")["bots"] == ["beginner"]


def test_a_hint_assumes_of_a_servers_own_bot_what_a_review_does(tmp_path):
    with LiveServer(tmp_path, bots=HouseBots({"mine": lambda _: make_bot("caller")})) as server:
        learner = Program(server, "Learner")
        ask(learner, "PATCH", "me", json={"people": "never bluffs"})
        room = learner.host(seats=2, sit=True, start=True, bots=["mine"], pace="instant")
        learner.wait_for(lambda view: view["decision"])
        hint = ask(learner, "GET", f"rooms/{room}/hint")
        learner.act("f")
        [fold] = ask(learner, "GET", f"sessions/{room}/hands/1/review")["decisions"]
    assert "never bluffs" in hint["assumes"] == fold["assumes"]


def test_the_styles_on_offer_are_the_expert_and_its_profiles():
    assert get_args(People) == ("expert", *PROFILES)


def test_a_look_under_another_assumption_moves_the_verdict_and_keeps_nothing(learner):
    session = f"sessions/{upload(learner, dumps(CALLED_WITH_16))['id']}"
    hand = f"{session}/hands/1"
    shared = f"shares/{ask(learner, 'POST', f'{hand}/shares')['id']}"
    values = {}
    for people in ("never bluffs", "bluffs too much"):
        whole = ask(learner, "GET", f"{hand}/review?people={people}")["decisions"][-1]
        body = {"decision": THE_CALL, "action": "cc", "people": people}
        assert ask(learner, "POST", f"{hand}/retry", json=body) == whole
        for path in (hand, shared):
            one = ask(learner, "GET", f"{path}/review?people={people}&only={THE_CALL}")
            assert one["decisions"] == [whole]
        values[people] = value_of_call(whole)
    assert values["never bluffs"] < values["bluffs too much"]
    assert ask(learner, "GET", f"{hand}/review?only=1")["decisions"] == []
    assert ask(learner, "GET", session)["list"][0]["review"] is None
    assert ask(learner, "GET", "me")["mistakes"] == 0
    assert "never bluffs" in ask(learner, "GET", f"{hand}/review?people=odds", 400)["message"]


def test_a_chosen_assumption_is_what_reviews_keep(learner):
    session = f"sessions/{upload(learner, dumps(CALLED_WITH_16))['id']}"
    ask(learner, "GET", f"{session}/hands/1/review")
    ask(learner, "PATCH", "me", 400, json={"people": "beginner"})
    ask(learner, "PATCH", "me", json={"people": "never bluffs"})
    listed = ask(learner, "GET", session)
    assert (listed["people"], listed["list"][0]["review"]) == ("never bluffs", None)
    ask(learner, "GET", f"{session}/hands/1/review")
    verdicts = review(CALLED_WITH_16, 0, rivals_of(CALLED_WITH_16, "never bluffs"))
    mistakes = [verdict.action for verdict in verdicts if is_mistake(verdict)]
    kept = ask(learner, "GET", session)["list"][0]["review"]
    assert THE_CALL in mistakes == [mistake["action"] for mistake in kept["mistakes"]]
    assert ask(learner, "GET", "me")["mistakes"] == len(mistakes)


def test_a_tip_names_the_costliest_decision_of_a_finished_hand_against_bots(learner):
    room = learner.host(seats=2, sit=True, start=True, bots=["caller"], pace="instant")
    tip = f"rooms/{room}/hands/1/tip"
    ask(learner, "GET", tip, 404)
    learner.act("f")
    [fold] = ask(learner, "GET", f"sessions/{room}/hands/1/review")["decisions"]
    costliest = ask(learner, "GET", tip)["costliest"]
    assert (costliest["action"], costliest["played"]) == (fold["action"], "Fold")
    assert costliest["loss_bb"] == fold["loss_bb"] > 0


def test_there_is_no_tip_in_a_game_with_another_person(table):
    north, _ = table
    fold_a_soft_16(table)
    assert ask(north, "GET", f"rooms/{north.room}/hands/1/tip", 409)["code"] == "no_hints"
