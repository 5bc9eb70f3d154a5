"""Sign in to the room, pick a screen, and see the player off."""

import sys
from contextlib import AbstractContextManager, closing, nullcontext

from ...model.errors import SettingsError
from ...model.text import printable
from ..play.terminal import Terminal
from .cash import CashKind
from .client import RoomClient
from .logins import Login, Logins
from .screens import RoomLineScreen, RoomScreen
from .tournament import TournamentKind
from .visit import Visit


def join_room(url: str, *, name: str | None, watch: bool, plain: bool, color: bool) -> None:
    terminal, client = Terminal(color), RoomClient(url)
    _sign_in(client, name, terminal.is_person)
    room = client.describe_room()
    client.enter()
    is_tournament = room.get("kind") == "tournament"
    visit = Visit(client, TournamentKind(client, watch) if is_tournament else CashKind(watch))
    try:
        with closing(client), _open_screen(terminal, plain, visit) as screen:
            screen.announce(printable(f"{room['name']}: {room['stakes']}."))
            last_word = visit.stay(screen)
        terminal.console.print("", last_word, sep="\n")
    finally:
        terminal.console.print(*visit.summary(), sep="\n")


def _sign_in(client: RoomClient, name: str | None, is_person: bool) -> None:
    logins = Logins()
    if known := logins.find(client.server, name):
        client.token = known.token
        if not client.request("GET", "me").get("name"):  # The server has a new database.
            client.token, name = None, known.name
    if client.claim:
        guest = client.request("POST", "claims", {"code": client.claim})
    elif client.token:
        return
    else:
        client.describe_room()  # A bad link is reported before a name is asked for.
        guest = client.request("POST", "guests", {"name": name or _ask_name(is_person)})
    client.token = guest["token"]
    logins.remember(Login(client.server, name or guest["name"], guest["token"]))


def _ask_name(is_person: bool) -> str:
    if not is_person:
        raise SettingsError("bad_setting", "say who you are with --name")
    print("Your name: ", end="", flush=True)
    return sys.stdin.readline(1000)


def _open_screen(
    terminal: Terminal, plain: bool, visit: Visit
) -> AbstractContextManager[RoomScreen]:
    if terminal.can_go_full_screen and not plain:
        from .live_screen import RoomLiveScreen  # Needs termios.

        return RoomLiveScreen(terminal.console, visit)
    return nullcontext(RoomLineScreen(terminal.console, terminal.is_person, visit))
