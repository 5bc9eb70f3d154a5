from collections import Counter
from xml.etree import ElementTree

import pytest

from holdem_blackjack import FOLD, STAND, GameError, records
from holdem_blackjack.arena import plot, run_match

BOTS = ["random", "beginner", "caller"]


class Broken:
    def act(self, view):
        if view.legal.drawing:
            return STAND
        raise RuntimeError("no idea")


class Listener:
    def __init__(self):
        self.heard = []

    def act(self, view):
        self.heard.append("act")
        return STAND if view.legal.drawing else FOLD

    def hand_over(self, view):
        self.heard.append("end")


def test_a_rating_is_the_mean_of_a_bots_row_of_the_cross_table():
    match = run_match(BOTS, hands=400, seed=1, round_robin=True)
    names = [(pair.bot, pair.against) for pair in match.pairs]
    assert names == [("random", "beginner"), ("random", "caller"), ("beginner", "caller")]
    first, _, third = (pair.mbb_per_hand for pair in match.pairs)
    assert match.results[1].mbb_per_hand == pytest.approx((third - first) / 2)
    assert [(result.rank, result.hands) for result in match.results] == [
        (3, 800),
        (1, 800),
        (2, 800),
    ]
    assert match.hands == 1200


def test_at_a_mixed_table_a_pair_has_the_difference_of_their_results():
    match = run_match(BOTS, hands=100, seed=1, seats=5)
    _, beginner, caller = match.results
    assert match.pairs[2].mbb_per_hand == pytest.approx(beginner.mbb_per_hand - caller.mbb_per_hand)


def test_with_more_bots_than_seats_everyone_meets_everyone_from_both_sides(tmp_path):
    match = run_match([*BOTS, "tight"], hands=150, seed=1, seats=3, save=tmp_path / "a.hbj")
    hands = records.load(tmp_path / "a.hbj")
    sat = Counter(name for hand in hands for name in hand.players)
    assert {result.bot: result.hands for result in match.results} == sat
    assert len({hand.players[:2] for hand in hands}) == 12
    assert all(pair.hands >= 4 for pair in run_match(BOTS * 2, hands=1, seed=1, seats=2).pairs)


@pytest.mark.parametrize(("scoring", "deals"), [("plain", 40), ("duplicate", 20)])
def test_the_saved_hands_replay_to_the_result(tmp_path, scoring, deals):
    match = run_match(BOTS[1:], hands=40, seed=1, scoring=scoring, save=tmp_path / "a.hbj")
    hands = records.load(tmp_path / "a.hbj")
    won = sum(records.replay(h).stacks[h.players.index("beginner")] - 2000 for h in hands)
    assert match.results[0].mbb_per_hand == pytest.approx(1000 * won / 20 / 40)
    assert deals - 2 <= len({hand.actions[:2] for hand in hands}) <= deals


def test_a_file_of_hands_is_never_overwritten(tmp_path):
    (path := tmp_path / "mine.hbj").write_text("precious")
    with pytest.raises(GameError, match="not empty"):
        run_match(BOTS, hands=6, seed=1, save=path)
    assert path.read_text() == "precious"


def test_forfeits_are_counted_and_the_first_few_have_records():
    match = run_match([Broken(), "caller"], hands=300, seed=1)
    assert match.results[0].forfeits > 300 and match.results[1].forfeits == 0
    assert [forfeit.cause for forfeit in match.forfeits] == ["raised"] * 3
    spot = records.replay(match.forfeits[0].record)
    assert spot.view(spot.actor) == match.forfeits[0].view


def test_a_bot_hears_how_each_hand_ended_before_the_next():
    run_match([bot := Listener(), "caller"], hands=4, seed=1)
    assert bot.heard == ["act", "end"] * 4


def test_the_plot_puts_the_bots_in_order_and_keeps_names_as_text():
    bot = type("<b>&\x1b", (Broken,), {})()
    svg = ElementTree.fromstring(plot(run_match([bot, "beginner"], hands=100, seed=1)))
    words = [text.text for text in svg.findall("{*}text")]
    assert words.index("1. beginner") < words.index("2. <b>&\\x1b")
    best, worst = (float(dot.get("cx")) for dot in svg.findall("{*}circle"))
    assert 0 < worst < best < float(svg.get("width"))
