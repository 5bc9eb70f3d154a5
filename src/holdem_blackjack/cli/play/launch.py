"""Pick the screen that suits this terminal, and see the player off."""

import signal
import sys
from contextlib import AbstractContextManager, nullcontext

from rich.console import Console

from .game import Game
from .line_screen import LineScreen
from .scene import Screen

SECONDS_A_TURN = {"slow": 1.4, "normal": 0.7, "fast": 0.25, "instant": 0.0}
_LEAST_WIDTH, _LEAST_HEIGHT = 80, 22


def launch(
    game: Game, *, hands: int | None, speed: str, skip: bool, plain: bool, color: bool
) -> None:
    console = Console(markup=False, highlight=False, emoji=False, no_color=None if color else True)
    is_person = bool(sys.stdin and sys.stdin.isatty())
    pace = SECONDS_A_TURN[speed] if is_person and console.is_terminal else 0.0
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with open_screen(console, is_person, plain) as screen:
            game.play(screen, hands=hands, pace=pace, skip=skip)
    except KeyboardInterrupt:
        pass  # A second Ctrl-C, while the first was being tidied up.
    finally:
        console.print("", *game.summary.lines(), sep="\n", soft_wrap=True)


def open_screen(console: Console, is_person: bool, plain: bool) -> AbstractContextManager[Screen]:
    fits = console.width >= _LEAST_WIDTH and console.height >= _LEAST_HEIGHT
    can_redraw = sys.stdout.isatty() and not console.is_dumb_terminal and sys.platform != "win32"
    if is_person and fits and can_redraw and not plain:
        from .live_screen import LiveScreen  # Needs termios.

        return LiveScreen(console)
    return nullcontext(LineScreen(console, is_person))
