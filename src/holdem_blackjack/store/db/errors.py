"""How storing can fail."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ...model.errors import GameError
from . import faults
from .faults import Fault

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, ArithmeticError)
"""What a reader raises at a damaged document. Its message may quote a card, so is never shown."""

_NOT_ANSWERING = "the database is not answering: "
_REFUSED = "the database refused it: "
_CUT_OFF_WHILE_IDLE = "25P03"
_NOT_TEXT = ("Could not decode", "UnicodeDecodeError")

# Matched against PostgreSQL's state or SQLite's error name, and then the message. PostgreSQL
# gives no state when it refuses a connection, and SQLite has one name for many errors.
_PATTERNS = [
    (re.compile(pattern), fault)
    for pattern, fault in [
        (r"53100|SQLITE_FULL", faults.FULL),
        (r"58030|SQLITE_IOERR", faults.DISK_ERROR),
        (r"25006|SQLITE_READONLY", faults.READ_ONLY),
        (r"XX00[12]|58P01|SQLITE_CORRUPT|SQLITE_NOTADB", faults.DAMAGED),
        (r"42P01|42703|SQLITE_ERROR no such (table|column)", faults.TABLES_MISSING),
        (r'.*FATAL: database ".*" does not exist', faults.DROPPED),
        (r"42501|.*FATAL: (permission denied|role |password auth|no pg_hba)", faults.FORBIDDEN),
    ]
]


class StoreError(GameError):
    """The database cannot be used. The message names the cause and holds no stored data.

    After "unavailable" nothing was written, and trying again may work. After "rejected" nothing
    was written, and it will not. After "unconfirmed" nobody knows whether it was written.
    """

    def __init__(self, code: str, message: str, fault: Fault | None = None) -> None:
        super().__init__(code, message)
        self.fault = fault
        """What is wrong with the database, where that is known."""

    def again(self) -> "StoreError":
        """The error for other work that is refused without being tried, during this outage."""
        return StoreError("unavailable", self.message, self.fault)


def broken(fault: Fault, code: str = "unavailable") -> StoreError:
    return StoreError(code, fault.cause, fault)


def damaged_record() -> StoreError:
    return StoreError("damaged", "a record in the database is damaged")


@contextmanager
def reading_a_record() -> Iterator[None]:
    """Whatever a reader raises at a damaged one becomes a `StoreError`."""
    try:
        yield
    except StoreError:
        raise
    except UNREADABLE:
        raise damaged_record() from None


def failure(error: Exception, is_committing: bool = False) -> StoreError:
    cause = _cause(error)
    fault = _fault(error, cause)
    if is_committing and _may_have_committed(error):
        return StoreError("unconfirmed", f"the database did not confirm the change: {cause}", fault)
    if fault:
        return StoreError("unavailable", f"{fault.cause}: {cause}", fault)
    if cause.startswith(_NOT_TEXT):
        return damaged_record()
    if _is_the_statements_fault(error):
        return StoreError("rejected", _REFUSED + cause)
    return StoreError("unavailable", _NOT_ANSWERING + cause)


def reason_of(error: Exception) -> str:
    """The cause alone, for a message that says in its own words what failed."""
    text = (isinstance(error, OSError) and error.strerror) or str(error)
    if isinstance(error, StoreError) and error.fault:
        text = text.removeprefix(f"{error.fault.cause}: ")
    return text.removeprefix(_NOT_ANSWERING).removeprefix(_REFUSED).partition("\n")[0]


def too_new(what: str) -> StoreError:
    return StoreError("newer_format", f"{what} is from a newer version; upgrade holdem-blackjack")


def _cause(error: Exception) -> str:
    """A short cause with no data in it. A driver's message may quote a row with hidden cards."""
    if isinstance(error, PoolTimeout):
        return "all of its connections are busy"
    if not isinstance(error, DBAPIError):
        return type(error).__name__
    if isinstance(error, DataError | IntegrityError):
        return getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
    first_line = str(error.orig).partition("\n")[0].partition(" with text ")[0]
    return " ".join(first_line.split())


def _fault(error: Exception, cause: str) -> Fault | None:
    driver = getattr(error, "orig", None)
    name = getattr(driver, "sqlstate", None) or getattr(driver, "sqlite_errorname", "")
    return next((fault for regex, fault in _PATTERNS if regex.match(f"{name} {cause}")), None)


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
