"""A bot in the place of a person's screen and keyboard."""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

from rich.console import Console

from ...bots.forfeit_log import ForfeitLog, explained
from ...bots.forfeits import Forfeit
from ...bots.guarded import Decision, GuardedBot
from ...bots.outside.limits import SECONDS
from ...bots.stopwatch import STEP_SECONDS, Stopwatch
from ...engine.view import View
from ...model.actions import Action
from ..output import print_to_stderr
from ..terminal.scene import Scene
from .visit import Visit

_CLOCK_MARGIN_SECONDS = 1.0


class BotScreen:
    """Every turn runs for `seconds`, whether the bot answers at once, late or never."""

    def __init__(self, console: Console, seat: GuardedBot, seconds: float, room: Visit) -> None:
        self._console, self._seat, self._seconds, self._room = console, seat, seconds, room
        self._thread = ThreadPoolExecutor(1, "bot")
        self._forfeits = ForfeitLog()
        self._status = ""
        self._last_ended: int | None = None
        self._last_turn: tuple[object, int, Future[Decision]] | None = None
        self._unfinished: Future[Decision] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        for line in self._forfeits.totals():
            print_to_stderr(line)

    def choose(self, scene: Scene, error_text: str | None) -> Action:
        view, is_late = scene.view, self._room.is_late()
        assert view.legal is not None
        due = (scene.clock or float("inf")) - _CLOCK_MARGIN_SECONDS
        seed, thinking = self._thinking(scene.hand_number, view)
        earlier, self._unfinished = self._unfinished, thinking

        def is_over(seconds: float) -> bool:
            # The room's clock is not held against a bot that was not there for all of it.
            is_due = time.monotonic() >= due and (thinking.done() or not is_late)
            return seconds >= self._seconds or is_due

        try:
            # A turn that has passed may still be keeping the bot busy.
            if earlier and earlier is not thinking:
                self._wait(lambda _: earlier.done() or time.monotonic() >= due)
            lasted = min(self._wait(is_over), self._seconds)
        finally:
            thinking.cancel()
        self._unfinished = None
        if thinking.done() and not thinking.cancelled():
            decision = thinking.result()
        else:
            detail = f"it gave no answer in the {lasted:.2g} s that its turn lasted"
            name, source = self._seat.name, self._seat.source
            late = Forfeit(name, "timeout", detail, view, seed, self._seconds, source)
            decision = Decision(view.legal.on_timeout, forfeit=late)
        self._report(decision.forfeit)
        return decision.action

    def show_result(self, scene: Scene) -> None:
        view = scene.view
        if view.player is None or scene.hand_number == self._last_ended:
            return
        self._last_ended, me = scene.hand_number, view.players[view.player]
        self._console.print(f"Hand {scene.hand_number}: {me.stack - me.starting_stack:+,} chips.")
        self._thread.submit(lambda: self._report(self._seat.hand_over(view)))
        self._room.move_on()

    def idle(self, status: str, is_in_hand: bool) -> None:
        if status and status != self._status:
            self.announce(status)
        self._status = status
        time.sleep(STEP_SECONDS)

    def confirm(self, situation: str, accept: str, decline: str) -> bool:
        self.announce(f"The bot will {accept}.")
        return True

    def announce(self, message: str) -> None:
        self._console.print(message, soft_wrap=True)

    def show(self, scene: Scene) -> None: ...

    def wait_until(self, moment: float) -> None: ...

    def show_standing(self, standing: str) -> None: ...

    def _wait(self, is_over: Callable[[float], bool]) -> float:
        """`is_over` gets the running time so far, which is then returned."""
        stopwatch = Stopwatch()
        while not is_over(seconds := stopwatch.read()):
            time.sleep(STEP_SECONDS)
            self._room.check_for_news()
        return seconds

    def _thinking(self, hand_number: int, view: View) -> tuple[int, Future[Decision]]:
        """A question that comes again after a reconnection is not put to the bot twice."""
        turn, last = (hand_number, view.cards, view.history), self._last_turn
        if last is None or last[0] != turn or last[2].cancelled():
            seed = secrets.randbits(31)
            last = self._last_turn = turn, seed, self._thread.submit(self._decide, view, seed)
        return last[1:]

    def _decide(self, view: View, seed: int) -> Decision:
        """A hang is ended with its turn, but a new process has longer, to load what it needs."""
        decision = self._seat.decide(view, seed)
        self._seat.seconds = max(self._seconds, SECONDS) if decision.forfeit else self._seconds
        return decision

    def _report(self, forfeit: Forfeit | None) -> None:
        """In a thread, since writing a record takes time that would show in the bot's pace."""
        if forfeit and self._forfeits.add(forfeit):
            threading.Thread(target=lambda: print_to_stderr(explained(forfeit))).start()
