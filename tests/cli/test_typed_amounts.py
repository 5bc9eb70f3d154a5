"""Options and prompts give the value meant, or name the cause in our own words."""

import inspect
import json
import os
from typing import get_args, get_type_hints

import pytest
import typer

from holdem_blackjack.cli.app import app
from holdem_blackjack.cli.number_options import BadNumber
from holdem_blackjack.records import load
from tests.cli.terminal import Terminal
from tests.helpers import hbj

HEADS_UP = ["play", "--opponents", "1", "--bot", "caller", "--seed", "2", "--speed", "instant"]
HIGH_STAKES = [*HEADS_UP, "--big-blind", "200", "--stack", "20k"]


def numeric_options(command):
    for inner in getattr(command, "commands", {}).values():
        yield from numeric_options(inner)
    hints = get_type_hints(inspect.unwrap(command.callback)) if command.callback else {}
    for option in command.params:
        if {int, float} & {hints[option.name], *get_args(hints[option.name])}:
            yield command, option


def test_every_numeric_option_of_every_command_has_our_readers():
    found = list(numeric_options(typer.main.get_command(app)))
    assert {"play", "serve", "arena", "simulate", "check"} <= {c.name for c, _ in found}
    for command, option in found:
        flag = option.opts[0]
        with pytest.raises(BadNumber, match=f'^{flag} must be a .*, not "lots"$'):
            command.make_context(command.name, [flag, "lots"])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("play --stack 10k", 10_000),
        ("play --stack 10.000", 10_000),
        ("play --hands 10,000", 10_000),
        ("play --minutes 2h", 120),
        ("play --minutes 1:30", 90),
        ("play --bot-time 500ms", 0.5),
        ("play --bot-time 1.500", 1.5),
        ("play --seed -7", -7),
        (f"play --seed {2**64 + 1}", 2**64 + 1),
        ("arena odds --hands 2M", 2_000_000),
        ("arena odds --margin 2,5", 2.5),
        ("solve --checkpoint-every 15min", 900),
    ],
)
def test_an_option_has_the_value_meant(typed, meant):
    name, *arguments = typed.split()
    context = typer.main.get_command(app).commands[name].make_context(name, arguments)
    value = context.params[typed.split()[-2].lstrip("-").replace("-", "_")]
    assert (type(value), value) == (type(meant), meant)


def test_a_tournament_is_planned_from_amounts_as_people_write_them():
    written = hbj("tournament", "structure", "--stack", "20k", "--minutes", "2h", "--json")
    plain = hbj("tournament", "structure", "--stack", "20000", "--minutes", "120", "--json")
    assert json.loads(written.stdout) == json.loads(plain.stdout)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("play --stack 12.5", '--stack must be a whole number, not "12.5"'),
        ("arena odds tight --hands 0", '--hands must be at least 1, not "0"'),
        ("play --spread 1.5-10", 'each end of --spread must be a whole number, not "1.5"'),
        ("serve", '--port must be at most 65,535, not "70k" (set by HBJ_PORT)'),
    ],
)
def test_a_bad_number_is_refused_in_one_line(typed, message):
    run = hbj(*typed.split(), env=os.environ | {"HBJ_PORT": "70k"})
    assert (run.returncode, run.stderr) == (2, f"hbj: {message}\n")


def test_a_typed_line_bets_what_it_says_or_nothing(tmp_path):
    lines = "call\ncheck\nstand\nbet 125.5\nbet 1,23\nbet 1.250\n"
    run = hbj(*HIGH_STAKES, "--hands", 1, "--save", tmp_path / "a.hbj", stdin=lines)
    assert 'The amount must be a whole number, not "125.5".' in run.stdout
    assert [a for a in load(tmp_path / "a.hbj")[0].actions if "cbr" in a] == ["p1 cbr 1250"]


def test_keys_bet_what_they_spell_or_nothing(tmp_path):
    game = Terminal(*HIGH_STAKES, "--save", str(tmp_path / "a.hbj"))
    try:
        game.wait_for("[c] call 100")
        game.press("c", "[c] check")
        game.press("c", "[s] stand")
        game.press("s", "[r] bet 400-2,000")
        game.press("125.5", "125.5_")
        assert "[Enter]" not in game.text
        game.press("\r\r", 'The amount must be a whole number, not "125.5".')
        game.press("\x7f" * 5 + "1.5k", "[Enter] bet 1,500")
        game.press("\r", "[Enter] next hand")
        assert "Heron calls 1,500." in game.text
        game.last_words("q")
    finally:
        game.child.close(force=True)
    assert [a for a in load(tmp_path / "a.hbj")[0].actions if "cbr" in a] == ["p1 cbr 1500"]
