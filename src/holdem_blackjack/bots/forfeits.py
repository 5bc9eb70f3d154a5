"""What is kept when a bot fails to make a decision."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from ..engine.view import Contest, View, with_ids
from ..model.checks import whole_number
from ..model.errors import SettingsError

if TYPE_CHECKING:
    from ..records import HandRecord

Cause = Literal["raised", "timeout", "exited", "flooded", "illegal", "skipped"]

_DID: dict[Cause, str] = {
    "raised": "raised an error",
    "timeout": "ran out of time",
    "exited": "exited",
    "flooded": "flooded its output",
    "illegal": "answered illegally",
    "skipped": "was not asked",
}


class BotError(Exception):
    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail


@dataclass(frozen=True, slots=True)
class Forfeit:
    bot: str
    cause: Cause
    detail: str
    """Safe to print. Its last line sums it up, as a traceback's does."""
    view: View
    seed: int
    """The one that came with the question."""
    seconds: float | None = None
    """The time that it had, if that was limited."""
    source: str | None = None
    """The name that runs the bot, in case `bot` is a label."""

    @property
    def summary(self) -> str:
        return f"{self.bot} {_DID[self.cause]}: {self.detail.splitlines()[-1]}"

    @property
    def record(self) -> HandRecord:
        """The hand as that seat saw it. `hbj advise` puts the same question again."""
        from ..records import HandRecord  # Late, so that bots need only the standard library.

        extra: dict[str, object] = {"_forfeit": self.summary, "_seed": self.seed}
        if contest := self.view.contest:
            extra |= {"_other_stacks": contest.other_stacks, "_prizes": contest.prizes}
        if all(ids := [player.id for player in self.view.players]):
            extra["_ids"] = ids
        if self.view.legal is None:
            extra["_player"] = self.view.player
        return HandRecord.of(self.view, extra=extra)


def with_contest(view: View, record: HandRecord) -> View:
    """With the rest of the tournament, if a forfeit's record has it."""
    if "_prizes" not in record.extra:
        return view
    stacks, prizes = _numbers(record, "_other_stacks", 1), _numbers(record, "_prizes", 0)
    return replace(view, contest=Contest(stacks, prizes))


def with_recorded_ids(view: View, record: HandRecord) -> View:
    ids = record.extra.get("_ids")
    if isinstance(ids, list | tuple) and [*map(type, ids)] == [str] * len(view.players):
        return with_ids(view, ids)
    return view


def _numbers(record: HandRecord, key: str, least: int) -> tuple[int, ...]:
    numbers = record.extra.get(key)
    if not isinstance(numbers, list | tuple):
        raise SettingsError("bad_setting", f"{key} must be a list of numbers")
    return tuple(whole_number(f"each of {key}", number, least) for number in numbers)
