"""A room's link, and its server's HTTP routes."""

import re
from typing import Any

import httpx

from ...model.errors import GameError, SettingsError
from ...model.text import printable, quoted
from .replies import LONGEST_TEXT, expecting_a_room, gather, read_reply, refusal_in

Json = dict[str, Any]

_ROOM_URL = re.compile(r"(https?://[^\s#?]+?/)r/(\w+)/?(?:\?[^#]*)?(?:#(?:claim=([\w-]+))?)?")
_LONGEST_LINK = 800
TIMEOUT_SECONDS = 10
NO_SERVER = (502, 503, 504)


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
        url = f"{self.server}api/v1/{path}"
        try:
            with httpx.stream(
                method, url, json=body, headers=self._headers(), timeout=TIMEOUT_SECONDS
            ) as reply:
                content = gather(reply.iter_bytes(), self.server)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise self._unreachable(error) from None
        if reply.status_code in NO_SERVER and not content.startswith(b"{"):
            raise self._unreachable(f"its proxy answers {reply.status_code}")
        with expecting_a_room(self.server):
            answer = read_reply(content)
            if not reply.is_success:
                raise refusal_in(answer)
        return answer

    def describe_room(self) -> Json:
        """Raises `GameError` if this guest may not enter."""
        room = self.request("GET", f"rooms/{self.room}")
        if room.get("barred"):
            raise GameError("barred", str(room["barred"])[:LONGEST_TEXT])
        return room

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def _unreachable(self, error: Exception | str) -> GameError:
        return GameError("unreachable", f"cannot reach {self.server}: {printable(str(error))}")
