"""Who `hbj join` is to a server: a saved login, a link's guest, or a new one."""

import ipaddress
import json
import re
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import platformdirs

from ...model.errors import GameError, bad_setting
from ...model.files import atomic_write
from ...model.shell import as_argument
from ...model.text import printable
from ...rooms.texts import unique_name
from .api import Json
from .client import RoomClient

_QUESTION = "Merge them (only if both are you), keep both, or cancel? [m/k/C] "
FORMAT = 1

_TOKEN = re.compile(r"[!-~]{1,500}")  # What a header can hold.
_LARGEST = 2**24
_MOST_TRIED = 20
_WITH_PORT = re.compile(r"(https?://\[?([^/]+?)\]?):\d+(/.*)")


@dataclass(frozen=True)
class Login:
    server: str
    name: str
    token: str

    def __post_init__(self) -> None:
        is_text = isinstance(self.server, str) and isinstance(self.name, str)
        if not is_text or not _TOKEN.fullmatch(self.token):
            raise ValueError("this is not a login")


class Logins:
    """The tokens that let `hbj join` come back to the same seat."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or platformdirs.user_data_path("holdem-blackjack", False) / "logins.json"

    def find(self, server: str, name: str | None) -> Login | None:
        """The latest for that server, under that name if one is given."""
        here = (login for login in self.to_try(server, name) if login.server == server)
        return next(here, None)

    def to_try(self, server: str, name: str | None) -> list[Login]:
        """That server's, the latest first, and then those from before it changed its port."""
        place = _without_port(server)
        named = [login for login in reversed(self._all()) if name in (None, login.name)]
        near = [login for login in named if _without_port(login.server) == place]
        return sorted(near, key=lambda login: login.server != server)[:_MOST_TRIED]

    def remember(self, new: Login) -> None:
        """Other tokens are kept, since their database may be served at that address again."""
        kept = [old for old in self._all() if (old.server, old.token) != (new.server, new.token)]
        document = {"format": FORMAT, "logins": [asdict(login) for login in (*kept, new)]}
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(self._path, mode=0o600) as draft:
            draft.write_text(json.dumps(document, indent=1))

    def _all(self) -> list[Login]:
        try:
            with self._path.open("rb") as stream:
                document = json.loads(stream.read(_LARGEST))
            if document["format"] <= FORMAT:
                return [Login(**login) for login in document["logins"]]
            problem = "is from a newer version; upgrade holdem-blackjack"
        except FileNotFoundError:
            return []
        except (ValueError, KeyError, TypeError, RecursionError):
            problem = "is damaged; delete it to start afresh"
        raise GameError("bad_logins", f"{self._path} {problem}")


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
        if not name and not is_person:
            raise bad_setting("say who you are with --name")
        guest = client.request("POST", "guests", {"name": name or _ask("Your name: ")})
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
    print(f"To play as the earlier {printable(login.name)}, join with --name {as_argument(name)}")


def _ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    return sys.stdin.readline(1000)


def _without_port(server: str) -> str:
    """Only on this computer or a home network. Strangers may share a public host's ports."""
    if (parts := _WITH_PORT.fullmatch(server)) is None:
        return server
    try:
        is_near = parts[2] == "localhost" or ipaddress.ip_address(parts[2]).is_private
    except ValueError:
        return server
    return parts[1] + parts[3] if is_near else server
