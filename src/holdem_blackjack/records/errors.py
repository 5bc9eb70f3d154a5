"""Errors that say where in a file they are."""

from dataclasses import dataclass

from ..model.errors import GameError
from ..model.text import printable


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a hand was read from."""

    source: str = ""
    hand: int | None = None
    line: int | None = None


NOWHERE = Origin()


class RecordError(GameError):
    """A file or a hand that cannot be read, written or replayed."""

    def __init__(
        self, code: str, reason: str, origin: Origin = NOWHERE, action: int | None = None
    ) -> None:
        place = [printable(origin.source)] if origin.source else []
        if origin.hand is not None:
            place.append(f"hand {origin.hand}" + (f" (line {origin.line})" if origin.line else ""))
        if action is not None:
            place.append(f"action {action}")
        super().__init__(code, f"{', '.join(place)}: {reason}" if place else reason)
        self.args = (code, reason, origin, action)  # So that it survives pickling.
        self.reason = reason
        self.source = origin.source
        self.hand = origin.hand
        self.action = action


def file_error(source: str, doing: str, error: OSError) -> RecordError:
    cause = (error.strerror or str(error)).lower()
    return RecordError("file_error", f"cannot {doing} it: {cause}", Origin(source))
