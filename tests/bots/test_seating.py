import json
import os
import pickle
import random
import re
import signal
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest
from hypothesis import given, settings

from holdem_blackjack import CALL, FOLD, STAND, Contest, Dealer, Hand, SettingsError, raise_to
from holdem_blackjack.bots import MixedBot, make_bot, play_hand
from holdem_blackjack.bots.names import installed_bots
from holdem_blackjack.bots.outside.views import view_from, view_json
from holdem_blackjack.bots.seating import seat_bot
from holdem_blackjack.engine.view import with_ids
from holdem_blackjack.records import replay
from tests.bots.samples import FOLDER, eventually, program, sample
from tests.helpers import ROOT, TO_ROUND_3, any_playthrough, play, with_other_hidden_cards

USUAL = play("").view(0)
ACE = play("", ["As", "Kd"]).view(0)


@pytest.mark.parametrize("form", ["file", "module", "entry point", "program"])
def test_every_form_of_name_gives_a_bot(form, tmp_path, monkeypatch):
    monkeypatch.chdir(FOLDER)
    monkeypatch.syspath_prepend(tmp_path)
    (package := tmp_path / "calm-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: calm\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[holdem_blackjack.bots]\ncalm = samples:Calm\n")
    names = {"file": "samples.py:Calm", "module": "samples:Calm", "entry point": "calm"}
    installed_bots.cache_clear()
    with make_bot(names.get(form, program('{"id": ID, "action": "call"}'))) as bot:
        installed_bots.cache_clear()
        assert bot.act(USUAL) == CALL


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("oods", 'did you mean "odds"'),
        ("nowhere.py:Bot", 'there is no file "nowhere.py"'),
        ("bot.py", "name the class too"),
        (sample(""), "must end in the name of a class"),
        (sample("Clam"), 'has no "Clam"; it has Calm, Chancy'),
        (sample("Path"), "has no method act"),
        (sample("NeedsArguments"), "missing 1 required positional argument: 'weights'"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("cmd:", "needs a program"),
        ("cmd:node 'bot.js", "no closing quotation"),
        ("cmd:no-such-program", "cannot be run: no such file"),
        ("cmd:false", "its exit status was 1"),
        ("cmd:echo hello", 'it wrote "hello", not a JSON object'),
        ("""cmd:echo '{"id": 1, "protocol": 2}'""", '"protocol": 1, not 2'),
        (42, "an object with act"),
    ],
)
def test_a_bot_that_cannot_start_is_explained(name, message):
    with pytest.raises(SettingsError, match=re.escape(message)):
        seat_bot(name)


@pytest.mark.parametrize(
    ("name", "cause", "detail"),
    [
        ("Raises", "raised", "return 1 / 0"),
        ("Hangs", "timeout", "no answer in 1.5 s"),
        ("Exits", "exited", "last words\nits exit status was 3"),
        ("Cheats", "illegal", "chose to raise to 7, but may only fold, call or raise to 40"),
        ("Forgets", "illegal", "its answer was None"),
    ],
)
def test_a_failure_forfeits_one_decision_and_its_record_leads_back_to_it(name, cause, detail):
    with seat_bot(sample(name), seconds=1.5) as seat:
        failed, after = seat.decide(ACE), seat.decide(USUAL)
    forfeit = pickle.loads(pickle.dumps(failed.forfeit))
    assert (failed.action, forfeit.cause) == (FOLD, cause)
    assert detail in forfeit.detail
    assert forfeit.record.actions == ("d dh p1 As", "d dh p2 ??")
    assert replay(forfeit.record).view(0) == ACE
    assert (after.action, after.forfeit) == (CALL, None)


@pytest.mark.parametrize(
    ("answer", "cause", "detail"),
    [
        ("flood", "flooded", "over 1,048,576 bytes"),
        ("thinking...", "illegal", "print notes to standard error"),
        ("[" * 5000, "illegal", "not a JSON object"),
        ('{"action": "call"}', "illegal", '"id"'),
        ('{"id": ID}', "illegal", 'either "action" or "policy"'),
        ('{"id": ID, "action": "cal"}', "illegal", 'did you mean "call"'),
        ('{"id": ID, "policy": ["call"]}', "illegal", "maps actions to probabilities"),
        ('{"id": ID, "policy": {"call": 0.5}}', "illegal", "sum to 0.5"),
        ('{"id": ID, "policy": {"call": NaN}}', "illegal", "not a probability"),
        ('{"id": ID, "policy": {"call": 0.9, "hit": 0.1}}', "illegal", "chose to hit"),
        ('{"id": ID, "error": "\\u001b[2Joops"}', "raised", "\\x1b[2Joops"),
    ],
    ids=lambda value: value[:30],
)
def test_a_programs_bad_answer_is_a_forfeit(answer, cause, detail):
    with seat_bot(program(answer), seconds=60) as seat:
        decision = seat.decide(play("cc").view(1))
    assert (decision.action, decision.policy, decision.forfeit.cause) == (CALL, None, cause)
    assert detail in decision.forfeit.detail


def test_a_null_in_an_answer_counts_as_absent():
    answer = '{"id": ID, "action": "fold", "policy": null, "error": null}'
    with seat_bot(program(answer), seconds=60) as seat:
        assert seat.act(play("cc").view(1)) == FOLD


def test_a_second_answer_is_never_taken_for_the_next_one():
    with seat_bot(program('{"id": ID, "action": "call"}\n{"id": ID, "action": "f"}')) as seat:
        assert [bool(seat.decide(USUAL).forfeit) for _ in range(3)] == [False, True, False]


def test_a_bot_that_always_hangs_is_seldom_waited_for():
    with seat_bot(program("hang"), seconds=0.01) as seat:
        causes = [seat.decide(USUAL).forfeit.cause for _ in range(10_000)]
    assert (causes.count("timeout"), causes.count("skipped")) == (10, 9990)


def test_the_mix_is_known_only_when_the_action_was_drawn_from_it():
    class Even(MixedBot):
        def policy(self, view):
            return {FOLD: 0.5, CALL: 0.5, STAND: 0}

    class Contrary(Even):
        def act(self, view):
            return raise_to(40)

    assert seat_bot(Even()).decide(USUAL).policy == {FOLD: 0.5, CALL: 0.5}
    assert seat_bot(Contrary()).decide(USUAL).policy is None
    assert seat_bot("odds").decide(USUAL).policy == make_bot("odds").policy(USUAL)
    with seat_bot(program('{"id": ID, "policy": {"f": 0.25, "check": 0.75}}'), 1) as seat:
        decisions = [seat.decide(USUAL) for _ in range(200)]
    assert decisions[0].policy == {FOLD: 0.25, CALL: 0.75}
    assert 30 < sum(decision.action == FOLD for decision in decisions) < 70


@pytest.mark.parametrize("name", ["random", sample("Chancy"), sample("Mixed")])
def test_a_seed_fixes_what_follows_whatever_came_before(name):
    def choices(seed):
        seat.reseed(seed)
        return [seat.act(USUAL) for _ in range(20)]

    with seat_bot(name) as seat:
        first, other = choices("a"), choices("b")
        seat.close()
        assert choices("a") == first != other


def test_what_a_bot_prints_is_harmless_and_limited():
    lines = []
    with seat_bot(sample("Chatty"), output=lines.append) as seat:
        assert [seat.decide(USUAL).forfeit for _ in range(3)] == [None] * 3
    assert lines[0].endswith("] \\x1b[2Jthinking")
    assert len(lines) == 1001
    assert "not shown" in lines[-1]


def test_make_bot_warns_of_a_forfeit():
    with make_bot(sample("Raises")) as bot, pytest.warns(RuntimeWarning, match="ZeroDivision"):
        assert bot.act(ACE) == FOLD


def test_a_bot_can_learn_how_a_hand_ended(tmp_path, monkeypatch):
    monkeypatch.setenv("DIARY", str(tmp_path / "diary"))
    end = play_hand(Hand([2000, 2000]), [sample("Diarist"), "caller"], Dealer(1).draw)
    last = (tmp_path / "diary").read_text().splitlines()[-1]
    assert last.startswith("ended") and f"p2 sm {''.join(end.cards[1])}" in last


@settings(max_examples=25)
@given(any_playthrough())
def test_the_protocol_carries_the_whole_view_and_no_hidden_card(states):
    for hand in states[::5] + states[-1:]:
        if hand.legal or hand.is_over:
            player = hand.actor or 0
            view = replace(hand.view(player), contest=Contest((5, 9), (70, 30)))
            assert view_from(json.loads(json.dumps(view_json(view)))) == view
            if other := with_other_hidden_cards(hand, player, random.Random(0)):
                assert view_json(other.view(player)) == view_json(hand.view(player))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_one_that_seated_the_bot(how, tmp_path):
    script = (
        "from holdem_blackjack import Hand; from holdem_blackjack.bots.seating import seat_bot\n"
        f"seat_bot({sample('Spawns')!r}, seconds=999)"
        ".act(Hand([99, 99]).deal('As')[0].deal('Kd')[0].view(0))"
    )
    (diary := tmp_path / "diary").touch()
    env = os.environ | {"DIARY": str(diary)}
    parent = subprocess.Popen([sys.executable, "-c", script], env=env, stderr=subprocess.DEVNULL)
    pids = eventually(lambda: diary.read_text().split())
    family = psutil.Process(parent.pid).children(recursive=True)
    assert set(map(int, pids)) < {process.pid for process in family}
    parent.send_signal(how)
    parent.wait()
    eventually(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_protocols_page_shows_a_real_question():
    page = (ROOT / "docs" / "bot-writers" / "bot-protocol.md").read_text()
    [question] = re.findall(r'```json\n(\{"id": 2.*?)```', page, re.DOTALL)
    view = with_ids(play("", ["As", "Kd"]).view(0), ["5c1e0b7a94d2", "e83f6a02c7b1"])
    assert json.loads(question)["view"] == json.loads(json.dumps(view_json(view)))


def test_numpy_is_seeded_from_the_first_decision_and_its_integers_are_amounts(tmp_path):
    (tmp_path / "noisy.py").write_text(
        "import numpy as np\nfrom holdem_blackjack import raise_to\nclass Noisy:\n"
        "    def act(self, view): return raise_to(np.random.randint([40], 201)[0])\n"
    )
    view, actions = play(TO_ROUND_3).view(0), []
    for _ in range(2):
        with seat_bot(f"{tmp_path / 'noisy.py'}:Noisy", seed=1) as seat:
            actions.append([seat.act(view) for _ in range(2)])
    assert actions[0] == actions[1] and actions[0][0].kind == "raise"
