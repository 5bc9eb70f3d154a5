import pytest

from holdem_blackjack import GameError
from holdem_blackjack.protocol.clubs import real_cards as act
from tests.clubs.real_cards.driver import RealDriver


def test_a_night_is_recorded_only_once_it_balances_and_says_by_how_much_it_does_not():
    game = RealDriver("Ann\nBob 2000+1000 500\nZed", kind="cash", big_blind=20)
    assert game.view.why_unfinished == "There is no final stack yet for Ann and Zed."
    game.do(act.SetChips(1, final=6550), act.SetChips(3, final=0))
    with pytest.raises(GameError, match="come to 7,050, which is 50 more than the 7,000 bought in"):
        game.record()
    assert "50 less" in game.do(act.SetChips(1, final=6450)).view.why_unfinished
    night = game.do(act.AddPlayers(names="ann\t\t6,500")).record()
    assert [(r.member, r.bought, r.cashed_out, r.net_bb / 100) for r in night.results] == [
        ("m1", 2000, 6500, 225),
        ("m2", 3000, 500, -125),
        (None, 2000, 0, -100),
    ]


def test_a_rebuy_is_undone_and_a_tournaments_action_is_refused():
    game = RealDriver("Ann, Bob", kind="cash").do(*[act.SetChips(1, bought=4000)] * 2)
    assert [line.bought for line in game.undo().view.players] == [2000, 2000]
    assert game.refusal(act.KnockOut(1)) == "wrong_kind"
    assert game.refusal(act.AddPlayers(["m1"])) == "already_entered"


def test_a_buy_in_and_a_final_stack_are_set_together_or_apart():
    game = RealDriver("Ann, Bob", kind="cash")
    for keys, after in [
        ({"bought": 3000, "final": 0}, (3000, 0)),
        ({"bought": 4000}, (4000, 0)),
        ({"final": None}, (4000, None)),
    ]:
        ann = game.do(act.SetChips(1, **keys)).view.players[0]
        assert (ann.bought, ann.final) == after
    assert game.refusal(act.SetChips(1)) == "bad_setting"
