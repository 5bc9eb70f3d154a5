import io
import json
import zipfile

import pytest

from holdem_blackjack.records import HandRecord, dumps, loads, replay
from holdem_blackjack.server import limits
from tests.helpers import DATA, EXAMPLE, TO_ROUND_3, play
from tests.server.live import Program
from tests.server.live import ask_coach as ask
from tests.surface import keys_in

pytestmark = pytest.mark.usefixtures("expert")
FOLDED_21 = play(f"{TO_ROUND_3}, cc, cbr 200, f", ["As Ks", "7d 9d"])
THE_FOLD = 13


def upload(program, text, status=200):
    return ask(program, "POST", "uploads?name=mine.hbj", status, content=text)


def upload_a_blunder(program):
    session = upload(program, dumps(HandRecord.of(FOLDED_21)))
    return f"sessions/{session['id']}/hands/1"


def fold_a_soft_16(table):
    """North holds As 5s, and South Kd 9d."""
    north, south = table
    for program, action in [(north, "cc"), (south, "cc"), (north, "cc"), (south, "cbr 40")]:
        program.act(action)
    north.act("f")
    return f"sessions/{north.room}/hands/1"


@pytest.fixture
def learner(server):
    return Program(server, "Learner")


def test_a_hand_played_in_a_room_is_listed_replayed_and_reviewed_as_its_player_saw_it(table):
    north, _ = table
    hand = fold_a_soft_16(table)
    [session] = ask(north, "GET", "sessions")["sessions"]
    assert (session["id"], session["kind"], session["hands"]) == (north.room, "cash", 1)
    replayed, reviewed = ask(north, "GET", hand), ask(north, "GET", f"{hand}/review")
    assert "Kd" not in json.dumps([replayed, reviewed]) and "K♦" not in str([replayed, reviewed])
    asked = [frame["decision"]["id"] for frame in replayed["frames"] if frame["decision"]]
    assert asked == [verdict["action"] for verdict in reviewed["decisions"]]
    assert reviewed["decisions"][-1]["grade"] == "blunder"
    [listed] = ask(north, "GET", f"sessions/{north.room}")["list"]
    assert (listed["cards"], listed["net_bb"]) == (["As", "5s"], -1.25)
    assert [mistake["played"] for mistake in listed["review"]["mistakes"]][-1] == "Fold"


def test_nobody_gets_anothers_hand_or_one_in_progress(table, learner):
    north, _ = table
    ask(north, "GET", f"sessions/{north.room}/hands/1/review", 404)
    hand = fold_a_soft_16(table)
    for path in (hand, f"{hand}/review", f"sessions/{north.room}", "sessions/%00"):
        ask(learner, "GET", path, 404)


def test_the_coach_keeps_quiet_while_its_pupil_faces_a_person(table):
    north, south = table
    hand = upload_a_blunder(north)
    assert north.view["decision"]["hint"] is False
    assert ask(north, "GET", f"rooms/{north.room}/hint", 409)["code"] == "no_hints"
    assert ask(north, "GET", f"{hand}/review", 409)["code"] == "in_a_live_hand"
    north.disconnect()
    south.wait_for(lambda view: not view["seats"][0]["connected"])
    assert ask(north, "GET", f"{hand}/review", 409)["code"] == "in_a_live_hand"
    north.enter(north.room).do("pause").act("f")
    assert ask(north, "GET", f"{hand}/review")["loss_bb"] > 1


def test_there_are_hints_against_bots_and_only_for_whoever_is_to_act(learner, server):
    room = learner.host(seats=2, sit=True, start=True, bots=["caller"], pace="instant")
    decision = learner.wait_for(lambda view: view["decision"])["decision"]
    hint = ask(learner, "GET", f"rooms/{room}/hint")
    assert decision["hint"] and hint["decision"] == decision["id"]
    assert hint["best"] in [action["action"] for action in hint["actions"]]
    for onlooker in (Program(server, "Stranger"), Program(server, "Watcher").enter(room)):
        assert ask(onlooker, "GET", f"rooms/{room}/hint", 409)["code"] == "out_of_turn"


def test_a_bad_hand_in_an_upload_is_named_and_the_rest_are_kept(learner):
    bad = EXAMPLE.replace('"p3 hit"', '"p3 cbr 10"')
    session = upload(learner, f"[1]\n{EXAMPLE}\n[2]\n{bad}\n[3]\nante = \n[4]\n{EXAMPLE}")
    assert [hand["number"] for hand in session["list"]] == [1, 4]
    assert [problem.split(" (")[0] for problem in session["problems"]] == ["Hand 2", "Hand 3"]
    assert (session["player"], session["players"]) == ("p1", ["p1", "p2", "p3"])
    changed = ask(learner, "PATCH", f"sessions/{session['id']}", json={"player": "p3"})
    assert changed["list"][0]["cards"] == ["Kd", "5h", "9c"]
    ask(learner, "PATCH", f"sessions/{session['id']}", 409, json={"player": ["p3"]})


def test_an_upload_keeps_its_numbers_and_says_which_hands_are_not_the_chosen_players(learner):
    whole = dumps(HandRecord.of(FOLDED_21, players=["North", "Sam"]))
    second = dumps(HandRecord.of(FOLDED_21.view(1), players=["Sam", "Sam"]))
    session = upload(learner, f"[17]\n{whole}\n[19]\n{second}")
    assert (session["player"], [hand["number"] for hand in session["list"]]) == ("Sam", [17, 19])
    changed = ask(learner, "PATCH", f"sessions/{session['id']}", json={"player": "North"})
    assert changed["problems"] == ["North’s cards are not given in 1 hand."]


@pytest.mark.parametrize(
    ("data", "status", "words"),
    [
        (b"", 400, "no hands"),
        (b"\x89PNG\r\n\x1a\n\0\0", 400, "not a text file"),
        ([b"#" * 2**20] * 65, 413, "64 MB"),
        ("[1]\n" * (limits.UPLOAD_HANDS + 2), 413, "300,000 hands"),
        (f"{EXAMPLE}_bots = 3", 400, "_bots must list 3 names"),
        (f"{EXAMPLE}_prizes = [1]\n_other_stacks = {[1] * 10_001}", 400, "10,000 numbers"),
        (EXAMPLE.replace('"p2 f",', '"p2 f",' + '"# so",' * 400), 400, "400 actions"),
    ],
    ids=["empty", "picture", "long", "many", "bots", "field", "endless"],
)
def test_an_upload_that_cannot_be_used_is_refused_and_nothing_is_kept(learner, data, status, words):
    assert words in upload(learner, data, status)["message"]
    assert ask(learner, "GET", "sessions") == {"sessions": []}


def test_a_shared_link_shows_only_what_its_player_saw_until_it_is_deleted(learner, server):
    text = dumps(HandRecord.of(FOLDED_21, extra={"_note": "they had 7d"}))
    session = upload(learner, text.replace("p2 cbr 200", "p2 cbr 200 # with 7d"))["id"]
    url = ask(learner, "POST", f"sessions/{session}/hands/1/shares")["url"]
    assert ask(learner, "POST", f"sessions/{session}/hands/1/shares")["url"] == url
    stranger, share = Program(server, "Stranger"), f"shares/{url.rpartition('/')[2]}"
    del stranger.http.headers["Authorization"]
    stranger.http.cookies.clear()
    seen = str([ask(stranger, "GET", share), ask(stranger, "GET", f"{share}/review")])
    assert "'As'" in seen and "blunder" in seen and "7d" not in seen and "7♦" not in seen
    ask(learner, "DELETE", f"sessions/{session}")
    ask(stranger, "GET", share, 404)


def test_a_decision_can_be_tried_again(learner):
    hand = upload_a_blunder(learner)

    def retry(action, decision=THE_FOLD, status=200):
        body = {"action": action, "decision": decision}
        return ask(learner, "POST", f"{hand}/retry", status, json=body)

    assert retry("f")["grade"] == "blunder"
    assert retry("cbr 400")["loss_bb"] == 0
    assert retry("hit", status=409)["message"]
    assert retry("f", decision=1, status=409)["code"] == "no_such_decision"
    assert retry(7, status=400)["code"] == "bad_action"


def test_a_mistake_comes_back_until_it_is_answered_rightly(learner):
    def next_mistake(status=200):
        return ask(learner, "POST", "drills", status, json={"theme": "mistakes"})

    hand = upload_a_blunder(learner)
    reviewed = ask(learner, "GET", f"{hand}/review")["decisions"]
    waiting = ask(learner, "GET", "me")["mistakes"]
    assert waiting == sum(verdict["loss_bb"] > 0 for verdict in reviewed)
    drill = next_mistake()
    assert (drill["source"], drill["theme"]) == ("own", "facing")
    for action in ("f", "cc"):  # The second answer comes too late to count.
        progress = ask(learner, "POST", f"drills/{drill['id']}", json={"action": action})[
            "progress"
        ]
    assert (progress["mistakes"], progress["drills"]["facing"]["right"]) == (waiting, 0)
    best = {verdict["action"]: verdict["best"] for verdict in reviewed}
    for _ in range(waiting):
        drill = next_mistake()
        answer = {"action": best[drill["replay"]["frames"][-1]["decision"]["id"]]}
        ask(learner, "POST", f"drills/{drill['id']}", json=answer)
    ask(learner, "GET", f"{hand}/review")
    assert next_mistake(409)["code"] == "no_mistakes"


def test_a_new_drill_that_is_missed_comes_back(learner):
    drill = ask(learner, "POST", "drills", json={"theme": "opening", "seats": 2})
    result = ask(learner, "POST", f"drills/{drill['id']}", json={"action": "f"})
    assert result["progress"]["drills"]["opening"]["loss_bb"] == result["verdict"]["loss_bb"] > 0
    again = ask(learner, "POST", "drills", json={"theme": "mistakes"})
    assert again == drill | {"source": "missed"}
    for body in ({"theme": []}, {"seats": 1}):
        ask(learner, "POST", "drills", 400, json=body)


def test_everything_can_be_exported_and_erased_without_touching_others(table):
    north, south = table
    hand = fold_a_soft_16(table)
    ask(north, "GET", f"{hand}/review")
    url = ask(north, "POST", f"{hand}/shares")["url"]
    upload(north, EXAMPLE)
    ask(north, "PATCH", "me", json={"tutorial": "done"})
    ask(north, "PATCH", "me", 400, json={"scores": 1})
    with zipfile.ZipFile(io.BytesIO(ask(north, "GET", "export").content)) as archive:
        index = json.loads(archive.read("progress.json"))
        played, uploaded = (loads(archive.read(s["file"]))[0] for s in index["sessions"])
        assert replay(loads(archive.read("mistakes.hbj"))[-1]).actor == 0
    assert (index["tutorial"], index["shared"]) == ("done", [url])
    with zipfile.ZipFile(DATA / "formats" / "export-1.zip") as released:
        first = json.loads(released.read("progress.json"))
    present = dict(keys_in(index, ""))
    assert all({*keys} <= {*present[path]} for path, keys in keys_in(first, ""))
    assert "d dh p2 ??" in played.actions and uploaded == loads(EXAMPLE)[0]
    ask(north, "DELETE", "me")
    progress = ask(north, "GET", "me")
    assert (progress["tutorial"], progress["mistakes"]) == ("new", 0)
    assert ask(north, "GET", "sessions") == {"sessions": []}
    ask(south, "GET", f"shares/{url.rpartition('/')[2]}", 404)
    assert ask(south, "GET", hand)["frames"][-1]["total"]["total"] == 19
