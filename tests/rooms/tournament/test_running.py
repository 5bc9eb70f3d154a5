"""Registration, the level clock, and what the host may do."""

import pytest

from holdem_blackjack.engine.view import Contest
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms import machine
from tests.rooms.tournament.driver import RESULT, TournamentDriver


def clock_of(game):
    return game.view("Host")["tournament"]["clock"]


def test_it_starts_by_itself_when_full_and_then_admits_nobody():
    game = TournamentDriver(2, players=3, start_when_full=True, start=False)
    assert game.do("P2", msg.Leave()).enter("P3").room.status == "lobby"
    assert game.do("Host", msg.AddBot("caller")).room.status == "running"
    assert game.refusal("P2", msg.Sit()) == "entry_closed"


def test_it_needs_two_players_and_takes_no_more_than_its_places():
    game = TournamentDriver(1, start=False)
    assert game.refusal("Host", msg.Start()) == "too_few_players"
    assert game.enter("P2").refusal("Host", msg.Sit()) == "tournament_full"
    assert game.refusal("P1", msg.Start()) == "not_host"
    assert game.refusal("P1", msg.AddChips(5)) == "wrong_kind"


def test_bots_fill_the_free_places_and_leave_room_for_a_late_person():
    game = TournamentDriver(2, players=50, fill_with="caller", late_entry=1)
    assert len({member.name for member in game.room.members.values()}) == 51
    assert game.enter("Late").room.players_left == 51


def test_generated_levels_are_for_those_who_start():
    def first_levels(people):
        return TournamentDriver(
            people, players=14, stack=10_000, levels=None, minutes=120
        ).room.levels

    assert first_levels(14)[-1].big_blind > first_levels(3)[-1].big_blind


def test_a_late_entrant_opens_a_table_when_the_rest_are_full():
    game = TournamentDriver(6, players=7, late_entry=1).wait(0).enter("Late")
    assert game.sizes == [6, 1]
    assert game.play_out(1).wait(RESULT).sizes == [4, 3]


def test_entry_closes_after_its_level_and_break_and_places_are_then_final():
    levels = [{"big_blind": 20, "minutes": 10, "break_after": 5}]
    game = TournamentDriver(5, players=9, late_entry=1, re_entries=1, levels=levels)
    [names] = game.arrange([10, 1000, 1000, 1000, 1000])
    assert game.play_out(1, names[0]).result(names[0]) == (5, None)
    assert game.wait(890).enter("Late").result(names[0]) == (6, None)
    assert game.wait(11).result(names[0]) == (6, 0)
    assert game.refusal(names[0], msg.Sit()) == "entry_closed"


def test_entry_closes_once_a_prize_is_won():
    game = TournamentDriver(3, late_entry=9, re_entries=1, payouts=[50, 30, 20])
    [names] = game.arrange([10, 1000, 1000])
    assert game.play_out(1, names[0]).refusal(names[0], msg.Sit()) == "entry_closed"


def test_re_entries_are_counted():
    game = TournamentDriver(4, late_entry=9, re_entries=1, stack=20)
    game.arrange([1000] * 4)
    for again in (True, False):
        while game.room.is_in(game.room.member_of("P1")):
            game.play_out(1, "P1").wait(RESULT)
        assert game.view("P1")["you"]["can_enter"] == again
        if again:
            game.do("P1", msg.Sit())
    assert game.refusal("P1", msg.Sit()) == "no_re_entry"


def test_a_break_lets_hands_finish_and_deals_no_more():
    levels = [{"big_blind": 20, "minutes": 1, "break_after": 5}, {"big_blind": 40, "minutes": 1}]
    game = TournamentDriver(3, levels=levels).wait(70).play_out(1).wait(200)
    assert (game.room.hands_dealt, clock_of(game)["left_ms"]) == (1, 90_000)
    assert game.view("P1")["hand"] is None
    assert game.wait(90).room.tables[1].live_hand.rules.big_blind == 40


def test_after_the_last_level_the_stakes_go_on_rising():
    game = TournamentDriver(2)
    assert [game.wait(600).room.level.big_blind for _ in range(4)] == [40, 60, 100, 160]


def test_a_level_in_hands_waits_for_the_slowest_table_and_so_do_bots():
    levels = [{"big_blind": 20, "hands": 2}, {"big_blind": 40, "hands": 2}]
    game = TournamentDriver(1, players=4, seats=2, fill_with="caller", levels=levels).wait(1000)
    assert (game.room.hands_dealt, clock_of(game)["hands_left"]) == (3, 2)
    while game.room.level_index == 0:
        if decision := game.view("P1")["decision"]:
            game.do("P1", msg.Act(decision["id"], "f"))
        game.wait(1)
    assert game.room.hands_dealt in (4, 5)
    assert game.wait(1000).room.hands_dealt >= 7


def test_a_pause_stops_the_level_clock_and_the_players():
    game = TournamentDriver(8, clock=30).wait(20).do("Host", msg.Pause()).wait(5000)
    assert clock_of(game) == {"left_ms": 580_000, "hands_left": None, "running": False}
    assert not any(member.timed_out for member in game.room.members.values())
    assert clock_of(game.start().wait(10))["left_ms"] == 570_000


def test_time_while_the_server_is_down_or_the_room_empty_is_not_counted():
    game = TournamentDriver(2).wait(100).play_out(1).restart().wait(9000)
    assert clock_of(game.do("Host", c.Arrive("Host")))["left_ms"] == 500_000
    assert machine.deadline(game.do("Host", c.Depart()).wait(9000).room, None, game.now) is None
    assert clock_of(game.do("Host", c.Arrive("Host")))["left_ms"] == 500_000


def test_a_crash_in_a_break_gives_back_little_of_it():
    game = TournamentDriver(2, levels=[{"big_blind": 20, "minutes": 1, "break_after": 5}])
    game.wait(61).play_out(1).wait(250).restart().do("Host", c.Arrive("Host"))
    assert 49_000 <= clock_of(game)["left_ms"] <= 69_000


def test_no_shows_are_withdrawn_after_their_hand_and_may_still_turn_up():
    game = TournamentDriver(4, late_entry=2).do("P1", c.Depart()).wait(0)
    game.do("Host", msg.RemoveNoShows()).play_out(1)
    assert game.names_at(1).count("P1") == 0 and len(game.names_at(1)) == 3
    assert game.entry("P1") is None and game.room.prize_pool == 300
    assert game.room.chips_in_play == sum(game.room.stacks) < 3100
    assert game.refusal("Host", msg.RemoveNoShows()) == "no_no_shows"
    assert game.enter("P1").room.players_left == 4


def test_the_last_player_is_never_withdrawn():
    game = TournamentDriver(2).wait(0)
    for dealt in reversed(game.room.tables[1].lineup):
        game.do("Host", msg.Withdraw(dealt.member))
    assert (game.room.status, game.room.players_left) == ("ended", 1)


@pytest.mark.parametrize(("by", "prizes"), [("chips", [500, 300, 200]), ("icm", [384, 328, 288])])
def test_finishing_early_pays_by_place_or_by_icm(by, prizes):
    game = TournamentDriver(3, payouts=[50, 30, 20], prize_pool=1000)
    [names] = game.arrange([5000, 3000, 2000])
    game.wait(0).do("Host", msg.End(now=True, by=by))
    assert [game.result(name) for name in names] == list(enumerate(prizes, 1))
    assert [game.entry(name).final_chips for name in names] == [5000, 3000, 2000]


def test_finishing_early_waits_for_every_table_even_in_a_pause():
    game = TournamentDriver(8).wait(0).do("Host", msg.Pause()).do("Host", msg.End())
    assert game.play_out(1).wait(RESULT).room.status == "paused"
    assert game.play_out(2).room.status == "ended"
    assert {game.result(f"P{number}") for number in range(1, 9)} == {(1, 100)}


def test_finishing_early_between_hands_is_at_once():
    game = TournamentDriver(3).play_out(1).do("Host", msg.Pause()).wait(RESULT)
    assert game.do("Host", msg.End()).room.status == "ended"


def test_only_some_settings_can_change_after_the_start():
    game = TournamentDriver(3).do("Host", msg.Configure({"clock": 15, "stack": 1000}))
    assert game.room.settings.clock == 15
    assert game.refusal("Host", msg.Configure({"stack": 5})) == "bad_setting"
    assert game.refusal("Host", msg.Configure({"payouts": [60, 40]})) == "already_started"


def test_near_the_prizes_a_bot_is_told_of_the_other_stacks_and_the_prizes():
    def contest(**settings):
        game = TournamentDriver(0, players=8, seats=4, fill_with="caller", **settings).wait(0)
        return machine.bot_turn(game.room, 1).view.contest

    assert contest(payouts=[50, 30, 20]) is None
    assert contest(payouts=[40, 30, 20, 10]) == Contest((1000,) * 4, (320, 240, 160, 80))
