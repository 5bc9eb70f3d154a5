"""The tokens that let `hbj join` come back to the same seat."""

import ipaddress
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs

from ...model.errors import GameError
from ...model.files import atomic_write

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


def _without_port(server: str) -> str:
    """Only on this computer or a home network. Strangers may share a public host's ports."""
    if (parts := _WITH_PORT.fullmatch(server)) is None:
        return server
    try:
        is_near = parts[2] == "localhost" or ipaddress.ip_address(parts[2]).is_private
    except ValueError:
        return server
    return parts[1] + parts[3] if is_near else server
