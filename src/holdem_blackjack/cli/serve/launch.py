"""Start the server from its options, tell the host where it is, and stop it."""

import contextlib
import io
import logging
import os
import sys
import threading
import webbrowser
from contextlib import ExitStack

import segno

from ...bots.expert.bot import own_strategy
from ...model.text import printable
from ...server.dependencies import Dependencies
from ...server.http.addresses import Addresses, checked_public_url, lan_hosts, url_of
from ...server.http.networks import Access, Networks
from ...server.ops.logs import start_logging
from ...server.ops.serving import RoomServer, listen, tune_gc
from ...server.services import Services
from ...store.admin.restoring import restore_in_place
from ...store.db.database import Database
from ...store.db.faults import Fault
from ..output import can_show_signs
from .command import ServeOptions
from .house_bots import house_bots

log = logging.getLogger(__name__)

_SECONDS_TO_STOP = 5


def serve_room(settings: ServeOptions) -> None:
    lines = start_logging(settings.log_format, settings.log_level)
    own_strategy()
    access = Access(
        proxies=_networks(settings, "trusted_proxies"),
        unlimited=_networks(settings, "unlimited_addresses"),
        scrapers=_networks(settings, "metrics_from"),
    )
    with settings.using("public_url"):
        public = None if settings.public_url is None else checked_public_url(settings.public_url)
    host = settings.host or ("0.0.0.0" if settings.lan else "127.0.0.1")
    with ExitStack() as stack:
        with settings.using("host", "port"):
            listener = stack.enter_context(listen(settings.port, host))
        with settings.using("bot", "bot_time"):
            bots = stack.enter_context(house_bots(settings.bot or [], settings.bot_time))
        host, port = listener.getsockname()[:2]
        here = url_of("127.0.0.1" if host in ("0.0.0.0", "::") else host, port)
        on_lan = [url_of(name, port) for name in lan_hosts()] if settings.lan else []
        addresses = Addresses(public, on_lan[0] if on_lan else None)
        with settings.using("db"):
            restore_in_place(database := Database(settings.db, exclusive=True))
        services = Services(database, addresses, Dependencies(bots=bots))
        lines.node = lambda: services.node.id

        def announce() -> None:
            tune_gc()
            log.info("the room is open", extra={"event": "started", "url": here})
            print(_welcome(here, public, on_lan, database, settings), flush=True)
            if not settings.no_browser:
                _open_browser(public or here)

        with contextlib.suppress(KeyboardInterrupt):
            RoomServer(services, announce, access, on_draining=_exit_after_timeout).run([listener])
    log.info("the room is closed", extra={"event": "stopped"})
    print(_goodbye(database.fault), flush=True)


def _networks(settings: ServeOptions, name: str) -> Networks:
    with settings.using(name):
        return Networks.read(getattr(settings, name) or "", f"--{name.replace('_', '-')}")


def _exit_after_timeout() -> None:
    """Python would wait for ever for a thread that is stuck in the database.

    Exiting loses nothing, because every change is committed before players are told of it.
    """

    def leave() -> None:
        try:
            log.warning("leaving without waiting any longer", extra={"event": "drain_cut_short"})
        finally:
            os._exit(0)

    timer = threading.Timer(_SECONDS_TO_STOP, leave)
    timer.daemon = True
    timer.start()


def _welcome(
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


def _goodbye(fault: Fault | None) -> str:
    if fault is None:
        return "\nThe room is closed. Every game is saved, and goes on when you open it again."
    advice = map(printable, fault.advice.splitlines())
    return "\n".join([f"\nThe room is closed, but {fault.cause}.", *advice])


def _open_browser(url: str) -> None:
    # Without a desktop, `webbrowser` would start a text browser in this very terminal.
    has_display = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if has_display or sys.platform in ("darwin", "win32"):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    # The drawing is light on dark, and some cameras cannot read it the other way round.
    ink, reset = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    return "\n".join(f"  {ink}{row}{reset}" for row in drawing.getvalue().splitlines())
