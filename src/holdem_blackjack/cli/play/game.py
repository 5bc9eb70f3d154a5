"""One person against bots, hand after hand: what a cash game and a tournament share."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from rich.console import Console

from ...bots.catalog import shipped_name
from ...bots.names import checked_names
from ...engine.hand import Hand
from ...engine.view import Contest, View
from ...model.actions import Action
from ...model.errors import Refused, bad_setting
from ...model.events import Awarded
from ...model.text import amount, counted, printable
from ...records import HandLog, HandRecord
from ..bot.pool import BotPool
from ..terminal.scene import PlayerQuit, Scene, Screen
from .hints import hint_for

YOU = "You"


@dataclass(frozen=True)
class Setup:
    """What both kinds of game take from the command line."""

    bots: Sequence[str]
    bot_pool: BotPool
    seed: int | None
    save: str | None

    def bot_kinds(self, opponents: int) -> list[str]:
        """One for each opponent, taking the names in turn. A misspelt one is refused regardless."""
        return list(islice(cycle(checked_names(self.bots)), opponents))


class Game(ABC):
    def __init__(self, save: str | None) -> None:
        if save is not None and save.strip() in ("", "-"):
            raise bad_setting("--save needs the name of a file")
        self._log = None if save is None else HandLog(Path(save).expanduser())
        self._hand: Hand | None = None
        self._summary = Summary(saved_to=save)

    @abstractmethod
    def say_goodbye(self, console: Console) -> None: ...

    @abstractmethod
    def _deal(self, screen: Screen) -> tuple[Hand, dict[str, int]]:
        """The next hand, and the seat of each of its players, by name and in the hand's order."""

    @abstractmethod
    def _after_your_turn(self, hand: Hand, action: Action) -> Hand:
        """The action is legal."""

    @abstractmethod
    def _after_bots_turn(self, hand: Hand) -> Hand: ...

    @abstractmethod
    def _settle(self, finished: Hand) -> None: ...

    @abstractmethod
    def _kinds(self) -> list[str]:
        """The kind of bot that each player in this hand is, and "" for the person."""

    def _contest(self) -> Contest | None:
        return None

    @property
    def _is_over(self) -> bool:
        return False

    def _show_result(self, screen: Screen, scene: Scene) -> None:
        screen.show_result(scene)

    def play(self, screen: Screen, *, hands: int | None, pace: float, skip: bool) -> None:
        """Play until the player leaves. Every bot takes `pace` seconds, whatever it holds."""
        try:
            while not self._is_over and (hands is None or self._summary.hands < hands):
                self._start_hand(screen)
                self._play_hand(screen, pace, skip)
                self._show_result(screen, self._finish_hand())
        except (PlayerQuit, KeyboardInterrupt):
            self._quit()

    def _start_hand(self, screen: Screen) -> None:
        self._number = self._summary.hands + 1
        hand, seats = self._deal(screen)
        self._names, self._seats = tuple(seats), tuple(seats.values())
        self._me, self._hand = self._names.index(YOU), hand
        self._shipped = [shipped_name(kind) or "" for kind in self._kinds()]
        self._contest_at_the_deal = self._contest()

    def _play_hand(self, screen: Screen, pace: float, skip: bool) -> None:
        while (hand := self._hand) is not None and not hand.is_over:
            scene = self._scene(hand)
            if hand.actor == self._me:
                view = replace(scene.view, contest=self._contest_at_the_deal)
                scene = replace(scene, hint=partial(hint_for, view, self._names, self._shipped))
                self._hand = self._after_your_turn(hand, _legal_choice(hand, screen, scene))
            elif skip and scene.view.players[self._me].folded:
                self._hand = self._after_bots_turn(hand)
            else:
                screen.show(scene)
                moment = time.monotonic() + pace
                after = self._after_bots_turn(hand)
                screen.wait_until(moment)
                self._hand = after

    def _finish_hand(self) -> Scene:
        hand, self._hand = self._hand, None
        assert hand is not None
        self._settle(hand)
        view = hand.view(self._me)
        self._summary.add(view)
        if self._log:
            self._log.append(HandRecord.of(view, players=self._names, extra=self._extra_keys()))
            self._summary.saved += 1
        return self._scene(hand)

    def _extra_keys(self) -> dict[str, object]:
        extra: dict[str, object] = {"hand": self._number, "seats": [s + 1 for s in self._seats]}
        if any(self._shipped):
            extra["_bots"] = self._shipped
        if contest := self._contest_at_the_deal:
            extra |= {"_prizes": contest.prizes, "_other_stacks": contest.other_stacks}
        return extra

    def _quit(self) -> None:
        """A hand that the player has folded still counts. One they are in is called off."""
        if self._hand is None:
            return
        if not self._hand.is_over and not self._hand.view().players[self._me].folded:
            self._summary.called_off = True
            return
        while not self._hand.is_over:
            self._hand = self._after_bots_turn(self._hand)
        self._finish_hand()

    def _scene(self, hand: Hand) -> Scene:
        rows = tuple(sorted(range(len(self._seats)), key=self._seats.__getitem__))
        return Scene(hand.view(self._me), self._names, rows, self._number)


def _legal_choice(hand: Hand, screen: Screen, scene: Scene) -> Action:
    error_text = None
    while True:
        action = screen.choose(scene, error_text)
        try:
            hand.apply(action)
            return action
        except Refused as refusal:
            error_text = refusal.reason


@dataclass
class Summary:
    saved_to: str | None
    hands: int = 0
    won: int = 0
    best: int = 0
    saved: int = 0
    called_off: bool = False

    def add(self, finished: View) -> None:
        assert finished.player is not None
        me = finished.players[finished.player]
        awards = [event for event in finished.history if isinstance(event, Awarded)]
        self.hands += 1
        self.won += any(finished.player in award.winners for award in awards)
        self.best = max(self.best, me.stack - me.starting_stack)

    def lines(self, *outcome: str) -> list[str]:
        """`outcome` is what the game came to, in chips or in places."""
        best = f" Your best hand made {amount(self.best)}." if self.best else ""
        won = f" and won {amount(self.won) if self.won else 'none'}" if self.hands else ""
        lines = [f"You played {counted(self.hands, 'hand')}{won}.{best}", *outcome]
        if self.called_off:
            lines.append("The unfinished hand was called off, and its chips went back.")
        if self.saved and self.saved_to:
            lines.append(f"Saved {counted(self.saved, 'hand')} to {printable(self.saved_to)}")
        return lines
