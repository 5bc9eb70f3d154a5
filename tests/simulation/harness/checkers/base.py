"""What a checker is told."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..loop import Violation
from .replica import Json, Replica

__all__ = ["Asked", "Checker", "Checkers", "Json"]


@dataclass
class Asked:
    """A command that reached a node. With neither answer, it may have been applied or not."""

    room_id: str
    guest: str
    command: Json
    error: str | None = None
    is_acknowledged: bool = False


class Checker:
    NAME = ""

    def __init__(self, replicas: dict[str, Replica]) -> None:
        self.replicas = replicas

    def require(self, condition: object, otherwise: str) -> None:
        if not condition:
            raise Violation(f"{self.NAME}: {otherwise}")

    def on_commit(self, replica: Replica) -> None: ...

    def on_message(self, room_id: str, guest: str, text: str, message: Json) -> None: ...

    def on_asked(self, asked: Asked) -> None: ...

    def on_acknowledged(self, asked: Asked) -> None: ...

    def at_the_end(self) -> None: ...


class Checkers(Checker):
    def __init__(self) -> None:
        self.all: Sequence[Checker] = ()

    def on_commit(self, replica: Replica) -> None:
        for checker in self.all:
            checker.on_commit(replica)

    def on_message(self, room_id: str, guest: str, text: str, message: Json) -> None:
        for checker in self.all:
            checker.on_message(room_id, guest, text, message)

    def on_asked(self, asked: Asked) -> None:
        for checker in self.all:
            checker.on_asked(asked)

    def on_acknowledged(self, asked: Asked) -> None:
        for checker in self.all:
            checker.on_acknowledged(asked)

    def at_the_end(self) -> None:
        for checker in self.all:
            checker.at_the_end()
