"""The yardstick for any table, against figures that are known another way."""

import json

import pytest

from holdem_blackjack import CALL, FOLD, Phase, Rules
from holdem_blackjack.bots import MixedBot, make_bot
from holdem_blackjack.bots.exploitability.any_table import Seating, measure
from holdem_blackjack.bots.rivals import rival_named, unknown_rival
from holdem_blackjack.solver.multiway.weights import shipped_weights
from holdem_blackjack.solver.multiway.yardstick import Challenge
from tests.helpers import hbj


class FoldsInRound3(MixedBot):
    """It checks and calls, but gives up to any bet in round 3."""

    def policy(self, view):
        if view.phase is Phase.ROUND_3:
            return {FOLD if view.legal.call else CALL: 1.0}
        return make_bot("caller").policy(view)


def winnings(bot, table, hands, **ways):
    challenge = Challenge(table.game(bot), shipped_weights()["reply"], **ways)
    return measure(challenge, hands / 6000, seed=0)


def test_it_finds_a_planted_leak():
    """One bet takes the ante and the big blind of both rivals."""
    found = winnings(unknown_rival(FoldsInRound3()), Seating(3, 2000), 30, early="bot")
    assert found.ci95 < 0.5
    # Hands that win anyway may check, which is worth the same.
    assert found.mean == pytest.approx(2 * 1.25, abs=found.ci95 + 0.01)


@pytest.mark.parametrize("name", ["beginner", "expert"])
def test_a_copy_of_the_bot_wins_nothing(name):
    table = Seating(3, 100, Rules(max_raises=1))
    found = winnings(rival_named(name), table, 60, early="bot", late="bot")
    assert abs(found.mean) < 1.5 * found.ci95 < 0.75


def test_the_command_learns_a_response_and_measures_it():
    run = hbj("exploit", "--bot", "caller", "--seats", 3, "--effort", 0.01, "--json")
    told = json.loads(run.stdout)
    assert told["mbb_per_hand"] > told["ci95"] + 2000 and "one seat of 3" in told["method"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--seats 10", "--seats"),
        ("--stack 200", "need --seats"),
        ("--seats 3 --bot odds --no-search", "only for expert"),
    ],
)
def test_bad_options_are_refused(options, cause):
    run = hbj("exploit", *options.split())
    assert run.returncode and cause in run.stderr
