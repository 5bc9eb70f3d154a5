"""What is kept when a bot fails to make a decision."""

from dataclasses import dataclass
from typing import Literal

from ..engine.view import View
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


class Fault(Exception):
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

    @property
    def summary(self) -> str:
        return f"{self.bot} {_DID[self.cause]}: {self.detail.splitlines()[-1]}"

    @property
    def record(self) -> HandRecord:
        """The hand as that seat saw it. `hbj advise` puts the same question again."""
        extra: dict[str, object] = {"_forfeit": self.summary, "_seed": self.seed}
        if contest := self.view.contest:
            extra |= {"_other_stacks": contest.other_stacks, "_prizes": contest.prizes}
        return HandRecord.of(self.view, extra=extra)
