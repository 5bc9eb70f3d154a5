"""How storing can fail."""

from ..model.errors import GameError


class StoreError(GameError):
    """The database cannot be used. The message names the cause and holds no stored data."""


def unavailable(error: Exception) -> StoreError:
    # The driver's first line only: the rest may quote a row, hidden cards and all.
    cause = str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]
    return StoreError("unavailable", f"the database is not answering: {cause}")


def too_new(what: str) -> StoreError:
    return StoreError("newer_format", f"{what} is from a newer version; upgrade holdem-blackjack")
