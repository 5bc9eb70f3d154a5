"""A tournament against bots: the card room's own machine on a simulated clock, with one person."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace

from rich.console import Console

from ...bots.base import notify_hand_over
from ...bots.copies import copies_of
from ...bots.names import is_shipped
from ...engine.dealer import Dealer, make_rng, subseed
from ...engine.hand import Hand
from ...engine.legal import Legal
from ...engine.view import Contest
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
from ...server.views.tournament import summary
from ..progress import show_progress
from ..terminal.scene import Scene, Screen
from ..terminal.standing import final_result, rank_on_leaving, standing_in_words
from ..tournament.report import standings_table
from .game import YOU, Game, Setup

_PLAYER = "Player"
_TIME_FOR_ANY_LEVEL = 10**7
# Of the players left when the person goes out.
_MOST_TO_PLAY_OUT = 100
_MOST_WITHOUT_PROGRESS = 6


class TournamentGame(Game):
    def __init__(self, settings: TournamentSettings, setup: Setup) -> None:
        bots = setup.bot_kinds(settings.players - 1)
        super().__init__(setup.save)
        self._room = _TournamentRoom(settings, bots, setup)

    def say_goodbye(self, console: Console) -> None:
        console.print("", *self._summary.lines(self._outcome()), sep="\n", soft_wrap=True)
        if self._is_over and self._room.state.players_left <= _MOST_TO_PLAY_OUT:
            self._play_out()
            console.print(standings_table(self._room.state, self._room.member))

    @property
    def _is_over(self) -> bool:
        return self._room.entry.state != "playing"

    def _deal(self, screen: Screen) -> tuple[Hand, dict[str, int]]:
        room = self._room
        # A move can bring the player to a table whose hand began without them.
        room.run_until(lambda: room.member in room.table.seating.dealt_in)
        for line in room.take_news():
            screen.announce(line)
        screen.show_standing(self._standing())
        lineup = room.table.lineup
        return room.hand, {YOU if p.member == room.member else p.name: p.seat for p in lineup}

    def _kinds(self) -> list[str]:
        members = self._room.state.members
        return [members[dealt.member].bot or "" for dealt in self._room.table.lineup]

    def _contest(self) -> Contest | None:
        return self._room.table.contest

    def _after_your_turn(self, hand: Hand, action: Action) -> Hand:
        self._room.act(action)
        return self._room.hand

    def _after_bots_turn(self, hand: Hand) -> Hand:
        self._room.run_until(lambda: self._room.hand is not hand)
        return self._room.hand

    def _settle(self, finished: Hand) -> None:
        # In hand-for-hand play, the player's place is known only when every table has finished.
        self._room.run_until(lambda: not self._is_over or self._room.entry.outlasted is not None)

    def _show_result(self, screen: Screen, scene: Scene) -> None:
        news = [self._outcome()] if self._is_over else self._room.take_news()
        screen.show_standing(self._standing())
        screen.show_result(replace(scene, news=tuple(news), is_last=self._is_over))

    def _quit(self) -> None:
        self._room.recover()
        if self._hand is not None:  # The room may be a turn ahead of the screen.
            self._hand = self._room.hand
        super()._quit()

    def _standing(self) -> str:
        if self._is_over:
            return ""
        room = self._room.state
        tournament = summary(room, 0, self._room.simulated.now)
        # The player's own table's count, rather than the slowest table's.
        tournament.clock.hands_left = level_clock.hands_left_at(room, self._room.table)
        return standing_in_words(tournament, room.place_of(self._room.entry)[0])

    def _outcome(self) -> str:
        room, entry = self._room.state, self._room.entry
        place, tied = room.place_of(entry)
        if self._is_over:
            return final_result(place, tied, entry.prize, room.settings.prizes_in)
        rank = rank_on_leaving(place or 0, room.players_left, room.chips_of(entry))
        return f"You leave at level {room.level_index + 1}, {rank}."

    def _play_out(self) -> None:
        room, field = self._room, self._room.state.players_left
        is_slow = field > _MOST_WITHOUT_PROGRESS
        with show_progress("more players out") if is_slow else nullcontext() as progress:
            while (left := room.state.players_left) > 1:
                room.run_until(lambda: room.state.players_left < left)
                if progress:
                    progress(field - room.state.players_left, field - 1)


class _TournamentRoom:
    def __init__(self, settings: TournamentSettings, bots: Sequence[str], setup: Setup) -> None:
        add, seed = setup.bot_pool.add, setup.seed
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
            self.simulated.do(_PLAYER, command)
        self._note(self.simulated.do(_PLAYER, Start()))

    @property
    def state(self) -> Tournament:
        return self.simulated.room

    @property
    def entry(self) -> Entry:
        entry = self.state.entry_of(self.state.members[self.member])
        assert entry is not None
        return entry

    @property
    def table(self) -> RoomTable:
        assert self.entry.table is not None
        return self.state.tables[self.entry.table]

    @property
    def hand(self) -> Hand:
        assert self.table.hand is not None
        return self.table.hand

    def take_news(self) -> list[str]:
        news, self._news = self._news, []
        return news

    def act(self, action: Action) -> None:
        table = self.table
        assert table.hand and table.hand.legal and table.decision_id
        moment = self.simulated.now + self._seconds_at(self.state, table.number, table.hand.legal)
        while step := self.simulated.run_next(until=moment):
            self._note(step)
        self.simulated.now = moment
        self._note(self.simulated.do(_PLAYER, Act(table.decision_id, str(action))))

    def run_until(self, is_done: Callable[[], object]) -> None:
        while not is_done():
            step = self.simulated.run_next()
            assert step is not None, "nothing is due, so the tournament would never go on"
            self._note(step)

    def recover(self) -> None:
        """Ctrl-C can land between taking a turn from the agenda and playing it."""
        self._run_from(self.state, self.simulated.now)

    def _run_from(self, room: Tournament, now: float) -> None:
        self.simulated = SimulatedRoom(
            room,
            now,
            self._chance,
            think=lambda turn: self._bots[turn.kind](turn.seat).act(turn.view_with_ids()),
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
