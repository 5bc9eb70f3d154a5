"""What kind of terminal, if any, the game is in."""

import signal
import sys

from rich.console import Console

_LEAST_WIDTH, _LEAST_HEIGHT = 80, 22


class Terminal:
    def __init__(self, color: bool) -> None:
        no_color = None if color else True  # None leaves it to NO_COLOR.
        self.console = Console(markup=False, highlight=False, emoji=False, no_color=no_color)
        self.is_person = bool(sys.stdin and sys.stdin.isatty())
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # PlayerQuit as on Ctrl-C.

    @property
    def can_go_full_screen(self) -> bool:
        console = self.console
        fits = console.width >= _LEAST_WIDTH and console.height >= _LEAST_HEIGHT
        can_redraw = sys.stdout.isatty() and not console.is_dumb_terminal
        return self.is_person and fits and can_redraw and sys.platform != "win32"
