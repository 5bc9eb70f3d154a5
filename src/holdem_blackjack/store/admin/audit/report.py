"""What an audit finds."""

from dataclasses import dataclass, field
from typing import Literal

from ....model.text import printable

FaultKind = Literal[
    "file",
    "unreadable",
    "missing",
    "hand",
    "ledger",
    "stack",
    "chips",
    "place",
    "prize",
    "roster",
    "result",
]


@dataclass(frozen=True)
class AuditFault:
    kind: FaultKind
    message: str
    """It holds no card."""
    room: str | None = None
    hand: int | None = None
    member: str | None = None
    club: str | None = None

    def __str__(self) -> str:
        places = {"club": self.club, "room": self.room, "hand": self.hand, "member": self.member}
        where = ", ".join(f"{what} {which}" for what, which in places.items() if which is not None)
        return printable(f"{where}: {self.message}" if where else self.message)


@dataclass
class Report:
    rooms: int = 0
    hands: int = 0
    clubs: int = 0
    faults: list[AuditFault] = field(default_factory=list)
