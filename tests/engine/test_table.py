import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_blackjack import Dealer, Refused, Rules, Table
from holdem_blackjack.bots import make_bot, play_hand


def seated(names, **settings):
    """A table with a player for each letter, and a free seat for each dot."""
    table = Table(seats=len(names), **settings)
    for seat, name in enumerate(names):
        table = table if name == "." else table.join(name, 2000, seat)
    return table


def deal(table, hands=1):
    """Play some hands. Returns the table and each lineup, from the small blind to the button."""
    lineups = []
    for _ in range(hands):
        table, hand = table.start_hand()
        lineups.append("".join(table.dealt_in))
        table = table.finish_hand(play_hand(hand, [make_bot("caller")] * len(hand.stacks)))
    return table, lineups


def test_the_button_moves_one_player_left_past_empty_seats():
    assert deal(seated("A.B..C"), 4)[1] == ["ABC", "BCA", "CAB", "ABC"]


def test_stacks_carry_over():
    table, hand = seated("AB").start_hand()
    hand = play_hand(hand, [make_bot("caller")] * 2, Dealer(1).draw)
    table = table.finish_hand(hand)
    assert table.start_hand()[1].starting_stacks == hand.stacks[::-1] != (2000, 2000)


def test_a_newcomer_waits_for_the_big_blind():
    table, _ = deal(seated("ABCD."))
    assert deal(table.join("N", 2000), 4)[1] == ["BCDA", "CDAB", "DNABC", "NABCD"]


def test_a_newcomer_plays_at_once_when_waiting_is_off():
    table, _ = deal(seated("ABC.D", wait_for_big_blind=False))
    assert deal(table.join("N", 2000))[1] == ["BCNDA"]


def test_nobody_waits_when_the_game_is_only_now_starting():
    table, _ = deal(seated("AB.."))
    table = table.leave("B").join("M", 2000).join("N", 2000)
    assert sorted(deal(table)[1][0]) == ["A", "M", "N"]


def test_sitting_out_or_changing_seats_dodges_no_blind():
    table, _ = deal(seated("ABCD."))
    away, lineups = deal(table.sit_out("C"))
    assert lineups == ["BDA"]
    assert deal(away.sit_in("C"), 3)[1] == ["DAB", "ABD", "BCDA"]
    assert deal(table.leave("C").join("C", 2000, seat=4))[1] == ["BDA"]


def test_coming_back_before_missing_a_hand_costs_nothing():
    table, _ = deal(seated("ABCD"))
    assert deal(table.sit_out("A").sit_in("A"))[1] == ["BCDA"]


def test_dropping_to_two_moves_the_button_further_if_need_be():
    table, _ = deal(seated("ABC"))
    assert deal(table.leave("A"))[1] == ["BC"]


def test_a_newcomer_whose_seat_would_repeat_a_big_blind_waits_a_hand():
    table, _ = deal(seated("ABC.", wait_for_big_blind=False))
    assert deal(table.join("N", 2000), 2)[1] == ["BCA", "CNAB"]


def test_chips_move_only_between_hands():
    table, hand = seated("AB").start_hand()
    for change in (table.add_chips, table.remove_chips):
        with pytest.raises(Refused, match="only between hands"):
            change("A", 100)
    with pytest.raises(Refused, match="only between hands"):
        table.leave("A")
    with pytest.raises(Refused, match="not over"):
        table.finish_hand(hand)


def test_a_broke_player_is_dealt_out_until_they_rebuy():
    table = seated("AB").remove_chips("A", 2000)
    assert not table.can_start
    assert table.add_chips("A", 500).start_hand()[1].starting_stacks == (500, 2000)


@pytest.mark.parametrize(
    ("name", "seat", "code"), [("A", None, "already_seated"), ("N", 0, "seat_taken")]
)
def test_a_seat_and_a_name_belong_to_one_player(name, seat, code):
    with pytest.raises(Refused) as caught:
        seated("AB.").join(name, 100, seat)
    assert caught.value.code == code


@given(st.integers(0, 2**32), st.integers(2, 9), st.booleans(), st.booleans())
def test_comings_and_goings_keep_the_rulings(seed, seats, waits, button_posts):
    rng = random.Random(seed)
    rules = Rules(button_posts_small_blind=button_posts)
    table = Table(rules=rules, seats=seats, wait_for_big_blind=waits)
    chips, last_big_blind = 0, None
    for _ in range(60):
        name = rng.choice("ABCDEFGHI"[:seats])
        if name not in [player.name for player in table.players]:
            free = set(range(seats)) - {player.seat for player in table.players}
            table, chips = table.join(name, 5000, rng.choice(sorted(free))), chips + 5000
        elif rng.random() < 0.3:
            table, chips = table.leave(name), chips - table.player(name).stack
        else:
            table = table.sit_out(name) if rng.random() < 0.2 else table.sit_in(name)
        if table.can_start and rng.random() < 0.6:
            before = table
            table, [lineup] = deal(table)
            big_blind = lineup[rules.blinds(len(lineup))[1]]
            assert big_blind != last_big_blind
            last_big_blind = big_blind
            regulars = {p.name for p in before.players if not p.waiting and not p.sitting_out}
            assert regulars <= set(lineup)
            if waits and len(regulars) >= 2:
                assert set(lineup) - regulars <= {big_blind}
        assert sum(player.stack for player in table.players) == chips
    if table.can_start:
        present = {player.name for player in table.players if not player.sitting_out}
        assert set(deal(table, 2 * seats)[1][-1]) == present
