"""Single key presses from a POSIX terminal."""

import os
import re
import select
import sys
import termios
import tty

ENTER, ESCAPE, BACKSPACE, END_OF_INPUT, SUSPEND = "\n", "\x1b", "\x7f", "\x04", "\x1a"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

_KEY = re.compile(r"\x1b[\[O][0-9;]*[@-~]|.", re.DOTALL)
_SAME_AS = {"\r": ENTER, "\b": BACKSPACE} | {f"\x1bO{k}": f"\x1b[{k}" for k in "ABCD"}


class Keyboard:
    def __init__(self) -> None:
        self._fd = sys.stdin.fileno()
        self._usual = termios.tcgetattr(self._fd)
        self._pressed: list[str] = []

    def grab(self) -> None:
        tty.setcbreak(self._fd)
        settings = termios.tcgetattr(self._fd)
        # Ctrl-Z arrives as a key, so that the screen can be put back before stopping.
        settings[tty.CC][termios.VSUSP] = os.fpathconf(self._fd, "PC_VDISABLE")
        termios.tcsetattr(self._fd, termios.TCSANOW, settings)

    def release(self) -> None:
        termios.tcsetattr(self._fd, termios.TCSAFLUSH, self._usual)

    def read(self, timeout: float) -> str | None:
        """The next key, or None if there is none in time."""
        if not self._pressed and select.select([self._fd], [], [], max(timeout, 0.0))[0]:
            typed = os.read(self._fd, 1024).decode(errors="replace") or END_OF_INPUT
            self._pressed = [_SAME_AS.get(key, key) for key in _KEY.findall(typed)]
        return self._pressed.pop(0) if self._pressed else None
