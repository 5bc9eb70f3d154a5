"""Rooms on a fake clock. Guests are known by their names."""

import json

import pytest

from holdem_blackjack import Dealer, GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.rooms import machine
from holdem_blackjack.rooms.cash.settings import CashSettings, changed_settings
from holdem_blackjack.rooms.simulated import SimulatedRoom
from holdem_blackjack.rooms.step import Chance
from holdem_blackjack.server.views.state import public_state, state_for
from holdem_blackjack.store.rooms import snapshots
from holdem_blackjack.store.rooms.changes import change_of


def documents_of(room):
    keys = sorted(snapshots.all_keys(room))
    texts = [(key[0], snapshots.write_part(snapshots.find_part(room, *key))) for key in keys]
    return snapshots.write_head(room), texts


class RoomDriver:
    """A restart reads back only the rows that each step said it had changed."""

    def __init__(self, settings, host, chance):
        self.chance, self.steps, self.events = chance, [], []
        self._seq, self._head, self._rows = 0, None, {}
        self._bots = {}
        self._run(self._keep(machine.open_room(settings, host, host, 1000.0, chance)).room, 1000.0)

    def _run(self, room, now):
        self._game = SimulatedRoom(room, now, self.chance, self.think)

    def _keep(self, step):
        self.on_step(step)
        self.steps.append(step)
        self.events += step.events
        return step

    def on_step(self, step):
        """A test may put a checker here."""

    def think(self, turn):
        if turn.kind not in self._bots:
            self._bots[turn.kind] = make_bot(turn.kind, 0)
        return self._bots[turn.kind].act(turn.view)

    @property
    def room(self):
        return self._game.room

    @property
    def now(self):
        return self._game.now

    @now.setter
    def now(self, moment):
        self._game.now = moment

    def do(self, guest, command):
        self._keep(self._game.do(guest, command))
        return self

    def refusal(self, guest, command):
        with pytest.raises(GameError) as caught:
            self.do(guest, command)
        return caught.value.code

    def run_next(self, until=float("inf")):
        step = self._game.run_next(until)
        return step and self._keep(step)

    def wait(self, seconds):
        """Let time pass, firing deadlines and playing the bots."""
        end = self.now + seconds
        for _ in range(100_000):
            if not self.run_next(end):
                self.now = end
                return self
        raise AssertionError("the room keeps asking to be woken")

    def stored(self):
        if self.steps:
            change = change_of("room", self._seq, self.steps)
            self._seq, self._head, self._at = change.new_seq, change.head or self._head, change.at
            self.steps = []
            for key, text in change.parts.items():
                if text:
                    self._rows[key] = text
                else:
                    del self._rows[key]
        rows = sorted(self._rows.items())
        return snapshots.read_room(self._head, [(kind, text) for (kind, _), text in rows])

    def restart(self):
        room = self.stored()
        assert room == self.room
        self._run(room, self.now)
        return self.do(None, c.Recover(frozenset(room.nodes), self._at))

    def id(self, name):
        return next(m.id for m in self.room.members.values() if m.name == name)

    def view(self, guest):
        member = self.room.member_of(guest)
        public = public_state(self.room, self.room.table_of(member), [], 0, 0, self.now)
        return json.loads(encode(state_for(public, member)))["view"]

    @property
    def notices(self):
        return [line.text for line in self.room.chat if line.member is None]


class Driver(RoomDriver):
    """A cash game."""

    def __init__(self, *seated, draw=None, start=True, **settings):
        """The first name is the host's."""
        settings = changed_settings(CashSettings(name="Test"), settings)
        super().__init__(settings, seated[0], Chance(draw or Dealer(0).draw, lambda: 0.5))
        for name in seated:
            self.do(name, c.Arrive(name)).do(name, msg.Sit())
        if start:
            self.do(seated[0], msg.Start()).wait(0)

    def play(self, script):
        for action in script.split(","):
            self.do(self.actor, msg.Act(self.table.decision_id, action))
        return self

    def call_down(self):
        while self.table.live_hand:
            self.play("stand" if self.table.hand.legal.drawing else "cc")
        return self

    def next_hand(self):
        return self.call_down().wait(self.table.result_until - self.now)

    @property
    def table(self):
        return self.room.table

    @property
    def actor(self):
        actor = self.room.actor_at(self.table)
        return actor and actor.name

    @property
    def dealt_in(self):
        return [dealt.name for dealt in self.table.lineup]

    @property
    def stacks(self):
        return {self.room.members[p.name].name: p.stack for p in self.table.players}
