"""Whole tournaments, with late entries, absences and restarts at random points."""

import contextlib
import random
from math import ceil

import pytest

from holdem_blackjack import Dealer, GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms.events import ChipsMoved, HandBegan
from holdem_blackjack.rooms.hand_loop import forget_hand
from holdem_blackjack.rooms.step import Step
from holdem_blackjack.rooms.tournament import seating
from tests.rooms.tournament.driver import TournamentDriver


class Checker:
    """Follows every step, knowing nothing of how the machine keeps its books."""

    def __init__(self):
        self.chips, self.big_blinds, self.stakes, self.places = 0, {}, {}, {}

    def follow(self, step):
        room = step.room
        self.chips += sum(event.chips for event in step.events if isinstance(event, ChipsMoved))
        for number, events in step.tables.items():
            if events:
                table, is_new = room.tables[number], isinstance(events[0], HandBegan)
                self.check_hand(step, table, is_new)
                if is_new and room.players_left == step.before.players_left:
                    self.check_moves_were_made(room, table)
        if step.entries:
            self.check_seats(room)
            self.check_places(room, step.entries)

    def check_hand(self, step, table, is_new):
        room = step.room
        if is_new:
            big_blind = table.lineup[table.hand.rules.blinds(len(table.lineup))[1]].member
            assert big_blind != self.big_blinds.get(table.number), "the big blind twice running"
            self.big_blinds[table.number] = big_blind
            self.stakes[table.hand_number] = table.hand.rules
            assert not room.on_break or not table.live_hand
            # Another table's hand, over as soon as dealt, may have ended the level.
            blinds = (step.before.level.big_blind, room.level.big_blind)
            assert table.hand.rules.big_blind in blinds or not table.live_hand
        if table.live_hand:
            assert table.hand.rules == self.stakes[table.hand_number], "the stakes changed"

    def check_moves_were_made(self, room, table):
        sizes = [len(other.players) for other in room.tables.values()]
        if len(table.players) == max(sizes):
            assert max(sizes) - min(sizes) <= 1, "dealt at a table that owed a player"
        assert len(sizes) == ceil(sum(sizes) / room.settings.seats), "dealt instead of breaking"

    def check_seats(self, room):
        seats = [(p.name, t.number) for t in room.tables.values() for p in t.players]
        entries = room.entries.values()
        playing = [(e.member, e.table) for e in entries if e.state in ("playing", "finished")]
        assert sorted(seats) == sorted(playing), "someone is at two tables, or none"
        assert len({member for member, _ in seats}) == len(seats)
        stacks = sorted(p.stack for table in room.tables.values() for p in table.players)
        assert stacks == room.stacks and all(stacks)
        assert sum(stacks) == self.chips == room.chips_in_play

    def check_places(self, room, changed):
        if not changed <= room.entries.keys():  # A no-show's buy-in has left the pool.
            self.places.clear()
        for entry in filter(None, map(room.entries.get, changed)):
            if entry.number in self.places:
                assert self.places[entry.number] == entry, "a result changed"
            elif entry.prize is not None:
                self.places[entry.number] = entry


def check_results(room):
    places = sorted(room.place_of(entry)[0] for entry in room.entries.values())
    assert all(place == places.index(place) + 1 for place in places), "a gap or an overlap"
    for entry in room.entries.values():
        assert entry.tied == places.count(room.place_of(entry)[0])
    prizes = [entry.prize for entry in room.standings()]
    assert sum(prizes) == room.prize_pool
    assert sum(entry.final_chips for entry in room.entries.values()) == room.chips_in_play


def check_pending_moves(game):
    """Were every table between hands, the moves would leave them within one player."""
    room = game.room.copy()
    room.tables = {number: table.copy() for number, table in room.tables.items()}
    for table in room.tables.values():
        if table.live_hand:
            forget_hand(room, table)
        table.result_until = None
    seating.balance_tables(step := Step(room, game.now, game.chance))
    sizes = [len(table.players) for table in step.room.tables.values()]
    assert max(sizes) - min(sizes) <= 1


def any_settings(rng, field):
    unit = rng.choice(["minutes", "hands"])
    levels = [
        {"big_blind": 20 * 2**n, unit: rng.randint(1, 2), "break_after": rng.choice([0, 0, 1])}
        for n in range(rng.randint(1, 6))
    ]
    late_entry = rng.randint(0, 4)
    return {
        "players": field,
        "seats": rng.choice([2, 3, 4, 6, 6, 9]),
        "stack": rng.choice([40, 100, 200]),
        "levels": levels,
        "payouts": rng.choice([None, None, *[[100], [60, 40], [50, 30, 20]][:field]]),
        "buy_in": rng.choice([1, 7, 100]),
        "late_entry": late_entry,
        "re_entries": rng.randint(0, 2) if late_entry else 0,
        "fill_with": rng.choice(["caller", "random"]),
        "clock": 5,
        "time_bank": 0,
        "button_posts_small_blind": rng.random() < 0.3,
    }


def disturb(rng, game, people):
    guest = f"P{rng.randint(1, people + 3)}"
    member = rng.choice(list(game.room.members))
    if (roll := rng.random()) < 0.1:
        game.restart().wait(rng.choice([0, 1000])).do("Host", c.Arrive("Host"))
    elif roll < 0.3:
        host_commands = [
            msg.Withdraw(member),
            msg.Remove(member),
            msg.Readmit(member),
            msg.End(cancel=True),
            c.OfferSeatLink(member),
            msg.AddBot("random"),
        ]
        host_commands += [msg.Pause(), msg.NextLevel(), msg.RemoveNoShows()]
        end = msg.End(rng.random() < 0.5, rng.choice(["chips", "icm"]))
        game.do("Host", end if rng.random() < 0.04 else rng.choice(host_commands))
    elif roll < 0.7:
        game.enter(guest)
    else:
        requests = [msg.SitOut(), msg.Leave(), msg.NextHand(), msg.ShowHand(), msg.TakeSeatBack()]
        game.do(guest, rng.choice([c.Depart(), c.TakeOverSeat(member, True), *requests]))


def answer_a_person(rng, game, player):
    room = game.room
    turns = [(table, room.actor_at(table)) for table in room.tables.values()]
    if turns := [(table, actor) for table, actor in turns if actor and actor.connected]:
        table, actor = rng.choice(turns)
        assert game.view(actor.guest)["decision"]["id"] == table.decision_id
        action = player.act(table.hand.view(table.hand.actor))
        game.do(actor.guest, msg.Act(table.decision_id, str(action)))


FIELDS = [*range(2, 21), *range(2, 21), 23, 27, 31, 40, 55, 81, 128, 200]


@pytest.mark.parametrize(("seed", "field"), list(enumerate(FIELDS)))
def test_every_tournament_ends_with_its_chips_places_and_prizes_in_order(seed, field):
    rng, checker, player = random.Random(seed), Checker(), make_bot("random", seed)
    people = rng.randint(0, min(field, 12))
    game = TournamentDriver(people, seed, False, Dealer(seed).draw, **any_settings(rng, field))
    game.on_step = checker.follow
    game.start()
    for _ in range(100_000):
        if game.room.status == "ended":
            break
        if (roll := rng.random()) < 0.3 / (3 + len(game.room.tables)):
            with contextlib.suppress(GameError):
                disturb(rng, game, people)
            check_pending_moves(game)
        elif roll < 0.3:
            answer_a_person(rng, game, player)
        elif not game.run_next():
            assert game.room.status == "paused", "it is stuck"
            game.start()
    assert game.room.status == "ended"
    check_results(game.restart().room)
