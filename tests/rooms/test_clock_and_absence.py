from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms import machine
from tests.helpers import TO_DRAW
from tests.rooms.driver import Driver
from tests.server.live import rigged


def test_a_turn_lasts_the_clock_and_then_the_time_bank():
    game = Driver("A", "B")
    assert game.view("B")["hand"]["clock"] == {"seconds": 30, "left_ms": 30_000, "bank_ms": 60_000}
    assert game.wait(89).actor == "A"
    assert game.wait(1).stacks == {"A": 1985, "B": 2015}
    assert "A ran out of time and is sitting out." in game.notices


def test_the_bank_is_spent_only_past_the_clock_and_comes_back_slowly():
    game = Driver("A", "B").wait(50).play("cc").wait(20).play("cc")
    assert game.view("A")["hand"]["clock"]["bank_ms"] == 40_000
    game.next_hand().play("cc")
    assert (game.actor, game.view("A")["hand"]["clock"]["bank_ms"]) == ("A", 42_000)


def test_someone_who_timed_out_costs_no_more_time_and_returns_in_one_tap():
    game = Driver("A", "B", "C").play("cc, cc").wait(90)
    assert game.play("check").actor == "C"
    assert game.next_hand().dealt_in == ["C", "A"]
    game.do("B", msg.SitIn())
    assert "B" in game.next_hand().dealt_in + game.next_hand().dealt_in


def test_only_a_player_whom_a_timeout_sat_out_is_told_so():
    game = Driver("A", "B", "C").play("cc, cc").wait(90).restart().do("B", c.Arrive("B"))
    assert game.view("B")["you"]["timed_out"]
    assert not game.do("B", msg.SitIn()).view("B")["you"]["timed_out"]
    assert not game.do("B", msg.SitOut()).view("B")["you"]["timed_out"]

    by_choice = Driver("A", "B").do("A", msg.SitOut()).wait(90).view("A")["you"]
    assert (by_choice["sitting_out"], by_choice["timed_out"]) == (True, False)


def test_an_absent_all_in_player_is_never_folded():
    game = Driver("A", "B", draw=rigged("As Ks", "9d 8d"), buy_in=20).play("call").wait(90)
    assert game.play("stand").stacks == {"A": 40, "B": 0}


def test_sitting_out_lets_the_player_finish_the_hand():
    game = Driver("A", "B", "C").do("C", msg.SitOut())
    assert game.actor == "C"
    assert "C" not in game.next_hand().dealt_in


def test_without_a_clock_only_a_player_who_has_gone_is_timed_out():
    game = Driver("A", "B", clock=None).wait(10_000)
    assert (game.actor, game.view("B")["hand"]["clock"]) == ("A", None)
    game.do("A", c.Depart())
    assert game.view("B")["hand"]["clock"]["left_ms"] == 90_000
    assert game.wait(90).actor is None


def test_a_refresh_in_the_time_bank_does_not_end_the_turn():
    game = Driver("A", "B").wait(40).do("A", c.Depart()).wait(2).do("A", c.Arrive("A"))
    assert game.wait(40).actor == "A"


def test_a_briefly_locked_phone_is_dealt_in_and_a_long_gone_one_is_not():
    game = Driver("A", "B", "C").do("C", c.Depart())
    assert "C" in game.next_hand().dealt_in
    game.call_down().do("A", msg.Pause()).wait(60).do("A", msg.Start()).wait(0)
    assert "C" not in game.dealt_in
    assert game.do("C", c.Arrive("C")).view("C")["seats"][2]["state"] == "waiting"


def test_a_table_with_no_people_rests():
    game = Driver("A", start=False)
    game.do("A", msg.AddBot()).do("A", msg.AddBot()).do("A", msg.Start()).wait(0)
    before = game.do("A", c.Depart()).room
    assert (machine.deadline(before, 1, game.now), machine.bot_turn(before, 1)) == (None, None)
    assert game.wait(10_000).room == before


def test_bots_wait_for_a_person_who_sits_out():
    game = Driver("A", start=False).do("A", msg.AddBot()).do("A", msg.AddBot())
    game.do("A", msg.SitOut()).do("A", msg.Start()).wait(100)
    assert game.view("A")["room"]["waiting_for"] == "The bots are waiting for someone to play."


def test_nobody_is_timed_out_for_an_outage():
    game = Driver("A", "B").wait(25)
    decision = game.table.decision_id
    game.restart().wait(10_000).do("B", c.Arrive("B")).wait(45).do("A", c.Arrive("A")).wait(60)
    assert (game.actor, game.table.decision_id) == ("A", decision)


def test_the_grace_after_an_outage_covers_later_turns_and_short_clocks():
    game = Driver("A", "B", clock=5, time_bank=0).restart().do("A", c.Arrive("A"))
    assert game.play("raise 40").wait(29).do("B", c.Arrive("B")).wait(4).actor == "B"
    assert game.wait(1).actor is None


def test_a_long_clock_is_cut_short_for_a_player_who_has_gone():
    assert Driver("A", "B", clock=600).do("A", c.Depart()).wait(90).actor is None


def test_a_pause_does_not_hold_up_a_removal_or_the_end():
    game = Driver("A", "B", "C").do("A", msg.Pause()).do("C", c.Depart())
    assert game.do("A", msg.Remove("m3")).actor == "A"
    assert game.do("A", msg.End()).wait(100).room.status == "ended"


def test_a_pause_stops_the_clock_and_the_deal_but_not_the_hand():
    game = Driver("A", "B").do("A", msg.Pause()).wait(10_000)
    assert game.call_down().wait(100).room.table.hand_number == 1
    assert game.do("A", msg.Start()).wait(0).room.table.hand_number == 2


def test_a_bots_pause_is_the_same_on_19_21_and_25():
    pauses = set()
    for card in ("4c", "6c", "Tc"):
        game = Driver("A", start=False, draw=rigged("Kd Qd", f"Ks 5s {card}"))
        game.do("A", msg.AddBot("caller")).do("A", msg.Start()).wait(0)
        for action in ("cc", "cc", "stand"):
            game.play(action).wait(1)
        assert game.table.hand.cards[1][-1] == card
        pauses.add(machine.bot_turn(game.room, 1).due - game.now)
    assert len(pauses) == 1


def test_a_result_stays_until_it_has_been_read():
    game = Driver("A", "B").call_down().wait(5)
    assert game.do("A", msg.NextHand()).wait(0).room.table.hand_number == 1
    assert game.do("B", msg.NextHand()).wait(0).room.table.hand_number == 2


def test_a_decision_is_answered_once_and_only_by_its_player():
    game = Driver("A", "B", draw=rigged("2s 3s", "Kd Qd")).play(TO_DRAW)
    hit = msg.Act(game.table.decision_id, "hit")
    assert game.refusal("B", hit) == "out_of_turn"
    assert game.do("A", hit).refusal("A", hit) == "stale_decision"
    assert game.restart().refusal("A", hit) == "stale_decision"
