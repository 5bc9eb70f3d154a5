"""The results and records of games that were played online."""

from holdem_blackjack.clubs.seasons import hands
from holdem_blackjack.clubs.seasons.from_rooms import PlayedRoom, game_of, members_in
from holdem_blackjack.clubs.seasons.games import Pot
from holdem_blackjack.coach.stats import facts
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.store.documents.hands import read_hand
from holdem_blackjack.store.rooms.changes import change_of
from tests.clubs.seasons.games import club_of, summary
from tests.rooms.driver import Driver
from tests.rooms.tournament.driver import RESULT, TournamentDriver
from tests.server.live import rigged

CLUB = club_of(["A", "B", "C", "P1", "P2", "P3"])
# The first to sit is the host, is the small blind in the first hand, and is dealt the first pile.
CHARLIE, BUST, TWENTY = "2s 2h 2d 2c As Ah Ad", "Ks 6h Qd", "Kh Qh"
TO_THE_DRAW = "cc,cc,cc,cc"


def results_of(*games):
    played = []
    for number, game in enumerate(games):
        totals = hands.HandTotals()
        for row in change_of("room", 0, game.steps).hands.values():
            hand = read_hand(row["document"])
            net = [b - a for a, b in zip(hand.starting_stacks, hand.stacks, strict=True)]
            totals.add(hand.number, hand.rules, hand.members, net, hand.history)
        played.append(PlayedRoom(f"r{number}", game.room, totals, members_in(CLUB, game.room)))
    return game_of("game", 0, played)


def records_of(game):
    return summary(results_of(game)).records


def test_a_charlie_counts_only_if_it_was_shown():
    def draw_one():
        game = Driver("B", "A", draw=rigged(CHARLIE, TWENTY))
        return game.play(f"{TO_THE_DRAW},{'hit,' * 5}stand,stand")

    assert records_of(draw_one().call_down()).charlies == (("B", 1),)
    hidden = records_of(draw_one().play("cbr 40,f"))
    assert hidden.charlies == () and hidden.biggest_pot.pot == Pot(1, 50, 20, cards=())


def test_a_bluff_counts_only_once_it_is_shown():
    game = Driver("B", "A", draw=rigged(BUST, TWENTY))
    game.play(f"{TO_THE_DRAW},hit,stand,stand,cbr 200,f")
    assert records_of(game).best_bluff is None
    bluff = records_of(game.do("B", msg.ShowHand())).best_bluff
    assert (bluff.member, bluff.pot) == ("B", Pot(1, 50, 20, ("Ks", "6h", "Qd")))


def test_a_good_hand_or_a_bet_that_was_called_is_no_bluff():
    good = Driver("B", "A", draw=rigged(TWENTY, BUST)).play(f"{TO_THE_DRAW},stand,stand,cbr 40,f")
    assert records_of(good.do("B", msg.ShowHand())).best_bluff is None
    called = Driver("B", "A", draw=rigged("Ks 6h", "2s 3s"))
    assert records_of(called.play(f"{TO_THE_DRAW},stand,stand,cbr 40,cc")).best_bluff is None


def test_a_bluff_means_what_it_means_to_the_coach():
    assert hands.MOST_FOR_A_BLUFF == facts.MOST_FOR_A_BLUFF


def test_each_hand_counts_at_its_own_stakes_and_a_corrected_stack_is_no_win():
    game = Driver("B", "A").do("B", msg.Configure({"big_blind": 200})).play("f")
    game.do("B", msg.AdjustStack(game.id("B"), 500)).wait(RESULT).play("f")
    results = results_of(game).results
    assert {r.name: (r.cashed_out - r.bought, r.net_bb) for r in results} == {
        "A": (15 - 150, 0),
        "B": (150 - 15, 0),
    }


def test_the_tables_of_one_night_make_one_ledger():
    first, second = Driver("B", "A").play("f"), Driver("C", "B").play("f")
    game = results_of(first.do("B", msg.End(now=True)), second)
    ledger = [(r.member, r.bought, r.cashed_out, r.net_bb) for r in game.results]
    assert ledger == [("A", 2000, 2015, 75), ("B", 4000, 4000, 0), ("C", 2000, 1985, -75)]
    assert game.is_open


def test_a_re_entry_is_one_player_with_the_place_of_their_last_entry():
    game = TournamentDriver(3, stack=20, late_entry=1, re_entries=1, payouts=[100])

    def knock_out(name):
        while game.entry(name).state == "playing":
            game.play_out(1, name).wait(RESULT)

    knock_out("P1")
    game.do("P1", msg.Sit())
    knock_out("P2")
    knock_out("P3")
    places = [(r.member, r.place, r.entries) for r in results_of(game).results]
    assert places == [("P1", 1, 2), ("P3", 2, 1), ("P2", 3, 1)]


def test_a_cancelled_tournament_and_an_unplayed_cash_game_have_no_results():
    assert results_of(TournamentDriver(3, start=False).do("Host", msg.End())) is None
    assert results_of(TournamentDriver(3).do("Host", msg.End(now=True))) is None
    assert results_of(Driver("B", "A").do("B", msg.End(now=True))) is None
