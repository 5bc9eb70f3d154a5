"""What a visit needs to be told about its kind of room."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from .api import Json

LEAVE = "leave"


@dataclass(frozen=True)
class Question:
    message: str
    """The type of the message that answers it."""
    about: Hashable = None
    """What tells it from another of that type."""
    situation: str = ""
    accept: str = ""
    decline: str = LEAVE


COME_BACK = Question("sit_in", situation="you are sitting out", accept="come back")
START = Question("start", situation="you are the host", accept="start the game")
TAKE_SEAT_BACK = Question(
    "take_seat_back",
    situation="the host gave your seat to another device",
    accept="take the seat back",
    decline="watch",
)


class GameKind(Protocol):
    def wants_to_sit(self, view: Json) -> bool:
        """Asked of each new view: whether to send `sit` without asking the player."""

    def offer(self, view: Json) -> Question | None:
        """What to ask when it is not the player's turn."""

    def status(self, view: Json) -> str:
        """Why the player has nothing to do."""

    def standing(self, view: Json, age: float) -> str:
        """`age` is the seconds since the view came."""

    def net(self, view: Json) -> int | None: ...

    def goodbye(self, view: Json, has_left: bool) -> str:
        """`has_left` is whether the server took the player's `leave`."""

    def summary(self, view: Json, hands: int) -> list[str]: ...
