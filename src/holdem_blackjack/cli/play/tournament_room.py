"""The room's own tournament on a simulated clock, with one person in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ...bots.base import notify_hand_over
from ...bots.copies import copies_of
from ...bots.live import live_bot
from ...bots.names import is_shipped
from ...engine.dealer import Dealer, make_rng, subseed
from ...engine.legal import Legal
from ...model.actions import Action
from ...narration import tournament as words
from ...protocol.messages import Act, AddBot, Sit, Start
from ...rooms import machine
from ...rooms.commands import Arrive, Command
from ...rooms.events import LevelBegan, Moved, Placed
from ...rooms.simulated import SimulatedRoom
from ...rooms.state import ChatLine, RoomTable
from ...rooms.step import Chance
from ...rooms.tournament import level_clock, pace
from ...rooms.tournament.settings import TournamentSettings
from ...rooms.tournament.state import Entry, Tournament, TournamentStep
from ..bot.pool import BotPool

_PLAYER = "Player"
_TIME_FOR_ANY_LEVEL = 10**7


class TournamentRoom:
    def __init__(
        self, settings: TournamentSettings, bots: Sequence[str], bot_pool: BotPool, seed: int | None
    ) -> None:
        add = partial(bot_pool.add, shipped=live_bot)
        self._bots = {
            kind: copies_of(kind, subseed(seed, kind), add, settings.seats)
            for kind in dict.fromkeys(bots)
        }
        self._listeners = [kind for kind in self._bots if not is_shipped(kind)]
        dealer, rng = Dealer(subseed(seed, "cards")), make_rng(subseed(seed, "seats"))
        self._chance = Chance(dealer.draw, rng.random)
        self._news: list[str] = []
        settings = replace(settings, levels_by="hands", clock=None)
        settings = replace(settings, late_entry=0, re_entries=0, start_when_full=False)
        room = machine.open_room(settings, _PLAYER, _PLAYER, 0.0, self._chance).room
        assert isinstance(room, Tournament)
        self.member = room.host
        self._run_from(room, 0.0)
        entering: list[Command] = [Arrive(_PLAYER), Sit(), *map(AddBot, bots)]
        for command in entering:
            self._simulated.do(_PLAYER, command)
        self._note(self._simulated.do(_PLAYER, Start()))

    @property
    def state(self) -> Tournament:
        return self._simulated.room

    @property
    def now(self) -> float:
        return self._simulated.now

    @property
    def entry(self) -> Entry:
        entry = self.state.entry_of(self.state.members[self.member])
        assert entry is not None
        return entry

    @property
    def table(self) -> RoomTable:
        assert self.entry.table is not None
        return self.state.tables[self.entry.table]

    def take_news(self) -> list[str]:
        news, self._news = self._news, []
        return news

    def act(self, action: Action) -> None:
        table = self.table
        assert table.hand and table.hand.legal and table.decision_id
        moment = self.now + self._seconds_at(self.state, table.number, table.hand.legal)
        while step := self._simulated.run_next(until=moment):
            self._note(step)
        self._simulated.now = moment
        self._note(self._simulated.do(_PLAYER, Act(table.decision_id, str(action))))

    def run_until(self, is_done: Callable[[], object]) -> None:
        while not is_done():
            step = self._simulated.run_next()
            assert step is not None, "nothing is due, so the tournament would never go on"
            self._note(step)

    def recover(self) -> None:
        """Ctrl-C can land between taking a turn from the agenda and playing it."""
        self._run_from(self.state, self.now)

    def _run_from(self, room: Tournament, now: float) -> None:
        self._simulated = SimulatedRoom(
            room,
            now,
            self._chance,
            think=lambda turn: self._bots[turn.kind](turn.seat).act(turn.view),
            seconds_for=lambda room, turn: self._seconds_at(room, turn.table, turn.legal),
        )

    def _seconds_at(self, room: Tournament, number: int, legal: Legal) -> float:
        # The other tables finish a level of hands first, so that the player's count is exact.
        table = room.tables[number]
        is_last_hand = room.level.hands and level_clock.hands_left_at(room, table) == 1
        if is_last_hand and table.seated(self.member):
            return _TIME_FOR_ANY_LEVEL
        return pace.persons_seconds(legal)

    def _note(self, step: TournamentStep) -> None:
        room = step.room
        for kind, seat, view in machine.finished_hands_for_bots(step, self._listeners):
            notify_hand_over(self._bots[kind](seat), view)
        # The chat would name the player in the third person, and the standings say the rest.
        if any(isinstance(e, Placed) and e.member == self.member for e in step.events):
            return
        for event in step.events:
            match event:
                case ChatLine(text=text):
                    self._news.append(text)
                case Moved(self.member, table, _, reason) if room.tables_made > 1:
                    self._news.append(words.move(table, reason))
                case LevelBegan(number) if number > 1:
                    self._news.append(words.level(number, room.rules_at_level(number)))
