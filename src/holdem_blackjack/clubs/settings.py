"""A club's name, its link, and whether newcomers need approval."""

from dataclasses import dataclass

from ..rooms.texts import MAX_ROOM_NAME, clean_text
from .machine import Command, Step


@dataclass(frozen=True)
class ChangeClub(Command[None]):
    name: str | None = None
    needs_approval: bool | None = None

    def run(self, step: Step) -> None:
        if self.name is not None:
            name = clean_text("a club's name", self.name, MAX_ROOM_NAME)
            if name != step.club.name:
                step.note(f"renamed the club from {step.club.name} to {name}")
                step.change(name=name)
        if self.needs_approval not in (None, step.club.needs_approval):
            step.note(f"turned approval of newcomers {'on' if self.needs_approval else 'off'}")
            step.change(needs_approval=self.needs_approval)


@dataclass(frozen=True)
class ReplaceLink(Command[None]):
    """The requests that came by the old link go with it."""

    code: str

    def run(self, step: Step) -> None:
        step.note("replaced the club's link")
        step.change(code=self.code, requests=())
