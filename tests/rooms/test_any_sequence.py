"""Whatever people do, in whatever order, with restarts in between."""

import contextlib
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_blackjack import Dealer, GameError, raise_to
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms.cash.seating import free_seats
from holdem_blackjack.rooms.events import ChipsMoved
from tests.rooms.driver import Driver, documents_of

GUESTS = "ABCDE"


def any_command(rng, room):
    member, chips = rng.choice(list(room.members)), rng.randint(-150, 250)
    changes = {"seats": rng.randint(2, 9), "clock": rng.choice([None, 5]), "big_blind": 1}
    return rng.choice(
        [
            *[c.Arrive("Somebody"), msg.Sit(wait=rng.random() < 0.6), msg.Start()] * 3,
            *(msg.SitOut(), msg.SitIn(), msg.SitIn(), msg.Leave()),
            *(msg.ShowHand(), msg.NextHand(), msg.StandIn()),
            *(kind(member) for kind in (msg.Remove, msg.Withdraw, msg.Readmit, msg.MakeHost)),
            msg.Sit(rng.randint(-1, 9), chips),
            c.Depart(),
            msg.AddChips(chips),
            msg.Pause(),
            msg.Configure(dict([rng.choice(list(changes.items()))])),
            msg.AddBot("random"),
            msg.AdjustStack(member, chips),
            c.OfferSeatLink(member),
            c.TakeOverSeat(member, rng.random() < 0.7),
            msg.TakeSeatBack(),
            c.AskForSeat(room.members[member].name),
            *(
                msg.AnswerSeatRequest(asked.code, rng.random() < 0.7)
                for asked in room.seat_requests
            ),
            msg.End(rng.random() < 0.5) if rng.random() < 0.05 else msg.Chat("hello"),
        ]
    )


def check(game):
    room = game.room
    moved = sum(event.chips for event in game.events if isinstance(event, ChipsMoved))
    assert moved == sum(player.stack for player in room.table.players)
    assert sum(map(room.net_of, room.members.values())) == 0
    assert bool(room.table.seating.dealt_in) == bool(room.table.live_hand)
    waiting = [room.members[place.member] for place in room.waiting_list]
    held = sum(place.held_until is not None for place in room.waiting_list)
    assert not any(member.removed or room.is_player(member) for member in waiting)
    assert held <= len(free_seats(room))
    if (
        held < len(free_seats(room)) and not room.ending
    ):  # A free seat is offered to whoever is here.
        assert held >= sum(member.connected for member in waiting)
    for member in room.members.values():
        if member.connected:
            view = game.view(member.guest)
            assert (view["decision"] is not None) == (room.actor_at(room.table) == member)
            dealt_to = {dealt.member: dealt.guest for dealt in room.table.lineup}
            for seat in filter(None, view["seats"]):
                if dealt_to.get(seat["member"]) != member.guest and seat["total"] is None:
                    assert set(seat["cards"][:1] + seat["cards"][2:]) <= {"??"}


@settings(max_examples=60)
@given(st.integers(0, 2**32))
def test_chips_and_secrets_are_kept_and_the_game_can_always_be_ended(seed):
    rng = random.Random(seed)
    buy_ins = {"buy_in": 100, "min_buy_in": 20, "max_buy_in": 300}
    game = Driver(*GUESTS[:3], draw=Dealer(seed).draw, seats=rng.choice([3, 6]), **buy_ins)
    for _ in range(250):
        room, roll = game.room, rng.random()
        if roll < 0.4 and (actor := room.actor_at(room.table)) and actor.guest:
            action = rng.choice(room.table.hand.legal.choices)
            if action.kind == "raise":
                action = raise_to(rng.randint(*room.table.hand.legal.raise_to))
            game.do(actor.guest, msg.Act(room.table.decision_id, str(action)))
        elif roll < 0.6:
            game.wait(rng.choice([1, 3, 10, 40]))
        elif roll < 0.62:
            game.restart()
        else:
            before = documents_of(room)
            guest = rng.choice([*GUESTS, *[room.members[room.host].guest] * 3])
            with contextlib.suppress(GameError):
                game.do(guest, any_command(rng, room))
            assert documents_of(room) == before
        check(game)
    host = game.room.members[game.room.absent_host or game.room.host].guest
    if game.do(host, c.Arrive("Host")).room.status != "ended":
        game.do(host, msg.End(now=True))
    check(game)
    assert (game.room.status, game.stacks) == ("ended", {})
