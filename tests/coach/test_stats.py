from dataclasses import replace

import pytest

from holdem_blackjack import Dealer, Hand, Rules
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.coach import player_stats
from holdem_blackjack.coach.stats.facts import TENDENCIES, HandFacts, facts_of, position_of
from holdem_blackjack.coach.stats.summary import summarise
from holdem_blackjack.records import HandRecord, RecordError, loads
from tests.helpers import EXAMPLE, TO_DRAW, play

BUST, PAT = "hit, stand, stand", "stand, stand"
ENTERED = {"enter": True, "raise": False}


@pytest.mark.parametrize(
    ("cards", "script", "tendencies"),
    [
        ("2s", "f", {"enter": False, "raise": False}),
        ("As 9s", "cbr 40, cbr 60, f", {"enter": True, "raise": True}),
        ("Ts 6s Kc", f"{TO_DRAW}, {BUST}, cbr 100, f", ENTERED | {"bust": True, "bluff": True}),
        ("Ts 6s Kc", f"{TO_DRAW}, {BUST}, cc, cbr 40, f", ENTERED | {"bust": True, "bluff": False}),
        ("Ts 6s", f"{TO_DRAW}, {PAT}, cbr 100, f", ENTERED | {"bust": False, "bluff": True}),
        ("Ts 7s", f"{TO_DRAW}, {PAT}, cbr 100, f", ENTERED | {"bust": False}),
        (
            "Ts 9s",
            f"{TO_DRAW}, {PAT}, cc, cbr 40, cc",
            ENTERED | {"bust": False, "call_bluff": True},
        ),
        (
            "Ts 9s",
            f"{TO_DRAW}, {PAT}, cc, cbr 40, f",
            ENTERED | {"bust": False, "call_bluff": False},
        ),
        ("Ts Js", f"{TO_DRAW}, {PAT}, cc, cbr 40, cc", ENTERED | {"bust": False}),
    ],
)
def test_a_habit_is_counted_only_where_there_was_a_chance(cards, script, tendencies):
    assert facts_of(HandRecord.of(play(script, [cards, "Kd 9d"])), 0).tendencies == tendencies


def test_the_big_blind_does_not_enter_by_checking_or_by_being_left_alone():
    assert facts_of(HandRecord.of(play("cc, cc, f")), 1).tendencies == {
        "enter": False,
        "raise": False,
    }
    assert facts_of(HandRecord.of(play("f")), 1).tendencies == {}


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (2, ""),
        (3, "Button"),
        (5, "Early Cutoff Button"),
        (6, "Early Middle Cutoff Button"),
        (9, "Early Early Early Middle Middle Cutoff Button"),
    ],
)
def test_positions_follow_the_blinds(players, names):
    found = [position_of(player, players, Rules()) for player in range(players)]
    assert found == ["Small blind", "Big blind", *names.split()]


def test_the_house_rule_for_two_swaps_the_blinds():
    assert position_of(1, 2, Rules(button_posts_small_blind=True)) == "Small blind"


def test_winnings_are_in_each_hands_own_big_blinds():
    stakes = [{}, {"ante": 50, "small_blind": 100, "big_blind": 200}]
    stats = player_stats([HandRecord.of(play("f", **rules)) for rules in stakes], "p1")
    assert (stats.hands, stats.net.total_bb, stats.net.bb_per_hand) == (2, -1.5, -0.75)
    assert [(point.hand, point.net_bb) for point in stats.curve] == [(1, -0.75), (2, -1.5)]
    assert stats.adjusted.total_bb == pytest.approx(-1.5 - stats.luck_bb, abs=1e-3)


@pytest.mark.parametrize("stacks", [[2000] * 2, [2000] * 6, [30, 70, 200]], ids=str)
def test_hidden_cards_change_nothing_where_a_file_gives_them(stacks):
    draw, bots = Dealer(3).draw, [make_bot("random", 1), *["caller"] * (len(stacks) - 1)]
    hands = [play_hand(Hand(stacks), bots, draw) for _ in range(40)]
    as_seen = player_stats(HandRecord.of(hand.view(0)) for hand in hands)
    assert as_seen.hands == 40
    assert as_seen == player_stats(map(HandRecord.of, hands), "p1")


def test_an_unfinished_hand_counts_only_once_i_have_folded():
    record = HandRecord.of(play("f", stacks=[2000] * 3))
    assert [player_stats([record], who).hands for who in ("p1", "p3")] == [0, 1]


def test_a_rivals_showdowns_are_not_taken_for_their_play():
    record = HandRecord.of(play(f"{TO_DRAW}, {PAT}, cc, cc").view(0))
    assert [player_stats([record], who).hands for who in ("p1", "p2")] == [1, 0]


def test_two_players_views_of_one_game_are_one_players_hands():
    hands = [play("f"), play("cc, cbr 40, f")]
    views = [
        HandRecord.of(hand.view(player), players=["North", "South"], extra={"hand": number})
        for player in (0, 1, 0)
        for number, hand in enumerate(hands, 1)
    ]
    stats = player_stats(views)
    assert (stats.hands, stats.copies, stats.net.total_bb) == (2, 2, -2)


def test_a_bad_hand_is_an_error():
    with pytest.raises(RecordError, match="finishing_stacks"):
        player_stats([replace(loads(EXAMPLE)[0], finishing_stacks=(1, 2, 3))])


def made_up(count, players=2, net_bb=0.0, **tendencies):
    return [HandFacts(players, "Big blind", net_bb, 0.0, tendencies)] * count


def bust_rate(hands):
    return next(rate for rate in summarise(hands).rates if rate.name == "bust")


def test_a_rate_means_little_until_its_interval_is_narrow():
    few, many = (bust_rate(made_up(n, bust=True) + made_up(n, bust=False)) for n in (5, 50))
    assert (few.rate, few.meaningful, few.versus_expert) == (0.5, False, None)
    assert (many.low, many.high, many.meaningful) == (0.4038, 0.5962, True)
    assert bust_rate(made_up(50, bust=True)).versus_expert == "more"
    assert bust_rate(made_up(200, bust=False)).versus_expert == "less"


def test_winnings_mean_little_while_few_or_within_chance_of_zero():
    def means_something(wins, losses):
        return summarise(made_up(wins, net_bb=5) + made_up(losses, net_bb=-5)).net.meaningful

    assert not means_something(29, 0)
    assert not means_something(55, 45)
    assert means_something(70, 30)
    assert means_something(250, 250)


def test_the_interval_of_winnings_is_students():
    net = summarise(made_up(15, net_bb=5) + made_up(15, net_bb=-5)).net
    assert net.ci95 == pytest.approx(2.0452 * 5 / 29**0.5, abs=2e-4)


def test_the_experts_rate_is_weighed_by_where_i_had_my_chances():
    two, nine = (bust_rate(made_up(1, players, bust=True)).expert for players in (2, 9))
    mixed = made_up(3, 2, bust=True) + made_up(1, 9, bust=False) + made_up(50, 6)
    assert two != nine
    assert bust_rate(mixed).expert == pytest.approx(0.75 * two + 0.25 * nine, abs=1e-4)


@pytest.mark.parametrize("players", range(2, 10))
def test_the_expert_has_every_rate_at_every_table(players):
    rates = summarise(made_up(1, players)).rates
    assert [rate.name for rate in rates if 0 < rate.expert <= 1] == list(TENDENCIES)


def test_a_long_curve_is_thinned_and_ends_on_the_last_hand():
    curve = summarise(made_up(1234, net_bb=1)).curve
    assert 250 < len(curve) <= 500
    assert curve[-1].hand == 1234
    assert all(point.net_bb == point.hand for point in curve)


def test_no_hands_give_empty_statistics():
    stats = player_stats([])
    assert (stats.hands, stats.curve, stats.positions) == (0, (), ())
    assert {(rate.rate, rate.expert) for rate in stats.rates} == {(None, None)}
