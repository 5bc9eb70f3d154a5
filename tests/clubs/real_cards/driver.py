"""A game with real cards on a fake clock, stored and read back after every action."""

from random import Random

import pytest

from holdem_blackjack import GameError
from holdem_blackjack.clubs import machine
from holdem_blackjack.clubs.joining import Join, found
from holdem_blackjack.clubs.real_cards.machine import Act
from holdem_blackjack.clubs.real_cards.results import Record
from holdem_blackjack.clubs.real_cards.setup import SetUp
from holdem_blackjack.protocol.clubs import real_cards as act
from holdem_blackjack.server.http.clubs.real_cards.views import game_view
from holdem_blackjack.store.documents.real_cards import read_real_game, write_real_game

LEVELS = [
    {"big_blind": 100, "minutes": 10},
    {"big_blind": 200, "minutes": 10, "break_after": 5},
    {"big_blind": 400, "minutes": 20},
]


def club_of(owner, *members):
    """Guests are known by their names."""
    club = found("club", "code", "Fridays", owner, owner, 0.0)
    for name in members:
        club = machine.apply(club, name, Join("code", name), 0.0)[0].club
    return club


class RealDriver:
    def __init__(self, names, seed=0, **settings):
        self.club, self.now, self.rng = club_of("Ann", "Bob", "Cy"), 1.8e9, Random(seed)
        if settings.get("kind") != "cash":
            settings = {"levels": LEVELS} | settings
        wanted = act.NewRealGame(names=names, settings=settings)
        self.game = self.send(SetUp("game", wanted, "key", self.rng))

    def send(self, command, guest="Ann"):
        step, answer = machine.apply(self.club, guest, command, self.now)
        self.club = step.club
        return answer

    def do(self, *actions, guest="Ann"):
        for action in actions:
            game = self.send(Act(self.game, action, self.rng), guest)
            self.game = read_real_game(write_real_game(game))
            assert self.game == game
        return self

    def refusal(self, action, guest="Ann"):
        with pytest.raises(GameError) as caught:
            self.do(action, guest=guest)
        return caught.value.code

    def start(self):
        return self.do(act.RunClock(True))

    def wait(self, seconds):
        self.now += seconds
        return self

    def out(self, *names):
        return self.do(*(act.KnockOut(self.number(name)) for name in names))

    def undo(self):
        return self.do(act.Undo(self.view.last_change.number))

    def record(self, **options):
        wanted = act.RecordRealGame(self.game.version, **options)
        self.game, results = self.send(Record(self.game, wanted))
        return results

    def number(self, name):
        return next(player.number for player in self.game.players if player.name == name)

    @property
    def view(self):
        return game_view(self.game, self.now)

    @property
    def clock(self):
        now = self.view.tournament
        return now.level.number, now.on_break, now.clock.left_ms / 1000

    @property
    def places(self):
        return [(p.name, p.place, p.prize) for p in self.view.players if p.place]

    @property
    def sizes(self):
        return {t.number: self.game.settings.seats - len(t.free_seats) for t in self.view.tables}
