"""What goes wrong, each with a stable code and a message in the game's words."""

from collections.abc import Iterator
from contextlib import contextmanager

# What comes of using data that lacks a part, or has one of the wrong type, size or depth.
_SIGNS_OF_BAD_DATA = (
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


class GameError(ValueError):
    """The base of every error this package raises for bad input."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class NotationError(GameError):
    """Text that is not a card or an action."""


class SettingsError(GameError):
    """Stakes, stacks, house rules or other settings that no game can have."""


def bad_setting(reason: str) -> SettingsError:
    return SettingsError("bad_setting", reason)


class Refused(GameError):
    """A well-formed request that the rules do not allow now. Nothing has changed."""

    def __init__(self, code: str, reason: str, attempt: str = "") -> None:
        super().__init__(code, f"{attempt}: {reason}" if attempt else reason)
        self.args = (code, reason, attempt)  # So that it survives pickling.
        self.reason = reason


@contextmanager
def refusing_malformed(refusal: GameError, unless: type[GameError] | None = None) -> Iterator[None]:
    """For data that a program wrote, where one error message serves for every mistake."""
    try:
        yield
    except _SIGNS_OF_BAD_DATA as error:
        if unless and isinstance(error, unless):
            raise
        raise refusal from None
