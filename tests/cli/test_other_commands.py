import json
import subprocess
import sys

import pytest

from holdem_blackjack.bots.catalog import ABOUT
from tests.helpers import hbj


def test_arena_prints_json_alone_and_progress_apart():
    run = hbj("arena", "odds", "caller", "--hands", 30, "--seed", 1, "--seats", 3, "--json")
    odds, caller = json.loads(run.stdout)["results"]
    assert (odds["bot"], caller["bot"]) == ("odds", "caller")
    assert odds["mbb_per_hand"] == pytest.approx(-2 * caller["mbb_per_hand"])
    assert odds["ci95"] > 0
    assert "30/30 hands" in run.stderr


def test_arena_says_when_a_result_means_nothing():
    run = hbj("arena", "caller", "caller", "--hands", 10, "--seed", 5)
    assert "10 hands on duplicate deals, 2 seats, seed 5" in run.stdout
    assert "Too close to call" in run.stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("arena odds", "a match needs 2 to 32 bots"),
        ("arena odds caler", 'did you mean "caller"'),
        ("arena odds caller --seats 10", "seats must be at most 9"),
        ("play --opponents 9", "at most 8 in a cash game; for more, add --tournament"),
        ("play --bot nobody", "The bots are beginner, odds, expert, tight"),
        ("play --opponents 1 --bot odds --bot nobody", 'no bot "nobody"'),
        ("play --save -", "needs the name of a file"),
        ("play --stack 0", "stack must be at least 1"),
        ("play --small-blind 30 --big-blind 20", "cannot be more than big_blind"),
        ("play --spread lots", "--spread takes two numbers"),
        ("play --charlie 8", "charlie must be at most 7"),
        ("play --minutes 30", "--minutes needs --tournament"),
        ("play --tournament --big-blind 20", "--big-blind does not go with --tournament"),
        ("play --tournament --opponents 2000", "--opponents must be at most 1,999"),
    ],
)
def test_a_bad_option_is_named(args, message):
    run = hbj(*args.split())
    assert run.returncode == 2
    assert message in run.stderr


def test_rules_are_printed_with_their_rulings():
    text = hbj("rules").stdout
    assert "22 beats 23" in text
    assert "Ruling." in text
    assert max(map(len, text.splitlines())) <= 80


def imported_by(statement):
    code = f"import sys; old = set(sys.modules); {statement}; print(*set(sys.modules) - old)"
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_the_engine_bots_and_arena_need_only_the_standard_library():
    packages = {name.split(".")[0] for name in imported_by("import holdem_blackjack.arena")}
    assert packages - sys.stdlib_module_names == {"holdem_blackjack"}


def test_the_command_loads_no_work_before_it_is_asked_to():
    modules = imported_by("import holdem_blackjack.cli")
    work = {f"holdem_blackjack.{name}" for name in ("bots", "rooms", "cli.play")}
    assert not {"tomli", *work} & set(modules)


@pytest.mark.parametrize("command", ["play", "arena", "tournament simulate"])
def test_help_describes_every_bot(command):
    lines = [line.split(maxsplit=1) for line in hbj(*command.split(), "--help").stdout.splitlines()]
    assert all([name, about] in lines for name, about in ABOUT.items())
