from holdem_blackjack.cli.join.kinds import CashKind
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from tests.rooms.driver import Driver


def full_table(*waiting, seated="AB", start=False):
    game = Driver(*seated, seats=len(seated), start=start, clock=None)
    for name in waiting:
        game.do(name, c.Arrive(name)).do(name, msg.Sit(wait=True))
    return game


def listed(game):
    """Each name, with the seconds for which a seat is held."""
    places = game.view("A")["waiting_list"]
    return [(place["name"], place["held_ms"] and place["held_ms"] / 1000) for place in places]


def test_a_free_seat_is_held_for_the_first_in_line_and_nobody_else():
    game = full_table("C", "D", "C")
    assert listed(game) == [("C", None), ("D", None)]
    game.do("B", msg.Leave()).do("E", c.Arrive("E"))
    assert listed(game) == [("C", 60), ("D", None)]
    assert [name for name in "BCDE" if game.view(name)["you"]["buy_in"]] == ["C"]
    assert {game.refusal(name, msg.Sit()) for name in "BDE"} == {"table_full"}
    assert game.refusal("A", msg.AddBot("caller")) == "table_full"
    game.do("C", msg.Sit(buy_in=500))
    assert (game.stacks, listed(game)) == ({"A": 2000, "C": 500}, [("D", None)])


def test_asking_to_wait_takes_a_seat_that_is_free():
    game = full_table().do("B", msg.Leave()).do("B", msg.Sit(wait=True)).do("B", msg.Sit(wait=True))
    assert (game.stacks, listed(game)) == ({"A": 2000, "B": 2000}, [])


def test_a_seat_passes_on_when_it_is_declined_or_ignored():
    game = full_table("C", "D", "E").do("B", msg.Leave()).do("C", msg.Leave())
    assert listed(game.wait(59)) == [("D", 1), ("E", None)]
    assert listed(game.wait(1)) == [("E", 60)]
    assert "D did not take the seat, and is off the waiting list." in game.notices


def test_someone_who_is_away_is_passed_over_and_keeps_their_place():
    game = full_table("C", "D", "E", seated="ABF").do("C", c.Depart()).wait(20)
    assert listed(game.do("B", msg.Leave()))[:2] == [("C", 60), ("D", None)]
    assert listed(game.wait(10))[:2] == [("C", None), ("D", 60)]
    assert listed(game.do("C", c.Arrive("C")))[:2] == [("C", None), ("D", 60)]
    assert listed(game.do("F", msg.Leave())) == [("C", 60), ("D", 60), ("E", None)]


def test_a_list_of_people_who_are_away_holds_no_seat():
    game = full_table("C").do("C", c.Depart()).wait(30).do("B", msg.Leave())
    assert "B" in game.do("B", msg.Sit()).stacks


def test_a_restart_gives_the_whole_minute_back():
    game = full_table("C", "D").do("B", msg.Leave()).wait(50).restart().wait(600)
    for name in "DAC":
        game.do(name, c.Arrive(name))
    assert listed(game) == [("C", 60), ("D", None)]


def test_a_bot_makes_room_once_the_hand_has_been_shown():
    game = Driver("A", seats=3, start=False, clock=None)
    game.do("A", msg.AddBot("caller")).do("A", msg.AddBot("caller")).do("A", msg.Start()).wait(0)
    game.do("C", c.Arrive("C")).do("C", msg.Sit(wait=True))
    while game.table.live_hand:
        game.play("f") if game.actor == "A" else game.run_next()
    assert (len(game.stacks), listed(game)) == (3, [("C", None)])
    game.run_next()
    assert (len(game.dealt_in), listed(game)) == (2, [("C", 60)])
    assert sum(map(game.room.net_of, game.room.members.values())) == 0


def test_more_seats_call_as_many_people_and_fewer_seats_take_the_call_back():
    game = full_table("C", "D", "E").do("A", msg.Configure({"seats": 4}))
    assert listed(game) == [("C", 60), ("D", 60), ("E", None)]
    game.do("A", msg.Configure({"seats": 3}))
    assert listed(game) == [("C", 60), ("D", None), ("E", None)]


def test_the_host_frees_an_idle_seat_or_a_place_without_barring_anyone():
    game = full_table("C", "D", "E", start=True)
    assert game.refusal("A", msg.Withdraw(game.id("B"))) == "hand_in_progress"
    game.do("B", msg.SitOut()).next_hand()
    for command in (msg.Withdraw(game.id("C")), msg.Remove(game.id("D"))):
        game.do("A", command)
    game.do("A", msg.Withdraw(game.id("B"))).do("B", msg.Sit(wait=True))
    assert listed(game) == [("E", 60), ("B", None)]
    assert listed(game.do("A", msg.End(now=True))) == []


def test_the_terminal_joins_the_list_once_and_sits_when_it_is_called():
    game, terminal = full_table(start=True).do("C", c.Arrive("C")), CashKind(watch=False)
    assert [terminal.wants_to_sit(game.view("C")) for _ in range(2)] == [True, False]
    game.do("C", msg.Sit(wait=True))
    assert terminal.status(game.view("C")) == "You are 1st on the waiting list."
    game.do("B", msg.Leave()).call_down().wait(10)
    assert terminal.wants_to_sit(game.view("C"))
