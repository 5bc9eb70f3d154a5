"""Start the server from its options, tell the host where it is, and stop it."""

import contextlib
import io
import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace

import segno

from ...bots.expert.bot import own_strategy
from ...bots.expert.warmup import compile_in_background
from ...model.errors import GameError
from ...model.text import printable
from ...server.dependencies import Dependencies
from ...server.http.addresses import Addresses, checked_public_url, url_of
from ...server.http.lan import Lan
from ...server.http.networks import Access, Networks
from ...server.ops.logs import start_logging
from ...server.ops.serving import RoomServer, listen, tune_gc
from ...server.services import Services
from ...store.admin.restoring import restore_in_place
from ...store.db.database import Database
from ...store.db.faults import Fault
from ..output import can_show_signs, has_desktop
from .command import ServeOptions, flag_of
from .house_bots import house_bots
from .sharing import Sharing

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
            listeners = [stack.enter_context(listen(settings.port, host))]
        sharing = None
        if settings.share:
            listeners.append(stack.enter_context(listen(0)))
            access = replace(access, tunnel_port=(tunnel_port := listeners[1].getsockname()[1]))
            sharing = stack.enter_context(closing(Sharing(tunnel_port)))
        with settings.using("bot", "bot_time"):
            bots = stack.enter_context(house_bots(settings.bot or [], settings.bot_time))
        host, port = listeners[0].getsockname()[:2]
        here = url_of("127.0.0.1" if host in ("0.0.0.0", "::") else host, port)
        addresses = Addresses(public, on_lan := Lan(port) if settings.lan else None)
        with settings.using("db"):
            restore_in_place(database := Database(settings.db, exclusive=True))
        services = Services(database, addresses, Dependencies(bots=bots))
        lines.node = lambda: services.node.id

        def announce() -> None:
            print(_welcome(here, addresses.public, on_lan, database, settings), flush=True)
            if not settings.no_browser:
                _open_browser(public or here)  # Not a tunnel's address, which will not last.

        def on_ready() -> None:
            compile_in_background()
            tune_gc()
            log.info("the room is open", extra={"event": "started", "url": here})
            if sharing:
                print("Opening a tunnel, which takes about ten seconds ...", flush=True)
                sharing.start(addresses, announce, _announce_new_tunnel, on_failure=stop)
            else:
                announce()

        def stop() -> None:
            server.should_exit = True

        def on_draining() -> None:
            if sharing:
                sharing.stop_reopening()
            _exit_after_timeout(sharing.close if sharing else lambda: None)

        server = RoomServer(services, on_ready, access, on_draining)
        with contextlib.suppress(KeyboardInterrupt):
            server.run(listeners)
    if sharing and sharing.failure:
        advice = "Check your internet connection. For friends on your Wi-Fi, --lan is enough."
        raise GameError(sharing.failure.code, f"{sharing.failure}\n{advice}")
    log.info("the room is closed", extra={"event": "stopped"})
    print(_goodbye(database.fault), flush=True)


def _networks(settings: ServeOptions, name: str) -> Networks:
    with settings.using(name):
        return Networks.read(getattr(settings, name) or "", flag_of(name))


def _exit_after_timeout(clean_up: Callable[[], object]) -> None:
    """Python would wait for ever for a thread that is stuck in the database.

    Exiting loses nothing, because every change is committed before players are told of it.
    """

    def leave() -> None:
        try:
            log.warning("leaving without waiting any longer", extra={"event": "drain_cut_short"})
            clean_up()
        finally:
            os._exit(0)

    timer = threading.Timer(_SECONDS_TO_STOP, leave)
    timer.daemon = True
    timer.start()


def _welcome(
    here: str, public: str | None, on_lan: Lan | None, database: Database, settings: ServeOptions
) -> str:
    lines = ["Hold'em Blackjack is open.", "", f"  On this computer:  {here}"]
    nearby = on_lan.url if on_lan else None
    lines += [f"  On your network:   {nearby}"] if nearby else []
    lines += [f"  For everyone:      {public}"] if public else []
    if shared := public or nearby:
        lines += ["", _qr_code(shared)] if can_show_signs() else []
        if on_lan and on_lan.addresses[1:] and not public:
            lines += ["", "If friends cannot open that, pick another address under Invite friends."]
    elif settings.lan:
        lines += ["", "This computer has no network address, so friends cannot reach it yet."]
    elif not settings.host:
        lines += ["", "  For friends on your Wi-Fi:  hbj serve --lan"]
        lines += ["  For friends anywhere:       hbj serve --share"]
    if settings.share:
        lines += ["", "The address for everyone lasts until you close the room."]
    lines += ["", f"Games are kept in {database.name}", *map(printable, database.notes)]
    return "\n".join([*lines, "Press Ctrl-C to close the room."])


def _announce_new_tunnel(public: str) -> None:
    lines = ["", "The tunnel is open again, at a new address. Send your friends the link again."]
    lines += ["", f"  For everyone:      {public}"]
    lines += ["", _qr_code(public)] if can_show_signs() else []
    print("\n".join(lines), flush=True)


def _goodbye(fault: Fault | None) -> str:
    if fault is None:
        return "\nThe room is closed. Every game is saved, and goes on when you open it again."
    advice = map(printable, fault.advice.splitlines())
    return "\n".join([f"\nThe room is closed, but {fault.cause}.", *advice])


def _open_browser(url: str) -> None:
    # Without a desktop, `webbrowser` would start a text browser in this very terminal.
    if has_desktop():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    # The drawing is light on dark, and some cameras cannot read it the other way round.
    ink, reset = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    return "\n".join(f"  {ink}{row}{reset}" for row in drawing.getvalue().splitlines())
