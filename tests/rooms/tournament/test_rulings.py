"""A test for each of the rules' tournament rulings."""

from collections import Counter

import pytest

from holdem_blackjack import Posted
from holdem_blackjack.engine.table import with_button_moved
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms.events import Moved
from holdem_blackjack.rooms.tournament.payouts import divide, tied_prizes
from tests.rooms.tournament.driver import RESULT, TournamentDriver


def posts(table):
    history = table.hand.history
    return [(table.lineup[e.player].name, e.chips) for e in history if isinstance(e, Posted)]


def test_seats_are_drawn_at_random():
    places = Counter()
    for seed in range(200):
        game = TournamentDriver(7, seed, seats=4)
        table = game.room.tables[game.entry("P1").table]
        places[table.number, table.seated(game.id("P1")).seat] += 1
        assert game.sizes == [4, 3]
    assert len(places) == 8
    assert max(places.values()) < 3 * min(places.values())


def test_absent_players_are_dealt_in_and_pay_antes_and_blinds():
    game = TournamentDriver(3).do("P1", c.Depart()).do("P1", msg.SitOut())
    for _ in range(3):
        game.play_out(1, "P1").wait(RESULT)
    assert game.room.chips_of(game.entry("P1")) == 1000 - 3 * 5 - 10 - 20


def test_new_stakes_apply_from_the_next_hand():
    game = TournamentDriver(3).wait(601)
    assert game.room.level.big_blind == 40
    assert game.view("P1")["room"]["stakes"] == "ante 5, blinds 10/20"
    game.play_out(1)
    assert game.room.tables[1].hand.rules.big_blind == 20
    assert sorted(chips for _, chips in posts(game.wait(RESULT).room.tables[1])) == [
        10,
        10,
        10,
        20,
        40,
    ]


def test_generated_big_blinds_are_multiples_of_four_and_a_hosts_own_are_free():
    assert all(level.big_blind % 4 == 0 for level in TournamentDriver(2, levels=None).room.levels)
    game = TournamentDriver(2, levels=[{"big_blind": 150, "minutes": 5}]).wait(60)
    rules = game.room.tables[1].hand.rules
    assert (rules.ante, rules.small_blind, rules.big_blind) == (37, 75, 150)


@pytest.mark.parametrize("seed", range(12))
def test_the_player_due_for_the_big_blind_moves_between_hands_to_the_worst_free_seat(seed):
    game = TournamentDriver(12, seed, payouts=[100])
    _, short = game.arrange([1000] * 6, [10, 15, 1000, 1000, 1000, 1000])
    game.play_out(2, *short[:2]).wait(RESULT)
    assert game.sizes == [6, 4], "nobody leaves a table in the middle of a hand"
    due = with_button_moved(game.play_out(1).room.tables[1].seating).last_big_blind
    before = game.room.tables[2].seating
    game.wait(RESULT)
    [move] = [e for e in game.events if isinstance(e, Moved) and e.reason == "balance"]
    assert (move.member, move.table, game.sizes) == (due, 2, [5, 5])

    def hands_before_the_big_blind(seat):
        seating, hands = with_button_moved(before.join(due, 1, seat)), 0
        while seating.last_big_blind != due:
            seating, hands = with_button_moved(seating), hands + 1
        return hands

    free = set(range(6)) - {player.seat for player in before.players}
    assert hands_before_the_big_blind(move.seat) == min(map(hands_before_the_big_blind, free))


def test_a_table_breaks_as_soon_as_its_players_fit_elsewhere():
    game = TournamentDriver(7, payouts=[100])
    _, short = game.arrange([1000] * 4, [10, 1000, 1000])
    game.play_out(2, short[0]).wait(RESULT)
    assert (list(game.room.tables), game.sizes) == ([1], [6])
    assert game.view(short[1])["tournament"]["final_table"]
    assert "final table" in game.notices[-1]


@pytest.mark.parametrize("seed", range(8))
def test_late_entrants_and_re_entries_get_a_full_stack_and_post_nothing_extra(seed):
    game = TournamentDriver(4, seed, players=5, late_entry=1, re_entries=1)
    [names] = game.arrange([10, 1000, 1000, 1000])
    game.play_out(1, names[0]).do(names[0], msg.Sit()).enter("Late")
    assert [game.room.chips_of(game.entry(name)) for name in (names[0], "Late")] == [1000, 1000]
    assert (game.entry(names[0]).attempt, game.room.prize_pool) == (2, 600)
    for _ in range(2):
        table = game.wait(RESULT).room.tables[1]
        assert sum(chips for _, chips in posts(table)) == 5 * len(table.lineup) + 10 + 20
        game.play_out(1)
    assert len(table.lineup) == 5


def test_late_entrants_get_a_random_seat():
    games = (TournamentDriver(6, seed, seats=5, players=7, late_entry=1) for seed in range(60))
    moves = [game.enter("Late").events[-2] for game in games]
    assert len({(move.table, move.seat) for move in moves}) == 10


def bubble(*tables):
    """Two tables of four seats, with one more player than there are prizes."""
    players = sum(map(len, tables))
    payouts = {7: [30, 25, 20, 12, 8, 5], 8: [30, 25, 20, 10, 7, 5, 3]}[players]
    game = TournamentDriver(players, seats=4, payouts=payouts, prize_pool=1000)
    return game, game.arrange(*tables)


def test_one_place_before_the_prizes_tables_play_hand_for_hand():
    game = TournamentDriver(8, seats=4, payouts=[30, 25, 20, 12, 8, 5])
    first, _ = game.arrange([10, 1000, 1000, 1000], [1000] * 4)
    game.play_out(2).wait(RESULT)
    assert game.room.tables[2].live_hand and not game.room.hand_for_hand
    game.play_out(1, first[0]).wait(100)
    assert not game.room.tables[1].live_hand
    assert "Hand for hand" in game.view(first[1])["room"]["waiting_for"]
    for dealt in (5, 7):
        game.play_out(2).wait(RESULT)
        assert game.room.hands_dealt == dealt
        game.play_out(1).wait(100)
        assert game.room.hands_dealt == dealt


def test_players_out_in_one_hand_rank_by_their_stacks_at_its_start():
    game = TournamentDriver(4, payouts=[50, 30, 20])
    [names] = game.arrange([15, 1000, 10, 1000])
    game.play_out(1, names[0], names[2])
    assert [game.result(names[0]), game.result(names[2])] == [(3, 80), (4, 0)]


def test_players_out_in_one_hand_with_equal_stacks_tie_and_share_the_prizes():
    game = TournamentDriver(3, payouts=[50, 30, 20], prize_pool=101)
    [names] = game.arrange([15, 15, 1000])
    game.play_out(1, *names[:2])
    assert [game.result(name) for name in names] == [(2, 25), (2, 25), (1, 51)]


def test_players_out_in_one_hand_for_hand_deal_at_different_tables_tie():
    game, (first, second) = bubble([20, 1000, 1000, 1000], [10, 1000, 1000])
    game.play_out(1, first[0]).restart().do("Host", c.Arrive("Host"))
    assert game.result(first[0]) == (None, None)
    game.play_out(2, second[0])
    assert game.result(first[0]) == game.result(second[0]) == (6, 25)
    assert not game.room.hand_for_hand


def test_in_such_a_deal_the_shorter_stack_at_one_table_still_comes_last():
    game, (first, second) = bubble([20, 10, 1000, 1000], [5, 1000, 1000, 1000])
    game.play_out(1, *first[:2]).play_out(2, second[0])
    assert [game.result(name) for name in (first[0], second[0], first[1])] == [
        (6, 40),
        (6, 40),
        (8, 0),
    ]


def test_away_from_the_bubble_whoever_is_out_first_does_worse():
    game = TournamentDriver(8, seats=4, payouts=[100])
    first, second = game.arrange([20, 1000, 1000, 1000], [10, 1000, 1000, 1000])
    game.play_out(1, first[0]).play_out(2, second[0])
    assert [game.result(first[0]), game.result(second[0])] == [(8, 0), (7, 0)]


def test_prizes_sum_to_the_pool_with_leftover_chips_to_the_highest_places():
    prizes = divide(101, [5000, 3000, 2000])
    assert (prizes, tied_prizes(prizes, 2, 2)) == ([51, 30, 20], [25, 25])
    assert divide(107, [5000, 3000, 2000]) == [54, 32, 21]
    assert divide(11, [3400, 3300, 3300]) == [4, 4, 3]


def test_a_winner_who_disconnects_at_once_has_still_won():
    game = TournamentDriver(3)
    [names] = game.arrange([10, 15, 1000])
    game.play_out(1, *names[:2])
    deciding_step = game.steps[-1]
    assert deciding_step.tables[1] and deciding_step.room.status == "ended"
    for name in (*names, "Host"):
        game.do(name, c.Depart())
    game.restart()
    assert (game.room.status, game.result(names[2])) == ("ended", (1, 300))
