"""Collect a structure's mistakes, so that all of them can be reported at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...model.errors import GameError, SettingsError

MAX_MISTAKES = 100


def bad_levels(reason: str) -> SettingsError:
    return SettingsError("bad_levels", reason)


def bad_payouts(reason: str) -> SettingsError:
    return SettingsError("bad_payouts", reason)


class SeveralMistakes(SettingsError):
    """One on each line of the message. The code is that of the first."""

    def __init__(self, errors: Sequence[GameError]) -> None:
        heading = f"there are {len(errors)} mistakes"
        if len(errors) > MAX_MISTAKES:
            heading = f"these are the first {MAX_MISTAKES} mistakes"
        lines = ";\n".join(error.message for error in errors[:MAX_MISTAKES])
        super().__init__(errors[0].code, f"{heading}:\n{lines}")
        self.errors = errors


class Mistakes:
    def __init__(self) -> None:
        self._errors: list[GameError] = []

    @contextmanager
    def collect(self, place: str = "") -> Iterator[None]:
        """Note what the block raises, and carry on after it."""
        try:
            yield
        except GameError as error:
            self.add(error, place)

    def add(self, error: GameError, place: str = "") -> None:
        for one in error.errors if isinstance(error, SeveralMistakes) else [error]:
            self._errors.append(SettingsError(one.code, f"{place}: {one}" if place else str(one)))
        if len(self._errors) > MAX_MISTAKES:
            self.raise_any()

    def raise_any(self) -> None:
        if self._errors:
            raise SeveralMistakes(self._errors) if self._errors[1:] else self._errors[0]
