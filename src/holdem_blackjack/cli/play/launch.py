"""Pick the screen that suits this terminal, and see the player off."""

from contextlib import AbstractContextManager, nullcontext, suppress

from ..terminal.console import Terminal
from ..terminal.line_screen import LineScreen
from ..terminal.scene import Screen
from .game import Game

SECONDS_A_TURN = {"slow": 1.4, "normal": 0.7, "fast": 0.25, "instant": 0.0}


def launch(
    game: Game, *, hands: int | None, speed: str, skip: bool, plain: bool, color: bool
) -> None:
    terminal = Terminal(color)
    pace = SECONDS_A_TURN[speed] if terminal.is_person and terminal.console.is_terminal else 0.0
    try:
        with _open_screen(terminal, plain) as screen:
            game.play(screen, hands=hands, pace=pace, skip=skip)
    except KeyboardInterrupt:
        pass  # A second Ctrl-C, while the first was being tidied up.
    finally:
        with suppress(KeyboardInterrupt):
            game.say_goodbye(terminal.console)


def _open_screen(terminal: Terminal, plain: bool) -> AbstractContextManager[Screen]:
    if terminal.can_go_full_screen and not plain:
        from ..terminal.live_screen import LiveScreen  # Needs termios.

        return LiveScreen(terminal.console)
    return nullcontext(LineScreen(terminal.console, terminal.is_person))
