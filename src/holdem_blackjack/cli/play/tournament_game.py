"""A tournament against bots, as its one person sees it."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from rich.console import Console

from ...engine.hand import Hand
from ...model.actions import Action
from ...rooms.tournament import level_clock
from ...rooms.tournament.settings import TournamentSettings
from ..bot.pool import BotPool
from ..progress import show_progress
from ..terminal.scene import Scene, Screen
from ..terminal.standing import Standing, final_result, rank_on_leaving
from ..tournament.results import standings_table
from .game import YOU, Game, NewHand, bot_kinds
from .tournament_room import TournamentRoom

# Of the players left when the person goes out.
_MOST_TO_PLAY_OUT = 100
_MOST_WITHOUT_PROGRESS = 6


class TournamentGame(Game):
    def __init__(
        self,
        settings: TournamentSettings,
        *,
        bots: Sequence[str],
        bot_pool: BotPool,
        seed: int | None,
        save: str | None,
    ) -> None:
        kinds = bot_kinds(bots, settings.players - 1)
        super().__init__(save)
        self._room = TournamentRoom(settings, kinds, bot_pool, seed)

    def say_goodbye(self, console: Console) -> None:
        console.print("", *self._summary.lines(self._outcome()), sep="\n", soft_wrap=True)
        if self._is_over and self._room.state.players_left <= _MOST_TO_PLAY_OUT:
            self._play_out()
            console.print(standings_table(self._room.state, self._room.member))

    @property
    def _is_over(self) -> bool:
        return self._room.entry.state != "playing"

    def _deal(self, screen: Screen) -> NewHand:
        room = self._room
        # A move can bring the player to a table whose hand began without them.
        room.run_until(lambda: room.member in room.table.seating.dealt_in)
        for line in room.take_news():
            screen.announce(line)
        screen.show_standing(self._standing())
        lineup = room.table.lineup
        names = tuple(YOU if dealt.member == room.member else dealt.name for dealt in lineup)
        return NewHand(self._hand_now(), names, tuple(dealt.seat for dealt in lineup))

    def _after_your_turn(self, hand: Hand, action: Action) -> Hand:
        self._room.act(action)
        return self._hand_now()

    def _after_bots_turn(self, hand: Hand) -> Hand:
        self._room.run_until(lambda: self._hand_now() is not hand)
        return self._hand_now()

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
            self._hand = self._hand_now()
        super()._quit()

    def _hand_now(self) -> Hand:
        hand = self._room.table.hand
        assert hand is not None
        return hand

    def _standing(self) -> str:
        if self._is_over:
            return ""
        room, table = self._room.state, self._room.table
        return Standing(
            level=room.level_index + 1,
            hands_left=room.level.hands and level_clock.hands_left_at(room, table),
            seconds_left=level_clock.seconds_left(room, self._room.now),
            on_break=room.on_break,
            hand_for_hand=room.hand_for_hand and len(room.tables) > 1,
            final_table=len(room.tables) == 1 < room.tables_made,
            rank=room.place_of(self._room.entry)[0],
            players_left=room.players_left,
            paid=len(room.payouts),
        ).in_words()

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
