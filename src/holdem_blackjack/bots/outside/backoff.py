"""A bot that keeps hanging or dying is asked less and less often, so that a match still ends."""

from ..forfeits import BotError

_ALLOWED = 2
_GROWTH, _MOST_SKIPS = 4, 4096
_ANSWERS_TO_CLEAR_A_HANG = 100


class Backoff:
    def __init__(self) -> None:
        self._in_a_row = self._hangs = self._answers = self._skips_left = 0

    def note_answer(self) -> None:
        self._in_a_row = 0
        self._answers += 1
        if self._hangs and self._answers % _ANSWERS_TO_CLEAR_A_HANG == 0:
            self._hangs -= 1

    def note_restart(self, hung: bool) -> None:
        self._in_a_row += 1
        self._hangs += hung
        if (over := max(self._in_a_row, self._hangs * hung) - _ALLOWED) > 0:
            self._skips_left = min(_GROWTH**over, _MOST_SKIPS)

    def skip_if_due(self) -> None:
        if self._skips_left:
            self._skips_left -= 1
            raise BotError("skipped", "it had to be restarted too often")
