"""What commands have in common in what they print, and in how they exit."""

import io
import os
import sys

INTERRUPTED = 130  # The shell's exit status for Ctrl-C.


def prepare_streams() -> None:
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # Or the older console prints escape codes as text.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_show_signs() -> bool:
    """Whether standard output can carry suit signs and line drawing."""
    return (sys.stdout.encoding or "").lower().replace("-", "").startswith("utf")


def has_desktop() -> bool:
    """Whether a browser can be opened."""
    has_display = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return has_display or sys.platform in ("darwin", "win32")


def print_to_stderr(text: str) -> None:
    sys.stdout.flush()  # Keeps the two streams in order when they share a pipe.
    print(text, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    print_to_stderr(f"hbj: {message}")
