"""What goes wrong, each with a stable code and a message in the game's words."""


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


class Refused(GameError):
    """A well-formed request that the rules do not allow now. Nothing has changed."""

    def __init__(self, code: str, reason: str, attempt: str = "") -> None:
        super().__init__(code, f"{attempt}: {reason}" if attempt else reason)
        self.args = (code, reason, attempt)  # So that it survives pickling.
        self.reason = reason
