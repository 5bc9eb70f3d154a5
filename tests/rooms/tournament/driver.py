"""A tournament on a fake clock, and a way to arrange one."""

import random
from dataclasses import replace

from holdem_blackjack import Card
from holdem_blackjack.engine.table import Player
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms.step import Chance
from holdem_blackjack.rooms.tournament.settings import TournamentSettings, changed_settings
from tests.rooms.driver import RoomDriver

RESULT = 15  # Seconds in which any result has been shown.
LEVELS = [{"big_blind": 20, "minutes": 10}, {"big_blind": 40, "minutes": 10}]


class TournamentDriver(RoomDriver):
    def __init__(self, people, seed=0, start=True, draw=None, **settings):
        """`people` is a number. They are P1, P2, ..., and the host, Host, does not play."""
        usual = {"players": max(2, people), "stack": 1000, "levels": LEVELS, "clock": None}
        settings = changed_settings(
            TournamentSettings(name="Test"), usual | {"decks": 3} | settings
        )
        self._losers = ()
        super().__init__(settings, "Host", Chance(draw or self._draw, random.Random(seed).random))
        self.do("Host", c.Arrive("Host"))
        for number in range(1, people + 1):
            self.enter(f"P{number}")
        if start:
            self.start()

    def _draw(self, hand):
        """Twenty for everyone but the losers."""
        player = hand.dealing_to
        rank = "T" if not hand.cards[player] else "2" if player in self._losers else "K"
        return Card(rank + "shdc"[player % 4])

    def enter(self, name):
        return self.do(name, c.Arrive(name)).do(name, msg.Sit())

    def start(self):
        return self.do("Host", msg.Start())

    def arrange(self, *tables):
        """Before the first deal, give each table its stacks, and return their holders' names."""
        room, names = self.room, []
        for table, stacks in zip(room.tables.values(), tables, strict=True):
            players = zip(table.players, stacks, strict=True)
            seated = tuple(Player(p.name, p.seat, stack) for p, stack in players)
            table.seating = replace(table.seating, players=seated)
            names.append(self.names_at(table.number))
        room.chips_in_play = sum(map(sum, tables))
        room.build_indexes()
        return names

    def play_out(self, number, *losers):
        """Finish the hand at that table. Everyone calls and stands, and all but `losers` tie."""
        lineup = self.wait(0).room.tables[number].lineup
        self._losers = [player for player, dealt in enumerate(lineup) if dealt.name in losers]
        while (table := self.room.tables[number]).live_hand:
            action = "stand" if table.hand.legal.drawing else "cc"
            self.do(self.room.actor_at(table).guest, msg.Act(table.decision_id, action))
        return self

    def names_at(self, number):
        return [self.room.members[p.name].name for p in self.room.tables[number].players]

    def entry(self, name):
        return self.room.entry_of(self.room.members[self.id(name)])

    def result(self, name):
        """Their place and prize."""
        return self.room.place_of(self.entry(name))[0], self.entry(name).prize

    @property
    def sizes(self):
        return [len(table.players) for table in self.room.tables.values()]
