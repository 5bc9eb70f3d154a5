"""A bot that keeps hanging or dying is asked less and less often, so that a match still ends."""

from ..forfeits import Fault

_ALLOWED = 2
_GROWTH, _LONGEST_REST = 4, 4096
_ANSWERS_TO_FORGIVE_A_HANG = 100


class Strikes:
    def __init__(self) -> None:
        self._in_a_row = self._hangs = self._answers = self._rest = 0

    def note_answer(self) -> None:
        self._in_a_row = 0
        self._answers += 1
        if self._hangs and self._answers % _ANSWERS_TO_FORGIVE_A_HANG == 0:
            self._hangs -= 1

    def note_restart(self, hung: bool) -> None:
        self._in_a_row += 1
        self._hangs += hung
        if (over := max(self._in_a_row, self._hangs * hung) - _ALLOWED) > 0:
            self._rest = min(_GROWTH**over, _LONGEST_REST)

    def forgive_crashes(self) -> None:
        """But not hangs, which would cost their time all over again."""
        if not self._hangs:
            self._in_a_row = self._rest = 0

    def sit_out_if_due(self) -> None:
        if self._rest:
            self._rest -= 1
            raise Fault("skipped", "it had to be restarted too often")
