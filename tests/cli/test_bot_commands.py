import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from holdem_blackjack import Phase
from holdem_blackjack.bots.seating import seat_bot
from holdem_blackjack.cli.bot.spots import SPOTS
from tests.bots.samples import FOLDER, sample
from tests.helpers import ROOT, TO_ROUND_3, hbj, play

pytestmark = pytest.mark.usefixtures("arena_key")

CALLS = "call\nstand\n" * 100
NODE = shutil.which("node") or str(Path(sys.executable).with_name("node"))


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("DIARY", str(tmp_path / "diary"))
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{Path(NODE).parent}")


def repeated(report):
    """Run the first command that a report gives for repeating a forfeit."""
    return hbj(*shlex.split(re.search(r"To repeat it: hbj (.*)", report)[1]))


def test_the_guide_runs_from_a_new_bot_to_a_rated_one():
    page, outputs = (ROOT / "docs" / "bot-writers" / "README.md").read_text(), []
    page = page.partition("## Run other people")[0]  # The sandbox has tests of its own.
    for kind, block in re.findall(r"```(sh|python)\n(.*?)```", page, re.DOTALL):
        if kind == "python":
            Path(re.match(r"# (\S+)", block)[1]).write_text(block)
            continue
        for program, *words in (shlex.split(line, comments=True) for line in block.splitlines()):
            # Serving and joining need a room, and have tests of their own.
            if program == "hbj" and words[0] not in ("serve", "join"):
                if "--hands" in words:
                    words[words.index("--hands") + 1] = "40"
                run = hbj(*words, stdin="call\nquit\n")
                assert run.returncode == 0, run.stdout + run.stderr
                assert "forfeit" not in run.stdout + run.stderr
                outputs.append(run.stdout)
    told = "".join(outputs)
    assert told.count("All 20 checks passed") == 3
    assert re.search(r"\d +counter .* [+-]\d+ +± \d+", told)


def test_new_never_overwrites_and_takes_only_the_two_languages():
    Path("mine.py").write_text("precious")
    run = hbj("bot", "new", "mine")
    assert (run.returncode, Path("mine.py").read_text()) == (1, "precious")
    assert "exists already" in run.stderr
    assert "name a .py or a .js file" in hbj("bot", "new", "mine.rs").stderr


def test_the_javascript_example_learns_from_showdowns():
    bet = f"{TO_ROUND_3.removesuffix(', stand')}, hit, stand, cc, cbr 200"
    cards, lines = ["Ks 8s", "Kd 6d Qd"], []
    name = "cmd:" + shlex.join([NODE, str(ROOT / "examples" / "bluff_catcher.mjs")])
    with seat_bot(name, output=lines.append) as seat:
        before = seat.policy(play(bet, cards).view(0))
        assert [seat.hand_over(play(f"{bet}, cc", cards).view(0)) for _ in range(3)] == [None] * 3
        after = seat.policy(play(bet, cards).view(0))
    assert (sorted(before.values()), list(after.values())) == ([0.1, 0.9], [1.0])
    assert "4 of 7 bets are bluffs" in lines[-1]
    assert hbj("bot", "check", name).returncode == 0


def test_the_spots_are_what_they_claim():
    seen = {spot.title: (hand := spot.hand()).view(hand.actor) for spot in SPOTS}
    assert seen["capped raises"].legal.raise_to is None
    assert seen["a short all-in call"].legal.call == seen["a short all-in call"].players[1].stack
    assert seen["a short all-in bet"].legal.raise_to == (20, 20)
    assert seen["a rival who is all-in"].players[0].all_in
    assert seen["all-in on the ante"].phase is Phase.DRAW
    assert seen["a bust"].score.bust and seen["betting a bust"].legal.call
    for full in (seen["a full hand"], seen["a five-card Charlie"]):
        assert full.score.charlie and full.legal.drawing and not full.legal.hit
    assert len(seen["nine seats"].players) == 9
    assert len(seen["side pots"].pots) > 1


def test_check_explains_what_fails_and_how_to_repeat_it():
    run = hbj("bot", "check", sample("Naive"))
    assert run.returncode == 1
    assert "ok      a bust\n" in run.stdout
    assert "FAILED  capped raises\n        Once a round's raises are used up" in run.stdout
    assert "view.legal.raise_to[0]" in run.stdout
    assert '"p1 cbr 120", "p2 cbr 160"' in run.stdout
    assert "it chose to hit, but may only stand" in run.stdout
    again = repeated(run.stdout)
    assert again.returncode == 1
    assert "raised an error: TypeError" in again.stderr


@pytest.mark.parametrize(("name", "error"), [("Unlucky", "bad luck"), ("SoreLoser", "no fair")])
def test_a_game_goes_on_and_its_forfeits_can_be_repeated(name, error):
    options = ("--opponents", 2, "--hands", 5, "--seed", 1)
    run = hbj("play", "--bot", sample(name), *options, stdin=CALLS)
    assert (run.returncode, "You played 5 hands" in run.stdout) == (0, True)
    assert re.search(rf"{name} had \d+ forfeits: \d+ raised", run.stderr)
    assert error in repeated(run.stderr).stderr


@pytest.mark.parametrize(
    "command",
    [
        ("play", "--tournament", "--opponents", 1, "--hands", 2),
        ("tournament", "simulate", "--players", 2, "--minutes", 5),
    ],
)
def test_a_tournaments_bots_see_the_prizes_and_the_endings(command):
    run = hbj(*command, "--bot", sample("Diarist"), "--seed", 1, stdin=CALLS)
    assert run.returncode == 0
    diary = Path("diary").read_text()
    assert "contest=Contest(other_stacks=()" in diary
    assert "\nended" in diary


def test_a_structure_file_cannot_name_code_to_load():
    Path("evil.py").write_text("open('loaded', 'w')\n")
    Path("t.toml").write_text('players = 2\nminutes = 5\nfill_with = "evil.py:Bot"\n')
    assert hbj("tournament", "simulate", "--structure", "t.toml", "--bot", "caller").stdout
    assert hbj("play", "--tournament", "--structure", "t.toml", stdin="quit\n").stdout
    assert not Path("loaded").exists()


def test_advise_gives_a_bots_mix_and_reads_a_forfeits_contest():
    spot = (FOLDER.parent / "formats" / "forfeit-1.hbj").read_text()
    run = hbj("advise", "-", "--bot", sample("Mixed"), "--json", stdin=spot)
    assert json.loads(run.stdout)["policy"] == pytest.approx({"f": 0.5, "cc": 0.5})
    hbj("advise", "-", "--bot", sample("Diarist"), stdin=spot)
    assert "Contest(other_stacks=(30, 1500), prizes=(500, 300, 200))" in Path("diary").read_text()
    run = hbj("advise", "-", "--bot", "odds", stdin=spot.replace("[30, 1500]", '"many"'))
    assert "_other_stacks must be a list" in run.stderr


def test_exploit_judges_a_bot_of_your_own():
    Path("timid.py").write_text("class Timid:\n  def act(_, view): return view.legal.choices[0]\n")
    run = hbj("exploit", "--bot", "timid.py:Timid", "--effort", 0.01, "--json")
    # It folds at once, and so loses its ante and its blind: 20 chips on average.
    assert json.loads(run.stdout)["mbb_per_hand"] == pytest.approx(1000, abs=200)


def test_a_time_limit_must_be_positive():
    run = hbj("bot", "check", "odds", "--bot-time", 0)
    assert (run.returncode, "time must be over 0" in run.stderr) == (2, True)


def test_no_process_is_shown_two_seats_of_one_hand():
    Path("nosy.py").write_text(
        "class Nosy:\n"
        "    seen = {}\n"
        "    def act(self, view):\n"
        "        deal = tuple(player.starting_stack for player in view.players)\n"
        "        assert self.seen.setdefault(deal, view.player) == view.player\n"
        "        return view.legal.choices[-1]\n"
        "    def hand_over(self, view):\n"
        "        self.seen.clear()\n"
    )
    run = hbj("tournament", "simulate", "--players", 3, "--bot", "nosy.py:Nosy", "--seed", 1)
    assert run.returncode == 0 and "nosy.py" not in run.stderr


def test_a_bad_strategy_file_is_refused_before_the_room_opens(monkeypatch):
    monkeypatch.setenv("HBJ_STRATEGY", "nowhere.strategy")
    run = hbj("serve", "--port", 0, "--db", "rooms.db", "--no-browser")
    assert run.returncode and "nowhere.strategy: cannot read it" in run.stderr
