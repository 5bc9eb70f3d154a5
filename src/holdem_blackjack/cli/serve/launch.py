"""Start the server from its options, run it, and stop it."""

import contextlib
import logging
import os
import threading
from contextlib import ExitStack

from ...bots.expert.bot import own_strategy
from ...server.dependencies import Dependencies
from ...server.http.addresses import Addresses, checked_public_url, lan_hosts, url_of
from ...server.http.networks import Access, Networks
from ...server.ops.logs import start_logging
from ...server.ops.serving import RoomServer, listen, tune_gc
from ...server.services import Services
from ...store.admin.restoring import restore_in_place
from ...store.db.database import Database
from .command import ServeOptions
from .house_bots import house_bots
from .welcome import goodbye, open_browser, welcome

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
            bots = stack.enter_context(house_bots(settings.bot, settings.bot_time))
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
            print(welcome(here, public, on_lan, database, settings), flush=True)
            if not settings.no_browser:
                open_browser(public or here)

        with contextlib.suppress(KeyboardInterrupt):
            RoomServer(services, announce, access, on_draining=_exit_after_timeout).run([listener])
    log.info("the room is closed", extra={"event": "stopped"})
    print(goodbye(database.fault), flush=True)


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
