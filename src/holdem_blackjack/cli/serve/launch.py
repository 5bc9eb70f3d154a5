"""From the settings to a running server, and back to the shell."""

import contextlib
import logging
import os
import threading
from contextlib import ExitStack

from ...bots.expert.bot import own_strategy
from ...server.addresses import Addresses, checked_public_url, lan_hosts, url_of
from ...server.logs import start_logging
from ...server.networks import Access, Networks
from ...server.serving import RoomServer, listen
from ...server.site import Site
from ...server.tuning import calm_the_collector
from ...server.world import World
from ...store.database import Database
from ...store.restoring import restore_in_place
from ..bot.listing import house_bots
from .command import Settings
from .welcome import goodbye, open_browser, welcome

log = logging.getLogger(__name__)

_SECONDS_TO_STOP = 5


def serve_room(settings: Settings) -> None:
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
        site = Site(database, addresses, World(bots=bots))
        lines.node = lambda: site.node.id

        def announce() -> None:
            calm_the_collector()
            log.info("the room is open", extra={"event": "started", "url": here})
            print(welcome(here, public, on_lan, database, settings), flush=True)
            if not settings.no_browser:
                open_browser(public or here)

        with contextlib.suppress(KeyboardInterrupt):
            RoomServer(site, announce, access, on_draining=_leave_in_time).run([listener])
    log.info("the room is closed", extra={"event": "stopped"})
    print(goodbye(database.fault), flush=True)


def _networks(settings: Settings, name: str) -> Networks:
    with settings.using(name):
        return Networks.read(getattr(settings, name) or "", f"--{name.replace('_', '-')}")


def _leave_in_time() -> None:
    """Python waits for ever on a thread stuck in the database. All that was announced is saved."""

    def leave() -> None:
        try:
            log.warning("leaving without waiting any longer", extra={"event": "drain_cut_short"})
        finally:
            os._exit(0)

    timer = threading.Timer(_SECONDS_TO_STOP, leave)
    timer.daemon = True
    timer.start()
