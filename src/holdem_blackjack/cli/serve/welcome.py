"""What a host sees on opening the room, and on closing it."""

import io
import os
import sys
import threading
import webbrowser

import segno

from ...model.text import printable
from ...store.db.database import Database
from ...store.db.faults import Fault
from ..output import can_show_signs
from .command import ServeOptions


def welcome(
    here: str, public: str | None, on_lan: list[str], database: Database, settings: ServeOptions
) -> str:
    lines = ["Hold'em Blackjack is open.", "", f"  On this computer:  {here}"]
    lines += [f"  On your network:   {url}" for url in on_lan]
    lines += [f"  For everyone:      {public}"] if public else []
    if shared := public or next(iter(on_lan), None):
        lines += ["", _qr_code(shared)] if can_show_signs() else []
    elif settings.lan:
        lines += ["", "This computer has no network address, so friends cannot reach it yet."]
    elif not settings.host:
        lines += ["", "For friends on your Wi-Fi, use: hbj serve --lan  (or make run ARGS=--lan)"]
    lines += ["", f"Games are kept in {database.name}", *map(printable, database.notes)]
    return "\n".join([*lines, "Press Ctrl-C to close the room."])


def goodbye(fault: Fault | None) -> str:
    if fault is None:
        return "\nThe room is closed. Every game is saved, and goes on when you open it again."
    advice = map(printable, fault.advice.splitlines())
    return "\n".join([f"\nThe room is closed, but {fault.cause}.", *advice])


def open_browser(url: str) -> None:
    if _has_desktop():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    # The drawing is light on dark, and some cameras cannot read it the other way round.
    ink, reset = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    return "\n".join(f"  {ink}{row}{reset}" for row in drawing.getvalue().splitlines())


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in this very terminal."""
    has_display = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return has_display or sys.platform in ("darwin", "win32")
