"""`hbj join`: sign in to the room, choose a screen, play, and print a summary."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from pathlib import Path

from ...bots.guarded import GuardedBot
from ...bots.names import PROGRAM, command_for
from ...bots.outside.folders import InFolder
from ...bots.outside.limits import SECONDS, checked_seconds
from ...bots.seating import seat_bot
from ...model.text import printable
from ...rooms.texts import MAX_NAME
from ..expert import is_expert, load_expert
from ..terminal.console import Terminal
from .api import expecting_a_room
from .bot_screen import BotScreen
from .client import RoomClient
from .kinds import CashKind, TournamentKind
from .line_screen import RoomLineScreen
from .logins import Logins, sign_in
from .visit import RoomScreen, Visit

_Opener = Callable[[Visit], AbstractContextManager[RoomScreen]]


def join_room(url: str, *, name: str | None, watch: bool, plain: bool, color: bool) -> None:
    terminal, client = Terminal(color), RoomClient(url)
    with expecting_a_room(client.server):
        sign_in(client, Logins(), name, terminal.is_person)
        _run_visit(terminal, client, watch, partial(_open_screen, terminal, plain))


def join_as_bot(url: str, bot: str, *, name: str | None, seconds: float) -> None:
    terminal, client = Terminal(color=False), RoomClient(url, is_bot=True)
    with seat_bot(bot, seconds=max(checked_seconds(seconds), SECONDS)) as seat:
        if is_expert(bot):
            load_expert()
        with expecting_a_room(client.server):
            sign_in(client, Logins(), name or _short_name(seat), is_person=False)
            _run_visit(terminal, client, False, partial(BotScreen, terminal.console, seat, seconds))


def _short_name(seat: GuardedBot) -> str:
    """Its label, class or program. Folders and arguments are nobody else's business."""
    if seat.name != seat.source:
        return seat.name
    bot = place.bot if (place := InFolder.parse(seat.source)) else seat.source
    if bot.startswith(PROGRAM):
        words = command_for(bot)
        paths = ((place.folder if place else Path()) / word for word in words[1:])
        file = next(filter(os.path.isfile, paths), words[0])
        return Path(file).stem[:MAX_NAME] or "Bot"
    return bot.rpartition(":")[2][:MAX_NAME]


def _run_visit(terminal: Terminal, client: RoomClient, watch: bool, open_screen: _Opener) -> None:
    room = client.describe_room()
    client.enter()
    is_tournament = room.get("kind") == "tournament"
    visit = Visit(client, TournamentKind(client, watch) if is_tournament else CashKind(watch))
    try:
        with closing(client), open_screen(visit) as screen:
            screen.announce(printable(f"{room['name']}: {room['stakes']}."))
            goodbye = visit.run(screen)
        terminal.console.print("", goodbye, sep="\n")
    finally:
        terminal.console.print(*visit.summary(), sep="\n")


def _open_screen(
    terminal: Terminal, plain: bool, visit: Visit
) -> AbstractContextManager[RoomScreen]:
    if terminal.can_go_full_screen and not plain:
        from .live_screen import RoomLiveScreen  # Needs termios.

        return RoomLiveScreen(terminal.console, visit)
    return nullcontext(RoomLineScreen(terminal.console, terminal.is_person, visit))
