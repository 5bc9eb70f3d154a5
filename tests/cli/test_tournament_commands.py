import json
import re
from collections import Counter

import pytest

from tests.helpers import hbj

pytestmark = pytest.mark.usefixtures("arena_key")

SIMULATE = ("tournament", "simulate", "--bot", "caller")
STRUCTURE = ("tournament", "structure")
OURS = """\
players = 4
stack = 1000
payouts = [70, 30]
levels = [{ big_blind = 20, minutes = 50 }, { break = 15 }, { big_blind = 200, minutes = 10 }]
"""


@pytest.fixture
def ours(tmp_path):
    (tmp_path / "ours.toml").write_text(OURS)
    return tmp_path / "ours.toml"


def test_a_simulation_accounts_for_every_player_chip_and_prize():
    run = hbj(*SIMULATE, "--players", 11, "--seats", 4, "--seed", 1, "--json")
    outcome = json.loads(run.stdout)
    standings = outcome["standings"]
    places = [entry["place"] for entry in standings]
    assert len({entry["player"] for entry in standings}) == 11
    assert places == sorted(places) and places[0] == 1
    assert sum(entry["chips"] for entry in standings) == outcome["chips_in_play"] == 110_000
    assert sum(entry["prize"] for entry in standings) == outcome["prize_pool"] == 1100
    assert outcome["minutes"] > 0 < outcome["hands"]
    assert "10/10 players out" in run.stderr


def test_a_simulation_prints_the_seed_that_repeats_it():
    text = hbj(*SIMULATE, "--players", 12, "--minutes", 10).stdout
    [seed] = re.findall(r"seed (\d+)", text)
    assert hbj(*SIMULATE, "--players", 12, "--minutes", 10, "--seed", seed).stdout == text
    assert "2 more" in text


def test_a_mixed_field_seats_each_bot_in_its_share_of_the_places(tmp_path):
    (tmp_path / "meek.py").write_text(
        "class Meek:\n    def act(self, view):\n        return view.legal.on_timeout\n"
        "    def hand_over(self, view):\n"
        "        events = [e for e in view.history if getattr(e, 'player', None) == view.player]\n"
        "        assert not {getattr(e, 'verb', '') for e in events} & {'call', 'bet', 'raise'}\n"
    )
    meek = f"{tmp_path / 'meek.py'}:Meek"
    field = (*SIMULATE, "--bot", meek, "--bot", "Caller", "--bot", "random", "--players", 5)
    run = hbj(*field, "--minutes", 5, "--seed", 1, "--json")
    standings = json.loads(run.stdout)["standings"]
    assert Counter(entry["bot"] for entry in standings) == {"caller": 3, meek: 1, "random": 1}
    assert "forfeit" not in run.stderr


def test_a_mixed_field_is_summed_up_by_bot():
    field = (*SIMULATE, "--bot", "random", "--players", 3, "--minutes", 5, "--seed", 1)
    standings = json.loads(hbj(*field, "--json").stdout)["standings"]
    callers = [entry for entry in standings if entry["bot"] == "caller"]
    mean, prizes = (sum(entry[key] for entry in callers) for key in ("place", "prize"))
    text = hbj(*field).stdout
    assert "Played by caller and random bots" in text
    assert re.search(rf"caller +2 +{callers[0]['place']}\w\w +{mean / 2:.1f} +{prizes}", text)


def test_options_win_over_the_file(ours):
    outcome = json.loads(hbj(*SIMULATE, "--structure", ours, "--players", 3, "--json").stdout)
    assert outcome["chips_in_play"] == 3000
    assert outcome["standings"][0]["prize"] == 210


def test_a_structure_shows_when_levels_and_breaks_start_and_who_is_paid(ours):
    rows = [" ".join(line.split()) for line in hbj(*STRUCTURE, ours).stdout.splitlines()]
    for row in ("1 0:00 5 10 20 50 min", "Break 0:50 15 min", "2 1:05 50 100 200 10 min"):
        assert row in rows
    assert "2nd 30% 120" in rows


def test_asking_for_a_length_replaces_the_files_levels_but_not_its_payouts(ours):
    plan = json.loads(hbj(*STRUCTURE, ours, "--minutes", 30, "--json").stdout)
    assert len(plan["levels"]) > 2
    assert plan["payouts"] == [70, 30]


def test_a_printed_structure_file_reads_back_the_same(tmp_path):
    wanted = ("--players", 14, "--minutes", 120, "--seats", 7)
    (tmp_path / "night.toml").write_text(text := hbj(*STRUCTURE, *wanted, "--toml").stdout)
    assert "big_blind" in text and "payouts" in text
    assert hbj(*STRUCTURE, tmp_path / "night.toml").stdout == hbj(*STRUCTURE, *wanted).stdout


def test_a_mistake_in_a_file_is_named(ours):
    ours.write_text(OURS.replace("70, 30", "70, 25"))
    run = hbj(*STRUCTURE, ours)
    assert (run.returncode, run.stdout) == (2, "")
    assert "sum to 95%" in run.stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("simulate --players 1", "players must be at least 2"),
        ("simulate --players 1000000", "players must be at most 2,000"),
        ("simulate --seats 10", "seats must be at most 9"),
        ("simulate --minutes 0", "minutes must be at least 5"),
        ("simulate --players 2 --bot odds --bot tight --bot loose", "3 bots need at least as many"),
        ("simulate --bot nobody", 'no bot "nobody"'),
        ("structure --toml --json", "choose one"),
        ("structure no-such.toml", "no-such.toml"),
    ],
)
def test_a_bad_value_gets_one_line(args, message):
    run = hbj("tournament", *args.split())
    [line] = run.stderr.splitlines()
    assert run.returncode != 0
    assert message in line
