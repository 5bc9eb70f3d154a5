"""A room's link, and its server's HTTP routes and replies.

The server may be of another version, or not a room at all, so nothing in a reply is trusted.
"""

import re
from contextlib import AbstractContextManager
from typing import Any

import httpx
import msgspec

from ...model.errors import GameError, SettingsError, refusing_malformed
from ...model.text import printable, quoted

Json = dict[str, Any]

_ROOM_URL = re.compile(r"(https?://[^\s#?]+?/)r/(\w+)/?(?:\?[^#]*)?(?:#(?:claim=([\w-]+))?)?")
_LONGEST_LINK = 800
TIMEOUT_SECONDS = 10
NO_SERVER = (502, 503, 504)
LONGEST_TEXT = 500

_MOST_MB = 16


class RoomApi:
    def __init__(self, url: str, is_bot: bool = False) -> None:
        typed = url.strip().strip("<>\"'")
        typed = typed if typed.isprintable() and len(typed) <= _LONGEST_LINK else ""
        if not (parts := _ROOM_URL.fullmatch(typed if "://" in typed else f"http://{typed}")):
            raise SettingsError(
                "bad_url", f"{quoted(url)} is not a game's link, which looks like http://host/r/id"
            )
        self.server, self.room, self.claim = parts.groups()
        self.is_bot = is_bot
        self.token: str | None = None

    def request(self, method: str, path: str, body: Json | None = None) -> Json:
        url, content = f"{self.server}api/v1/{path}", bytearray()
        try:
            with httpx.stream(
                method, url, json=body, headers=self._headers(), timeout=TIMEOUT_SECONDS
            ) as reply:
                for chunk in reply.iter_bytes():
                    content += chunk
                    if len(content) > _MOST_MB * 2**20:
                        reason = f"{self.server} sent a reply of more than {_MOST_MB} MB"
                        raise GameError("not_a_room", reason)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise self._unreachable(error) from None
        if reply.status_code in NO_SERVER and not content.startswith(b"{"):
            raise self._unreachable(f"its proxy answers {reply.status_code}")
        with expecting_a_room(self.server):
            answer = read_reply(content)
            if reply.is_success:
                return answer
            if not re.fullmatch(r"[a-z_]+", answer["code"]) or not answer["message"].strip():
                raise ValueError("this is not a refusal")
            raise GameError(answer["code"], answer["message"])

    def describe_room(self) -> Json:
        """Raises `GameError` if this guest may not enter."""
        room = self.request("GET", f"rooms/{self.room}")
        if room.get("barred"):
            raise GameError("barred", str(room["barred"])[:LONGEST_TEXT])
        return room

    def _headers(self) -> dict[str, str]:
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return {"User-Agent": "hbj", **token}  # It names this device in its owner's list.

    def _unreachable(self, error: Exception | str) -> GameError:
        return GameError("unreachable", f"cannot reach {self.server}: {printable(str(error))}")


def read_reply(data: str | bytes | bytearray) -> dict[str, Any]:
    """All of its text is fit to print, but for a hand's record, which has a reader of its own."""
    return dict(_tidied(msgspec.json.decode(data)).items())


def expecting_a_room(server: str) -> AbstractContextManager[None]:
    """For all that uses replies, any part of which may be missing or of the wrong type."""
    reason = f"{server} does not answer like a Hold'em Blackjack room of this version"
    return refusing_malformed(GameError("not_a_room", reason), unless=GameError)


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: item if key == "record" else _tidied(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_tidied, value))
    return printable(value[:LONGEST_TEXT])[:LONGEST_TEXT] if isinstance(value, str) else value
