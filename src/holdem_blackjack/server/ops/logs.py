"""The log: one line for each event, as text or JSON, and never a secret.

Our own calls pass no secrets. Text that we did not write is left out: exceptions' messages, the
values in a library's message, and libraries' lower levels. The rest is still searched for secrets.
"""

import atexit
import json
import logging
import re
import sys
import threading
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from logging.handlers import QueueHandler, QueueListener
from queue import Queue

from ...model.text import printable

log = logging.getLogger(__name__)

_OURS = "holdem_blackjack"
_MIGRATIONS = "alembic.runtime.migration"
_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_HEADINGS = ("time", "level", "node", "event", "message", "advice", "traceback")
_LONGEST_TEXT = 2000
_MOST_CAUSES = 5
_MOST_WAITING_LINES = 10_000
_SECRETS = [
    (re.compile(r"(://[^\s:/@]*:)\S*@"), r"\1***@"),
    (re.compile(r"(password\s*=\s*)('[^']*'|[^\s&]+)", re.IGNORECASE), r"\1***"),
    # A token; a link's code or a shared hand's id. A name in snake case is neither.
    (re.compile(r"(?<![\w-])(?![a-z_]+(?![\w-]))([\w-]{43}|[\w-]{24})(?![\w-])"), "***"),
    # A room's id is its invitation.
    (re.compile(r"\b([a-z2-9]{6})[a-z2-9]{16}\b"), r"\1"),
    (re.compile(r"\b[2-9TJQKA][cdhs]\b"), "??"),
]


class LogFormatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self.node: Callable[[], object] = lambda: None

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        time, level, node = time.replace("+00:00", "Z"), record.levelname.lower(), self.node()
        message, fields = _message(record), _fields(record)
        event = _value(getattr(record, "event", "log") if _is_ours(record) else "library")
        trace = _trace(record.exc_info[1]) if record.exc_info else []
        # Not searched for secrets, since the paths in it have to be exact.
        advice: str = getattr(record, "advice", "") if _is_ours(record) else ""
        if self._as_json:
            line = {"time": time, "level": level, "node": node, "event": event, "message": message}
            more = {"advice": advice, "traceback": "\n".join(trace)}
            return json.dumps(line | fields | {key: text for key, text in more.items() if text})
        fields |= {"node": node} if node else {}
        pairs = "".join(f" {name}={_word(value)}" for name, value in fields.items())
        text = f"{time} {level.upper()} {event}: {message}{pairs}"
        return "\n    ".join(printable(row) for row in (text, *advice.splitlines(), *trace))


def start_logging(form: str, level: str) -> LogFormatter:
    """To standard error."""
    handler, formatter = _handler(), LogFormatter(as_json=form == "json")
    handler.setFormatter(formatter)
    wanted = logging.getLevelNamesMapping()[level.upper()]
    # Below a warning, libraries log paths, headers, socket frames and rows.
    logging.basicConfig(handlers=[handler], level=max(wanted, logging.WARNING), force=True)
    logging.getLogger(_OURS).setLevel(wanted)
    logging.getLogger(_MIGRATIONS).setLevel(max(wanted, logging.INFO))
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # Or a call that cannot be formatted prints its arguments.
    sys.excepthook = lambda _, error, __: _uncaught(error)
    sys.unraisablehook = lambda failure: _uncaught(failure.exc_value)
    threading.excepthook = lambda failure: _uncaught(failure.exc_value)
    return formatter


def _handler() -> logging.Handler:
    """A terminal takes no output after Ctrl-S, or on Windows while text is selected in it.

    A thread writes to it, so that no game waits.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        return logging.StreamHandler()
    lines = Queue[logging.LogRecord](_MOST_WAITING_LINES)
    writer = QueueListener(lines, logging.StreamHandler())
    writer.start()
    atexit.register(lines.join)
    return QueueHandler(lines)


def _uncaught(error: BaseException | None) -> None:
    if not isinstance(error, SystemExit | KeyboardInterrupt):
        log.error("an exception was not caught", exc_info=error, extra={"event": "uncaught"})


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == _OURS


def _message(record: logging.LogRecord) -> str:
    if _is_ours(record) or record.name == _MIGRATIONS:
        return _scrubbed(record.getMessage())
    text = record.msg if isinstance(record.msg, str) else type(record.msg).__name__
    if record.args and isinstance(record.args, tuple):
        text %= tuple(arg if isinstance(arg, int | float) else "..." for arg in record.args)
    # asyncio builds the values in: a callback's arguments, and on later lines a task's exception.
    return _scrubbed(re.split(r"[\n(<]" if record.name == "asyncio" else "\n", text)[0])


def _fields(record: logging.LogRecord) -> dict[str, object]:
    if not _is_ours(record):
        return {"logger": record.name}
    given = vars(record).items()
    return {k: _value(v) for k, v in given if k not in _NOT_FIELDS and k not in _HEADINGS}


def _value(value: object) -> object:
    if isinstance(value, BaseException):
        return type(value).__name__
    if isinstance(value, float):
        return round(value, 4)
    return value if value is None or isinstance(value, int) else _scrubbed(str(value))


def _word(value: object) -> str:
    is_plain = isinstance(value, str) and re.fullmatch(r'[^\s"=]+', value)
    return str(value) if is_plain else json.dumps(value)


def _scrubbed(text: str) -> str:
    for secret, instead in _SECRETS:
        text = secret.sub(instead, text)
    return text[:_LONGEST_TEXT]


def _trace(error: BaseException | None) -> list[str]:
    """Types and places, and no message."""
    rows: list[str] = []
    for _ in range(_MOST_CAUSES):
        if error is None:
            break
        rows.append(f"{'from ' if rows else ''}{type(error).__name__}")
        for frame, number in traceback.walk_tb(error.__traceback__):
            rows.append(f"  {frame.f_code.co_filename}:{number} in {frame.f_code.co_name}")
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return rows
