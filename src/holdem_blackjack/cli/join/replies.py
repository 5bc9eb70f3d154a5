"""Reading what a server sends. It may be of another version, or not a room at all."""

import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any

from pydantic_core import from_json

from ...model.errors import GameError, refusing_malformed
from ...model.text import printable

LONGEST_TEXT = 500

_MOST_MB = 16


def gather(chunks: Iterable[bytes], server: str) -> bytes:
    content = bytearray()
    for chunk in chunks:
        content += chunk
        if len(content) > _MOST_MB * 2**20:
            raise GameError("not_a_room", f"{server} sent a reply of more than {_MOST_MB} MB")
    return bytes(content)


def read_reply(data: str | bytes) -> dict[str, Any]:
    """All of its text is fit to print, but for a hand's record, which has a reader of its own."""
    return dict(_tidied(from_json(data, allow_inf_nan=False)).items())


def refusal_in(reply: dict[str, Any]) -> GameError:
    if not re.fullmatch(r"[a-z_]+", reply["code"]) or not reply["message"].strip():
        raise ValueError("this is not a refusal")
    return GameError(reply["code"], reply["message"])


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
