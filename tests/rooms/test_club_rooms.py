import pytest

from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from tests.rooms.driver import Driver
from tests.rooms.tournament.driver import TournamentDriver


def of_a_club(game, host):
    return game.do(None, c.OpenForClub("club")).do(host, c.Admit(("m1",), host, True))


def come(game, guest, *ids, organises=False):
    return game.do(guest, c.Admit(ids, guest, organises)).do(guest, c.Arrive(guest))


def test_members_pass_the_lock_and_guests_once_the_host_lifts_it():
    game = come(of_a_club(Driver("Olive", start=False), "Olive"), "Ann", "m2")
    assert game.view("Ann")["you"]["club_role"] == "member"
    assert game.do("Sam", c.Admit()).refusal("Sam", c.Arrive("Sam")) == "locked"
    game.do("Olive", msg.Lock(False)).do("Sam", c.Arrive("Sam"))
    assert game.restart().view("Sam")["you"]["club_role"] is None


def test_an_organiser_can_take_over_at_once_until_they_no_longer_are_one():
    game = come(of_a_club(Driver("Olive", "Bob"), "Olive"), "Ann", "m2", organises=True)
    assert not game.view("Ann")["you"]["is_host"]
    game.do("Olive", msg.Remove(game.id("Ann")))
    come(game, "Ann", "m2", organises=True).do("Ann", msg.StandIn())
    assert (game.room.host, game.room.absent_host) == (game.id("Ann"), None)
    game.do("Olive", c.Admit(("m1",), "Olive"))
    assert game.refusal("Olive", msg.StandIn()) == "host_is_here"


def test_a_tournament_waits_for_an_organiser_who_is_its_host_on_coming_in():
    game = of_a_club(TournamentDriver(2, start=False), "Host").do("Host", c.Depart()).wait(600)
    assert game.view("P1")["you"]["stand_in_ms"] is None
    assert game.refusal("P1", msg.StandIn()) == "not_host"
    assert come(game, "Ann", "m2", organises=True).do("Ann", msg.Start()).room.has_started


@pytest.mark.parametrize("ids", [("m2",), ("m7", "m2")], ids=["restored", "merged"])
def test_a_member_on_a_new_device_gets_their_seat_but_not_its_cards(ids):
    game = of_a_club(Driver("Olive", "Ann"), "Olive").do("Ann", c.Admit(("m2",), "Ann"))
    before = game.view("Ann")["you"]
    view = come(game, "new phone", *ids).view("new phone")
    assert (view["you"]["member"], view["you"]["seat"]) == (before["member"], before["seat"])
    assert view["seats"][before["seat"]]["cards"] == ["??"]
    assert game.refusal("Ann", msg.TakeSeatBack()) == "not_in_room"


def test_a_member_whom_the_host_removed_stays_out_on_a_new_device():
    game = come(of_a_club(Driver("Olive", start=False), "Olive"), "Ann", "m2")
    game.do("Olive", msg.Remove(game.id("Ann"))).do("new phone", c.Admit(("m2",), "Ann"))
    assert game.refusal("new phone", c.Arrive("Ann")) == "removed"


@pytest.mark.parametrize(
    ("late", "fewest", "held"),
    [(0, 3, None), (120, 3, None), (121, 3, "server_off"), (0, 4, "too_few")],
)
def test_a_scheduled_start_is_decided_once(late, fewest, held):
    game = of_a_club(TournamentDriver(3, start=False, players=6), "Host")
    plan = c.FollowSchedule(game.now + 60, fewest)
    assert not game.do(None, plan).room.has_started
    game.wait(60 + late).do(None, plan)
    assert (game.room.has_started, game.view("P1")["tournament"]["held"]) == (not held, held)

    come(game.restart(), "P4", "m4")
    if held:
        game.do("P4", msg.Sit())
    decided = game.room
    assert game.do(None, plan).room == decided
    if held:  # A new time is a new decision.
        assert game.do(None, c.FollowSchedule(game.now - 1, fewest)).room.has_started


def test_a_cancellation_ends_only_a_game_that_has_not_begun():
    cancelled = c.FollowSchedule(is_cancelled=True)
    for start, status in ((False, "ended"), (True, "running")):
        for game in (Driver("A", "B", start=start), TournamentDriver(2, start=start)):
            assert game.do(None, cancelled).room.status == status
