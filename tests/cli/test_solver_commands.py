import json
import os
import subprocess

import pytest

from tests.helpers import DATA, HBJ, hbj

LITTLE = ["--max-raises", 0, "--charlie", 5, "--sizes", 1]
SPOT = "starting_stacks = [2000, 2000]\n{}\nactions = ['d dh p1 Ks', 'd dh p2 ??']\n"


def spot(rules=""):
    return "variant = 'HBJ'\nante = 5\nsmall_blind = 10\nbig_blind = 20\n" + SPOT.format(rules)


def test_a_killed_solve_resumes_and_expert_then_plays_its_strategy(tmp_path):
    out = tmp_path / "little.strategy"
    options = ["solve", *LITTLE, "--out", out, "--checkpoint-every", 0, "--target", 0]
    with subprocess.Popen([*HBJ, *map(str, options)], stderr=subprocess.PIPE, text=True) as solve:
        assert any("iteration 10:" in line for line in solve.stderr)
        solve.kill()
    run = hbj(*options, "--iterations", 12, "--json")
    assert "from iteration" in run.stderr and json.loads(run.stdout)["iterations"] >= 12
    record, chosen = spot("max_raises = 0\ncharlie = 5"), os.environ | {"HBJ_STRATEGY": str(out)}
    assert json.loads(hbj("advise", "-", "--json", stdin=record, env=chosen).stdout)["exact"]


def test_advice_is_experts_unless_another_bot_is_named():
    told = json.loads(hbj("advise", "-", "--json", stdin=spot()).stdout)
    assert told["exact"] and told["ev"].keys() == {"f", "cc", "cbr 40"} and told["ev"]["f"] == 0
    assert "ev" not in json.loads(
        hbj("advise", "-", "--json", "--bot", "odds", stdin=spot()).stdout
    )
    assert "from the solved game" in hbj("advise", "-", stdin=spot()).stdout


def test_exploit_labels_its_figure():
    sample = DATA / "formats" / "strategy-1.strategy"
    told = json.loads(hbj("exploit", "--strategy", sample, "--effort", 0.02, "--json").stdout)
    assert told.keys() == {"mbb_per_hand", "ci95", "method"} and "lower bound" in told["method"]
    assert told["mbb_per_hand"] > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["exploit", "--strategy", DATA / "formats" / "hands-1.hbj"], "not a strategy file"),
        (["exploit", "--bot", "exprt"], 'did you mean "expert"'),
        (["exploit", "--effort", "nan"], "--effort must be"),
        (["solve", "--out", DATA / "nowhere" / "out"], "cannot write it"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    run = hbj(*arguments)
    assert run.returncode and message in run.stderr
