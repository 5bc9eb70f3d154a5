"""Applying a command to a club. Each command says who may send it, and `apply` checks that."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Literal, TypeVar

from ..model.errors import Refused
from .state import Club, ClubMember, no_such_club

T = TypeVar("T")

Sender = Literal["anyone", "member", "organiser", "owner", "server"]


@dataclass
class Step:
    """One command's work. The club that it began with is left as it was."""

    club: Club
    guest: str | None
    """None if the server itself sent the command."""
    now: float
    log: list[str] = field(default_factory=list)
    """Sentences for the log that every member sees."""

    @property
    def sender(self) -> ClubMember:
        if (member := self.club.member_of(self.guest)) is None:
            raise no_such_club()
        return member

    def change(self, **changes: Any) -> None:
        self.club = replace(self.club, **changes)

    def change_member(self, member: ClubMember, **changes: Any) -> ClubMember:
        member = replace(member, **changes)
        self.club = self.club.with_member(member)
        return member

    def note(self, deed: str) -> None:
        """Log what the sender did, as in `note("removed Ann")`."""
        self.log.append(f"{self.sender.name} {deed}.")


class Command(ABC, Generic[T]):
    """Subclasses are frozen dataclasses. `T` is what the command answers."""

    SENDER: ClassVar[Sender] = "organiser"

    @abstractmethod
    def run(self, step: Step) -> T: ...


def apply(club: Club, guest: str | None, command: Command[T], now: float) -> tuple[Step, T]:
    """Raises `Refused` or `SettingsError`, and then nothing has changed."""
    check_right(club, guest, command.SENDER)
    step = Step(club, guest, now)
    return step, command.run(step)


def check_right(club: Club, guest: str | None, needed: Sender) -> None:
    if needed == "anyone" or (needed == "server" and guest is None):
        return
    if needed == "server" or (member := club.member_of(guest)) is None:
        raise no_such_club()
    if needed == "owner" and member.role != "owner":
        raise Refused("not_owner", "only the club's owner can do that")
    if needed == "organiser" and not member.organises:
        raise Refused("not_organiser", "only an organiser can do that")
