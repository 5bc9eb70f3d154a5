"""Reading what clients send: socket messages, and the bodies of requests."""

import re
from contextlib import suppress
from typing import Any, get_args

import msgspec

from ..model.errors import NotationError
from ..model.text import printable, quoted
from ..protocol.messages import AddBot, ClientMessage, Configure, MessageId, SettingChanges
from .limits import MESSAGE_BYTES, NESTING
from .room.house_bots import HouseBots

_MESSAGES: dict[str, type[ClientMessage]] = {
    kind.__struct_config__.tag: kind for kind in get_args(ClientMessage)
}
_NOT_A_NUMBER = re.compile(r'"\s*:\s*(NaN|-?Infinity)\s*[,}]')
_IN_WORDS = {
    "int": "a whole number",
    "float": "a number with a decimal point",
    "str": "text",
    "bool": "true or false",
    "object": "a JSON object",
    "array": "a list",
}


def read_message(data: str | bytes, bots: HouseBots) -> ClientMessage:
    check_length(len(data))
    try:
        keys = _parse(data)
    except NotationError:
        # Python's own JSON writer sends these, so the fault is in the number that it was given.
        if isinstance(data, str) and (found := _NOT_A_NUMBER.search(data)):
            raise NotationError("bad_message", f"a message cannot hold {found[1]}") from None
        raise
    if not isinstance(keys, dict) or "type" not in keys:
        raise NotationError("bad_message", 'a message is a JSON object with a "type"')
    if (kind := _MESSAGES.get(str(keys["type"]))) is None:
        raise NotationError("unknown_type", f"no message has the type {quoted(keys['type'])}")
    try:
        message = msgspec.convert(keys, kind)
    except msgspec.ValidationError as error:
        reason = f"in a {keys['type']} message, {explain(error)[1]}"
        raise NotationError("bad_message", reason) from None
    if isinstance(message, Configure):
        normalise_fill_with(message.settings, bots)
    if isinstance(message, AddBot):
        message.bot = bots.named(message.bot)
    return message


def id_in(data: str | bytes) -> MessageId | None:
    """The `id` of a message that could not be read, so that the error can still name it."""
    with suppress(NotationError, msgspec.ValidationError):
        check_length(len(data))
        if isinstance(keys := _parse(data), dict):
            found: MessageId = msgspec.convert(keys.get("id"), MessageId)
            return found
    return None


def read_object(data: bytes) -> dict[str, Any]:
    """A request's body. An empty one has no keys."""
    body = _parse(data.removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    if not isinstance(body, dict):
        raise NotationError("bad_json", "send a JSON object")
    return body


def explain(error: msgspec.ValidationError) -> tuple[str, str]:
    """The key that is wrong, and a phrase that says how."""
    problem, _, path = str(error).rpartition(" - at `$.")
    if not problem:  # Only a key that is missing or unknown has no path.
        key = path.split("`")[1]
        return (
            key,
            f"{quoted(key)} is {'missing' if path.startswith('Object missing') else 'unknown'}",
        )
    key = path.removesuffix("`")
    problem = re.sub("`(.*?)`", _types_in_words, problem[0].lower() + problem[1:])
    problem = problem.replace("invalid enum value", "it cannot be")
    return key, f'"{key}" is wrong: {printable(problem[:200])}'


def normalise_fill_with(settings: SettingChanges, bots: HouseBots) -> None:
    """Refuse a `fill_with` bot that is not on offer, and give one that is its usual name."""
    if isinstance(name := settings.get("fill_with"), str):
        settings["fill_with"] = bots.named(name)


def check_length(size: int) -> None:
    if size > MESSAGE_BYTES:
        raise NotationError("too_large", f"a message may be at most {MESSAGE_BYTES} bytes")


def _parse(data: str | bytes) -> object:
    try:
        value = msgspec.json.decode(data)
        _check_nesting(value, NESTING)
    except RecursionError:
        raise NotationError("bad_json", f"JSON may be nested at most {NESTING} deep") from None
    except ValueError as error:
        problem = str(error).removeprefix("JSON is malformed: ")
        raise NotationError("bad_json", f"that is not JSON: {problem}") from None
    return value


def _check_nesting(value: object, levels: int) -> None:
    """The parser accepts values so deep that the next function to walk them would overflow."""
    if isinstance(value, dict | list):
        if not levels:
            raise RecursionError
        for child in value.values() if isinstance(value, dict) else value:
            _check_nesting(child, levels - 1)


def _types_in_words(types: re.Match[str]) -> str:
    return " or ".join(_IN_WORDS.get(name, name) for name in types[1].split(" | "))
