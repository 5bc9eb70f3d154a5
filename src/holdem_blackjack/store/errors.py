"""How storing can fail."""

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ..model.errors import GameError

_NOT_ANSWERING = "the database is not answering: "
_REFUSED = "the database refused it: "
_CUT_OFF_WHILE_IDLE = "25P03"


class StoreError(GameError):
    """The database cannot be used. The message names the cause and holds no stored data.

    After "unavailable" nothing was written, and trying again may work. After "rejected" nothing
    was written, and it will not. After "unconfirmed" nobody knows whether it was written.
    """


def failure(error: Exception, is_committing: bool = False) -> StoreError:
    cause = _cause(error)
    if is_committing and _may_have_committed(error):
        return StoreError("unconfirmed", f"the database did not confirm the change: {cause}")
    if _is_the_statements_fault(error):
        return StoreError("rejected", _REFUSED + cause)
    return StoreError("unavailable", _NOT_ANSWERING + cause)


def reason_of(error: Exception) -> str:
    """The cause alone, for a message that says in its own words what failed."""
    text = (isinstance(error, OSError) and error.strerror) or str(error)
    return text.removeprefix(_NOT_ANSWERING).removeprefix(_REFUSED).partition("\n")[0]


def too_new(what: str) -> StoreError:
    return StoreError("newer_format", f"{what} is from a newer version; upgrade holdem-blackjack")


def _cause(error: Exception) -> str:
    """A driver's own words may quote a row, hidden cards and all."""
    if isinstance(error, PoolTimeout):
        return "all of its connections are busy"
    if not isinstance(error, DBAPIError):
        return type(error).__name__
    if isinstance(error, DataError | IntegrityError):
        return getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
    first_line = str(error.orig).partition("\n")[0].partition(" with text ")[0]
    return " ".join(first_line.split())


def _is_the_statements_fault(error: Exception) -> bool:
    if not isinstance(error, DBAPIError):
        return not isinstance(error, PoolTimeout)
    is_past_a_limit = (getattr(error.orig, "sqlstate", None) or "").startswith("54")
    return is_past_a_limit or isinstance(error, DataError | IntegrityError | ProgrammingError)


def _may_have_committed(error: Exception) -> bool:
    if not isinstance(error, DBAPIError):
        return False
    if getattr(error.orig, "sqlstate", None) == _CUT_OFF_WHILE_IDLE:
        return False
    was_not_synced = getattr(error.orig, "sqlite_errorname", "") == "SQLITE_IOERR_FSYNC"
    return error.connection_invalidated or was_not_synced
