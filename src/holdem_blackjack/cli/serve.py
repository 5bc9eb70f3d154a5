"""`hbj serve`."""

import contextlib
import io
import logging
import os
import sys
import threading
import webbrowser

import segno

from ..bots.expert.bot import own_strategy
from ..server.addresses import Addresses, checked_public_url, lan_hosts
from ..server.serving import RoomServer, listen
from ..server.site import Site
from ..server.world import World
from ..store.database import Database
from .bot.listing import house_bots
from .output import can_show_signs


def serve_room(
    *,
    port: int,
    lan: bool,
    public_url: str | None,
    db: str | None,
    browser: bool,
    bots: list[str],
    bot_time: float,
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    own_strategy()
    public = None if public_url is None else checked_public_url(public_url)
    with listen(port, lan=lan) as listener, house_bots(bots, bot_time) as offered:
        database = Database(db)
        port = listener.getsockname()[1]
        on_lan = [f"http://{host}:{port}/" for host in lan_hosts()] if lan else []
        here = f"http://127.0.0.1:{port}/"

        def announce() -> None:
            print("\n".join(_welcome(here, public, lan, on_lan, database.name)), flush=True)
            if browser and _has_desktop():
                threading.Thread(target=webbrowser.open, args=[public or here], daemon=True).start()

        site = Site(database, Addresses(public, on_lan[0] if on_lan else None), World(bots=offered))
        with contextlib.suppress(KeyboardInterrupt):
            RoomServer(site, announce).run([listener])
    print("\nThe room is closed. Every game is saved, and goes on when you open it again.")


def _welcome(here: str, public: str | None, lan: bool, on_lan: list[str], db: str) -> list[str]:
    lines = ["Hold'em Blackjack is open.", "", f"  On this computer:  {here}"]
    lines += [f"  On your network:   {url}" for url in on_lan]
    lines += [f"  For everyone:      {public}"] if public else []
    if shared := public or next(iter(on_lan), None):
        lines += ["", _qr_code(shared)] if can_show_signs() else []
    elif lan:
        lines += ["", "This computer has no network address, so friends cannot reach it yet."]
    else:
        lines += ["", "For friends on your Wi-Fi, use: hbj serve --lan  (or make run ARGS=--lan)"]
    return [*lines, "", f"Games are kept in {db}", "Press Ctrl-C to close the room."]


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
