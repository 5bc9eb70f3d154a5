import pytest

from holdem_blackjack import SettingsError
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms.cash.settings import CashSettings, changed_settings
from holdem_blackjack.rooms.cash.state import CashRoom
from tests.rooms.driver import Driver
from tests.server.live import rigged

A_WINS = rigged("As Ks", "9d 8d", "7c 6c")


def ledger(game):
    return {p["name"]: (p["bought"], p["net"]) for p in game.view("A")["people"]}


def test_a_buy_in_must_be_in_range():
    game = Driver("A").do("B", c.Arrive("B"))
    assert {game.refusal("B", msg.Sit(buy_in=chips)) for chips in (399, 4001, -1)} == {"bad_buy_in"}
    assert game.refusal("B", msg.Sit(seat=0)) == "seat_taken"
    assert game.do("B", msg.Sit(4, 400)).view("B")["seats"][4]["stack"] == 400


def test_a_top_up_waits_for_the_hand_and_never_passes_the_most():
    game = Driver("A", "B", draw=A_WINS).do("A", msg.AddChips(2000))
    assert (game.stacks["A"], game.view("A")["you"]["pending_chips"]) == (2000, 2000)
    assert game.next_hand().stacks["A"] == 4000
    assert ledger(game)["A"] == (3975, 25)


def test_a_broke_player_rebuys_by_sitting_again_and_a_bot_by_itself():
    game = Driver("A", "B", draw=A_WINS, buy_in=20).next_hand()
    assert game.view("B")["seats"][1]["state"] == "out_of_chips"
    assert game.do("B", msg.Sit()).wait(0).dealt_in == ["B", "A"]
    game = Driver("A", start=False, draw=A_WINS, buy_in=5).do("A", msg.AddBot("caller"))
    game.do("A", msg.Start()).wait(0).play("stand").wait(30)
    assert ledger(game)["Heron"] == (10, -5)


def test_leaving_folds_and_the_ledger_shows_a_returning_player_once():
    game = Driver("A", "B", "C").do("C", msg.Leave())
    assert game.actor == "A"
    assert "C" not in game.next_hand().stacks
    assert ledger(game.do("C", msg.Sit()))["C"] == (4000, -5)
    assert len(game.view("A")["people"]) == 3


def test_an_uncontested_winner_may_show_the_bluff():
    game = Driver("A", "B", draw=A_WINS).play("raise 40, fold")
    assert game.refusal("B", msg.ShowHand()) == "cannot_show"
    assert game.view("B")["seats"][0]["cards"] == ["??"]
    assert game.do("A", msg.ShowHand()).view("B")["seats"][0]["cards"] == ["As"]
    assert not game.view("A")["you"]["can_show"]


@pytest.mark.parametrize(
    "command",
    [
        msg.Start(),
        msg.Pause(),
        msg.Configure({"seats": 9}),
        msg.AddBot(),
        msg.Remove("m1"),
        msg.Readmit("m1"),
        msg.MakeHost("m2"),
        msg.Mute("m1"),
        msg.Lock(),
        msg.AdjustStack("m2", 100),
        msg.End(),
        c.OfferSeatLink("m1"),
    ],
    ids=str,
)
def test_only_the_host_may(command):
    assert Driver("A", "B").refusal("B", command) == "not_host"


def test_new_stakes_wait_for_the_hand_and_are_announced():
    game = Driver("A", "B").do("A", msg.Configure({"big_blind": 40}))
    assert game.play("cc").room.table.hand.rules.big_blind == 20
    assert game.next_hand().room.table.hand.rules.big_blind == 40
    assert "ante 10, blinds 20/40" in game.notices[-1]


def test_with_fewer_seats_players_close_up_in_order():
    game = Driver("A", "B", seats=9, start=False).do("C", c.Arrive("C")).do("C", msg.Sit(8))
    assert game.refusal("A", msg.Configure({"seats": 2})) == "too_few_seats"
    game.do("A", msg.Start()).wait(0).do("A", msg.Configure({"seats": 3})).next_hand()
    assert [seat["name"] for seat in game.view("A")["seats"]] == ["A", "B", "C"]
    assert game.dealt_in == ["B", "C", "A"]


def test_a_correction_is_public_waits_for_the_hand_and_keeps_the_ledger_at_zero():
    game = Driver("A", "B", draw=A_WINS).do("A", msg.AdjustStack("m2", -500))
    assert game.stacks["B"] == 2000
    assert game.next_hand().stacks["B"] == 1475
    assert "The host corrected B's stack by -500, to 1,475." in game.notices
    assert ledger(game) == {"A": (2000, 25), "B": (1500, -25)}


def test_a_removed_player_finishes_the_hand_and_stays_out_until_readmitted():
    game = Driver("A", "B", "C").do("A", msg.Remove("m3"))
    assert game.actor == "C"
    assert game.next_hand().refusal("C", c.Arrive("C")) == "removed"
    assert game.do("A", msg.Readmit("m3")).do("C", c.Arrive("C")).view("C")["you"]["buy_in"]


def test_a_locked_room_admits_only_those_who_were_there():
    game = Driver("A", "B").do("A", msg.Lock()).do("B", c.Depart()).do("B", c.Arrive("B"))
    assert game.refusal("C", c.Arrive("C")) == "locked"


def test_a_muted_player_cannot_chat():
    game = Driver("A", "B").do("A", msg.Mute("m2"))
    assert game.refusal("B", msg.Chat("hello")) == "muted"
    game.do("A", msg.Mute("m2", False)).do("B", msg.Chat(" hello\x1b\n\u202ethere "))
    assert game.room.chat[-1].text == "hello there"


def test_the_hosts_role_can_be_handed_to_a_person():
    game = Driver("A", "B").do("A", msg.AddBot())
    assert game.refusal("A", msg.MakeHost("m3")) == "cannot_host"
    assert game.do("A", msg.MakeHost("m2")).refusal("A", msg.Lock()) == "not_host"


def test_ending_waits_for_the_hand_or_calls_it_off():
    game = Driver("A", "B", draw=A_WINS).do("A", msg.End()).next_hand()
    assert (game.room.status, game.stacks, ledger(game)["A"]) == ("ended", {}, (2000, 25))
    assert game.refusal("B", msg.Sit()) == "game_over"
    game = Driver("A", "B").play("raise 40").do("A", msg.End(now=True))
    assert (game.room.status, ledger(game)["A"]) == ("ended", (2000, 0))


def test_an_end_that_is_waiting_for_the_hand_can_be_taken_back():
    game = Driver("A", "B").do("A", msg.Pause()).do("A", msg.End()).do("A", msg.End(cancel=True))
    assert game.wait(1000).table.live_hand, "it is paused again, so nobody runs out of time"
    game.do("A", msg.Start()).do("A", msg.End(cancel=True)).next_hand()
    assert (game.room.status, game.room.hands_dealt) == ("running", 2)


def test_a_seat_link_moves_the_seat_for_all_to_see_and_never_to_the_host():
    game = Driver("A", "B", draw=A_WINS)
    assert game.refusal("A", c.OfferSeatLink("m2")) == "still_connected"
    game.do("B", c.Depart()).do("A", c.OfferSeatLink("m2"))
    assert game.refusal("A", c.TakeOverSeat("m2")) == "already_playing"
    game.do("new phone", c.TakeOverSeat("m2")).do("B", c.Arrive("B"))
    assert game.view("new phone")["seats"][1]["cards"] == ["??"]
    assert game.view("B")["seats"][1]["cards"] == ["??"]
    assert "gave B's seat to another device" in game.notices[-1]


def test_a_seat_link_shows_no_card_of_a_finished_hand():
    game = Driver("A", "B", draw=A_WINS).play("fold").do("B", c.Depart())
    game.do("A", c.OfferSeatLink("m2"))
    view = game.do("new phone", c.TakeOverSeat("m2")).view("new phone")
    assert (view["seats"][1]["cards"], view["you"]["can_show"]) == (["??"], False)


def test_a_player_may_stand_in_for_a_host_who_has_gone_until_they_return():
    game = Driver("A", "B", start=False).do("A", c.Depart()).wait(179)
    assert game.refusal("B", msg.StandIn()) == "host_is_here"
    game.wait(1).do("B", msg.StandIn()).do("B", msg.Start())
    assert game.refusal("B", msg.Remove("m1")) == "is_host"
    assert game.do("A", c.Arrive("A")).refusal("B", msg.Lock()) == "not_host"


def test_a_readmitted_player_is_asked_to_act_again():
    game = Driver("A", "B").do("B", msg.Leave())
    game.do("A", msg.Remove("m2")).do("A", msg.Readmit("m2"))
    assert game.play("call").actor == "B"


def test_an_empty_pot_still_has_a_winner():
    [pot] = Driver("A", "B", big_blind=1).play("fold").view("A")["hand"]["result"]["pots"]
    assert (pot["chips"], pot["winners"]) == (0, [1])


@pytest.mark.parametrize(
    ("early_bets", "presets"),
    [
        ("cc, cc, cc, cc", {"Min": 40, "Pot": 50, "Max": 200}),
        ("cc, cc, bet 40, cc", {"Min": 40, "½ pot": 65, "Pot": 130, "Max": 200}),
        (
            "raise 40, raise 60, cc, bet 40, raise 80, raise 120, raise 160, cc",
            {"Min": 40, "Low": 90, "High": 140, "Max": 200},
        ),
    ],
)
def test_round_3_offers_legal_presets(early_bets, presets):
    view = Driver("A", "B").play(f"{early_bets}, stand, stand").view("A")
    assert {preset["label"]: preset["amount"] for preset in view["decision"]["presets"]} == presets


def test_names_are_told_apart():
    game = Driver("North")
    for guest, name in enumerate(["NORTH", "Ｎorth", "you"]):
        game.do(f"guest {guest}", c.Arrive(name))
    assert [p["name"] for p in game.view("North")["people"][1:]] == ["NORTH 2", "Ｎorth 3", "you 2"]


def test_passers_by_make_way_when_the_room_is_full(monkeypatch):
    monkeypatch.setattr(CashRoom, "MAX_MEMBERS", 3)
    game = Driver("A", "B").do("C", c.Arrive("C"))
    assert game.refusal("D", c.Arrive("D")) == "room_full"
    assert game.do("C", c.Depart()).do("D", c.Arrive("D")).room.member_of("C") is None


def test_buy_ins_follow_the_big_blind_and_give_way_to_the_one_named():
    def buy_ins(**changes):
        settings = changed_settings(CashSettings(name="x"), changes)
        return settings.min_buy_in, settings.buy_in, settings.max_buy_in

    assert buy_ins(big_blind=2) == (40, 200, 400)
    assert buy_ins(buy_in=100) == (100, 100, 4000)
    assert buy_ins(min_buy_in=5000) == (5000, 5000, 5000)
    with pytest.raises(SettingsError, match="cannot be more than the most"):
        buy_ins(min_buy_in=500, max_buy_in=400)
