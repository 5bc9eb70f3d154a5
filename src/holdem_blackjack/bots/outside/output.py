"""What a bot prints for its author."""

import contextlib
import sys
from collections import deque
from collections.abc import Callable
from io import BufferedReader

from ..answers import tidied
from .limits import PRINTED_LINES

_LINE_BYTES, _BLOCK_BYTES = 4096, 2**16
_LAST_LINES = 20


def to_standard_error(line: str) -> None:
    with contextlib.suppress(OSError, ValueError):
        sys.stderr.write(f"{line}\n")


class Output:
    """Passes on a limited number of lines, over all of a bot's restarts, and keeps the last few."""

    def __init__(self, name: str, sink: Callable[[str], object]) -> None:
        self._name, self._sink = name, sink
        self._lines = 0
        self._last: deque[bytes] = deque(maxlen=_LAST_LINES)

    def __getstate__(self) -> dict[str, object]:
        """Without the last lines, to which a thread may be adding."""
        return vars(self) | {"_last": deque(maxlen=_LAST_LINES)}

    def drain(self, stream: BufferedReader) -> None:
        self._last.clear()
        with stream:
            while self._lines <= PRINTED_LINES and (line := stream.readline(_LINE_BYTES)):
                self._last.append(line)
                self._lines += 1
                if self._lines <= PRINTED_LINES:
                    self._sink(f"[{self._name}] {tidied(line.decode(errors='replace'))}")
                else:
                    self._sink(f"[{self._name}] What it prints from here on is not shown.")
            # In blocks, so that a flood costs this process little.
            while block := stream.read1(_BLOCK_BYTES):
                self._last.append(block[-_LINE_BYTES:])

    def last_lines(self) -> str:
        return tidied(b"".join(list(self._last)).decode(errors="replace"))
