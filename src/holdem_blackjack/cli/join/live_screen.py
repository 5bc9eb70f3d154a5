"""The full screen at a shared table: it adds a lobby, a clock and chat."""

import time
from collections import deque

from rich.console import Console
from rich.text import Text

from ...rooms.texts import MAX_CHAT
from ..terminal import board
from ..terminal import keyboard as keys
from ..terminal.live_screen import LiveScreen, keys_line
from ..terminal.scene import PlayerQuit, Scene
from .visit import Visit

_POLL_SECONDS = 0.05
_NEWS_LINES = 4


class RoomLiveScreen(LiveScreen):
    ALWAYS = (("t", "chat"), ("?", "rules"), ("l", "log"), ("q", "leave"))

    def __init__(self, console: Console, room: Visit) -> None:
        super().__init__(console)
        self._room = room
        self._news.clear()
        self._said: deque[str] = deque(maxlen=_NEWS_LINES)
        self._draft: str | None = None
        self._drawn_at = 0.0

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        if self._scene and self._scene.is_last:  # Or the deciding hand would vanish unread.
            scene = self._scene
            self._console.print(board.title(scene), self._log(scene), board.board(scene), sep="\n")

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._draw()

    show_result = show

    def announce(self, message: str) -> None:
        self._said.append(message)
        self._draw()

    def show_standing(self, standing: str) -> None:
        if standing != self._standing:
            self._standing = standing
            self._draw()

    def idle(self, status: str, is_in_hand: bool) -> None:
        if self._remark.plain != status or self._prompt:
            self._ask({}, status, is_error=False)
        self._key(time.monotonic() + _POLL_SECONDS)

    def _read_key(self, timeout: float) -> str | None:
        """While a chat line is being typed, every key belongs to it."""
        key = self._keyboard.read(min(timeout, _POLL_SECONDS))
        if self._draft is None and key not in ("t", "T"):
            if key is None:
                self._room.check_for_news()
                if time.monotonic() > self._drawn_at + 0.5 and self._scene and self._scene.clock:
                    self._draw()
            return key
        if key is None:
            self._room.check_for_news()
        else:
            self._edit_draft(key)
            self._draw()
        return None

    def _edit_draft(self, key: str) -> None:
        if self._draft is None:
            self._draft = ""
        elif key == keys.END_OF_INPUT:
            raise PlayerQuit
        elif key in (keys.ENTER, keys.ESCAPE):
            if key == keys.ENTER and self._draft.strip():
                self._room.say(self._draft)
            self._draft = None
        elif key == keys.BACKSPACE:
            self._draft = self._draft[:-1]
        elif key.isprintable() and len(self._draft) < MAX_CHAT:
            self._draft += key

    def _messages(self) -> list[Text]:
        width = min(self._console.width, board.WIDTH)
        rows = [
            row for line in self._said for row in Text(line, "italic").wrap(self._console, width)
        ]
        lines = rows[-_NEWS_LINES:]
        if self._draft is not None:
            lines.append(Text(f"Say (Enter sends, Esc drops): {self._draft}_", "bold"))
        return [*lines, self._remark]

    def _draw(self) -> None:
        self._drawn_at = time.monotonic()
        if self._scene:
            super()._draw()
        else:
            title = Text("Hold'em Blackjack\n", "bold")
            keys_now = keys_line({"t": "chat", "q": "leave"})
            self._paint(self._lines(title, *self._messages(), self._prompt, keys_now))
