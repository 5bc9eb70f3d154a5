"""The scrolling screen at a shared table: it reads chat, and drops lines typed out of turn."""

import contextlib
import queue
import threading
import time

from rich.console import Console
from rich.text import Text

from ..terminal import board
from ..terminal.line_screen import MAX_LINE, QUIT_WORDS, LineScreen
from ..terminal.scene import PlayerQuit, Scene
from .visit import CATCHING_UP, ON_HOLD, Visit

_POLL_SECONDS = 0.05


class RoomLineScreen(LineScreen):
    def __init__(self, console: Console, is_person: bool, room: Visit) -> None:
        super().__init__(console, is_person)
        self._room = room
        self._status = ""
        self._next: str | None = None
        self._lines: queue.Queue[str] = queue.Queue(100)
        threading.Thread(target=self._read_input, daemon=True).start()

    def show_result(self, scene: Scene) -> None:
        self.show(scene)
        self._console.print(board.board(scene))

    def idle(self, status: str, is_in_hand: bool) -> None:
        if status and status != self._status:
            self._console.print(Text(status))
        self._status = status
        if (line := self._peek()) is None:
            return
        # A script's lines wait for its turn. A person's are dropped, so none acts by accident.
        is_quit = line.strip().lower() in QUIT_WORDS or (self._is_person and not line)
        if is_quit and (self._is_person or not is_in_hand):
            raise PlayerQuit
        if self._is_person:
            self._next = None
            not_now = "It is not your turn. To chat, type: say hello"
            self._console.print(status if status in (ON_HOLD, CATCHING_UP) else not_now)
        else:
            time.sleep(_POLL_SECONDS / 5)

    def _next_line(self) -> str:
        while (line := self._peek()) is None:
            self._room.check_for_news()
        self._next = None if line else line
        return line

    def _peek(self) -> str | None:
        """The next line that is not chat; empty at the end of input."""
        if self._next is None:
            with contextlib.suppress(queue.Empty):
                self._next = self._lines.get(timeout=_POLL_SECONDS)
        if self._next and self._next.lower().startswith("say "):
            self._room.say(self._next[len("say ") :])
            self._next = None
        return self._next

    def _read_input(self) -> None:
        # Unbuffered, because a thread stuck in sys.stdin's buffer breaks Python's exit.
        # Unlike FileIO, `open` reads a Windows console as UTF-8.
        with contextlib.suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stdin:
            while line := stdin.readline(MAX_LINE):
                self._lines.put(line.decode(errors="replace"))
        self._lines.put("")
