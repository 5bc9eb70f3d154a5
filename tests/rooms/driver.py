"""A room on a fake clock. Guests are known by their names."""

import json

import pytest

from holdem_blackjack import Dealer, GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms import machine
from holdem_blackjack.rooms.presence import without_connections
from holdem_blackjack.rooms.settings import Settings, changed_settings
from holdem_blackjack.rooms.step import Chance
from holdem_blackjack.server.views import Broadcast
from holdem_blackjack.store.documents import read_room, write_room


class Driver:
    def __init__(self, *seated, draw=None, start=True, **settings):
        """The first name is the host's."""
        self.now, self.chance = 1000.0, Chance(draw or Dealer(0).draw, lambda: 0.5)
        settings = changed_settings(Settings(name="Test"), settings)
        self.room, self.events = machine.open_room(
            settings, seated[0], seated[0], self.now, self.chance
        )
        for name in seated:
            self.do(name, c.Arrive(name)).do(name, c.Sit())
        if start:
            self.do(seated[0], c.Run("start")).wait(0)

    def do(self, guest, command):
        self.room, events = machine.advance(self.room, guest, command, self.now, self.chance)
        self.events += events
        return self

    def refusal(self, guest, command):
        with pytest.raises(GameError) as caught:
            self.do(guest, command)
        return caught.value.code

    def wait(self, seconds):
        """Let time pass, firing deadlines and playing the bots."""
        end = self.now + seconds
        for _ in range(10_000):
            turn, due = machine.bot_turn(self.room), machine.deadline(self.room, self.now)
            if (due := turn.due if turn else due) is None or due > end:
                self.now = end
                return self
            self.now = max(self.now, due)
            action = turn and str(make_bot(turn.kind, 0).act(turn.view))
            self.do(None, c.BotActs(turn.decision, action) if turn else c.Tick())
        raise AssertionError("the room keeps asking to be woken")

    def play(self, script):
        for action in script.split(","):
            self.do(self.actor, c.Act(self.room.decision_id, action))
        return self

    def call_down(self):
        while self.room.live_hand:
            self.play("stand" if self.room.hand.legal.drawing else "cc")
        return self

    def next_hand(self):
        return self.call_down().wait(self.room.result_until - self.now)

    def restart(self):
        self.room = without_connections(read_room(write_room(self.room)))
        return self

    def id(self, name):
        return next(m.id for m in self.room.members.values() if m.name == name)

    def view(self, guest):
        message = Broadcast(self.room, 0, [], self.now).message_for(self.room.member_of(guest))
        return json.loads(message)["view"]

    @property
    def actor(self):
        return self.room.actor and self.room.actor.name

    @property
    def dealt_in(self):
        return [dealt.name for dealt in self.room.lineup]

    @property
    def stacks(self):
        return {self.room.members[p.name].name: p.stack for p in self.room.table.players}

    @property
    def notices(self):
        return [line.text for line in self.room.chat if line.member is None]
