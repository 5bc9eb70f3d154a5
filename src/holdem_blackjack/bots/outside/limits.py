"""What a bot in a process of its own is allowed."""

from ...model.errors import SettingsError
from ...model.text import quoted

SECONDS = 5.0
MOST_SECONDS = 86_400
SECONDS_TO_START = 30.0
SECONDS_TO_EXIT = 1.0
ANSWER_BYTES = 2**20
PRINTED_LINES = 1000

# Only in the sandbox.
MEMORY_BYTES = 2**30
SCRATCH_BYTES = 64 * 2**20
THREADS = 64
OPEN_FILES = 256


def checked_seconds(seconds: float) -> float:
    if not isinstance(seconds, int | float) or not 0 < seconds <= MOST_SECONDS:
        raise SettingsError(
            "bad_setting",
            f"a bot's time must be over 0 and at most {MOST_SECONDS:,} seconds, "
            f"not {quoted(seconds)}",
        )
    return seconds
