"""Reading what clients send."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from ...model.errors import NotationError
from ...model.text import printable, quoted
from ...rooms.commands import AddBot, Configure, HostMessage, PlayerMessage
from ..limits import LAST_HAND, MESSAGE_BYTES
from ..room.house_bots import HouseBots

MAX_ID = 64


@dataclass(frozen=True)
class Ping:
    type: Literal["ping"]


@dataclass(frozen=True)
class Watch:
    table: Annotated[int, Field(ge=0, le=LAST_HAND)]
    type: Literal["watch"]


Message = PlayerMessage | HostMessage | Ping | Watch

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


@dataclass(frozen=True)
class Header:
    """The keys that any message may have."""

    id: Annotated[str, Field(min_length=1, max_length=MAX_ID)] | int | None = None
    expect: dict[str, Any] = field(default_factory=dict)


_HEADER = TypeAdapter(Header)


def read_header(data: str | bytes) -> Header:
    check_length(len(data))
    try:
        return _HEADER.validate_json(data, strict=True)
    except ValidationError as error:
        key = error.errors()[0]["loc"][:1]
        if key == ("id",):
            reason = f'"id" must be a whole number, or text of 1 to {MAX_ID} characters'
            raise NotationError("bad_message", reason) from None
        if key == ("expect",):
            raise NotationError("bad_message", '"expect" must be a JSON object') from None
        raise _explained(error) from None


def read_message(data: str | bytes, bots: HouseBots) -> Message:
    check_length(len(data))
    try:
        message = _MESSAGE.validate_json(data, strict=True)
    except ValidationError as error:
        raise _explained(error) from None
    if isinstance(message, Configure):
        settle_filler(message.settings, bots)
    if isinstance(message, AddBot):
        return AddBot(bots.named(message.bot), message.seat)
    return message


def settle_filler(settings: dict[str, Any], bots: HouseBots) -> None:
    """Refuse a bot that is not on offer, and give one that is its usual name."""
    if isinstance(name := settings.get("fill_with"), str):
        settings["fill_with"] = bots.named(name)


def read_object(data: bytes) -> dict[str, Any]:
    """A request's body. An empty one has no keys."""
    try:
        body = from_json(data.removeprefix(b"\xef\xbb\xbf").strip() or b"{}", allow_inf_nan=False)
    except ValueError as error:
        raise NotationError("bad_json", f"that is not JSON: {error}") from None
    if not isinstance(body, dict):
        raise NotationError("bad_json", "send a JSON object")
    return body


def check_length(size: int) -> None:
    if size > MESSAGE_BYTES:
        raise NotationError("too_large", f"a message may be at most {MESSAGE_BYTES} bytes")


def _explained(error: ValidationError) -> NotationError:
    first = error.errors(include_url=False, include_input=False)[0]
    if first["type"] == "json_invalid":
        return NotationError("bad_json", f"that is not JSON: {first['ctx']['error']}")
    if first["type"] == "union_tag_invalid":
        return NotationError(
            "unknown_type", f"no message has the type {quoted(first['ctx']['tag'])}"
        )
    if len(first["loc"]) < 2:
        return NotationError("bad_message", 'a message is a JSON object with a "type"')
    kind, key = first["loc"][:2]
    problem = printable(first["msg"]).lower().replace("field required", "it is missing")
    return NotationError("bad_message", f'in a {kind} message, "{key}" is wrong: {problem}')
