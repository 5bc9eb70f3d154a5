"""The tokens that let `hbj join` come back to the same seat."""

import json
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs

from ...model.errors import GameError

FORMAT = 1


@dataclass(frozen=True)
class Login:
    server: str
    name: str
    token: str


class Logins:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path or platformdirs.user_data_path("holdem-blackjack", False) / "logins.json"

    def find(self, server: str, name: str | None) -> Login | None:
        """The latest for that server, under that name if one is given."""
        here = [login for login in self._all() if login.server == server]
        return next((login for login in reversed(here) if name in (None, login.name)), None)

    def remember(self, new: Login) -> None:
        kept = [old for old in self._all() if (old.server, old.name) != (new.server, new.name)]
        document = {"format": FORMAT, "logins": [asdict(login) for login in (*kept, new)]}
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=self._path.parent, delete=False) as draft:
            json.dump(document, draft, indent=1)
        Path(draft.name).replace(self._path)

    def _all(self) -> list[Login]:
        try:
            document = json.loads(self._path.read_bytes())
            if document["format"] <= FORMAT:
                return [Login(**login) for login in document["logins"]]
            problem = "is from a newer version; upgrade holdem-blackjack"
        except FileNotFoundError:
            return []
        except (ValueError, KeyError, TypeError, RecursionError):
            problem = "is damaged; delete it to start afresh"
        raise GameError("bad_logins", f"{self._path} {problem}")
