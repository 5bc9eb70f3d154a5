"""Who `hbj join` is to a server: a saved login, a link's guest, or a new one."""

import sys
from dataclasses import replace

from ...model.errors import GameError, SettingsError
from ...model.text import printable, quoted
from ...rooms.texts import unique_name
from .api import Json
from .client import RoomClient
from .logins import Login, Logins

_QUESTION = "Merge them (only if both are you), keep both, or cancel? [m/k/C] "


def sign_in(client: RoomClient, logins: Logins, name: str | None, is_person: bool) -> None:
    # A bot has logins of its own, so that it never takes over its author's seat, nor they its.
    server = client.server + "#bot" * client.is_bot
    known = _known_login(client, logins.to_try(server, name))
    if known and not client.claim:
        if known.server != server:
            logins.remember(replace(known, server=server))
        return
    if not known and (stale := logins.find(server, name)):  # The server has another database.
        name = stale.name
    if client.claim:
        guest, is_kept_apart = _claim(client, is_person)
        namesake = _known_login(client, logins.to_try(server, name or guest["name"]))
        if namesake and (is_kept_apart or namesake != known):
            _rename(logins, replace(namesake, server=server))
    else:
        client.describe_room()  # A bad link is reported before a name is asked for.
        guest = client.request("POST", "guests", {"name": name or _ask_name(is_person)})
    client.token = guest["token"]
    logins.remember(Login(server, name or guest["name"], guest["token"]))


def _known_login(client: RoomClient, logins: list[Login]) -> Login | None:
    """The first that the server knows. The client is left with its token."""
    for login in logins:
        client.token = login.token
        if client.request("GET", "me").get("name"):
            return login
    client.token = None
    return None


def _claim(client: RoomClient, is_person: bool) -> tuple[Json, bool]:
    """The link's guest, and whether the client's own stays apart from them."""
    try:
        return client.request("POST", "claims", {"code": client.claim, "replace": False}), False
    except GameError as error:
        if error.code != "would_replace":
            raise
        answer = _ask(f"{printable(error.message)}\n{_QUESTION}") if is_person else "k"
    choice = {"m": "merge", "k": "replace"}.get(answer.strip().lower()[:1])
    if choice is None:
        raise GameError("cancelled", "nothing has changed, and the link is still unused")
    guest = client.request("POST", "claims", {"code": client.claim, choice: True})
    return guest, choice == "replace"


def _rename(logins: Logins, login: Login) -> None:
    """So that a newer login of the same name does not hide it."""
    name = unique_name(login.name, [other.name for other in logins.to_try(login.server, None)])
    logins.remember(replace(login, name=name))
    print(f"To play as the earlier {printable(login.name)}, join with --name {quoted(name)}.")


def _ask_name(is_person: bool) -> str:
    if not is_person:
        raise SettingsError("bad_setting", "say who you are with --name")
    return _ask("Your name: ")


def _ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    return sys.stdin.readline(1000)
