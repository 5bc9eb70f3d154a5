"""What the commands that read hand records have in common."""

import json
import sys
from collections.abc import Callable

from ..records import HandRecord, RecordError, scan
from ..records.decoding import read_file, read_stream
from ..records.errors import Origin
from .output import warn


def for_each_hand(files: list[str], as_json: bool, handle: Callable[[HandRecord], None]) -> int:
    """Handle every hand, reporting the bad ones and carrying on. Returns the exit status."""
    status = 0
    for file in files:
        try:
            status |= _handle_file(file, as_json, handle)
        except RecordError as error:
            warn(str(error))
            status = 1
    return status


def _handle_file(file: str, as_json: bool, handle: Callable[[HandRecord], None]) -> int:
    source = "standard input" if file == "-" else file
    if file != "-":
        data = read_file(file)
    else:
        data = read_stream(sys.stdin.buffer, source) if sys.stdin else b""
    hands = bad = 0
    for item in scan(data, source=source):
        hands += 1
        try:
            if isinstance(item, RecordError):
                raise item
            handle(item)
        except RecordError as error:
            bad += 1
            if as_json:
                line = {"error": error.reason, "action": error.action, "hand": error.hand}
                known = {key: value for key, value in line.items() if value is not None}
                print(json.dumps(known | {"code": error.code}))
            warn(str(error))
    if not hands:
        raise RecordError("no_hands", "it holds no hands", Origin(source))
    if bad and hands > 1 and not as_json:
        warn(f"{bad:,} of {hands:,} hands had an error")
    return 1 if bad else 0
