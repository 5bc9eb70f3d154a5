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
    way_on: str = ""
    otherwise: str = LEAVE


COME_BACK = Question("sit_in", situation="you are sitting out", way_on="come back")
START = Question("start", situation="you are the host", way_on="start the game")
TAKE_SEAT_BACK = Question(
    "take_seat_back",
    situation="the host gave your seat to another device",
    way_on="take the seat back",
    otherwise="watch",
)


class Kind(Protocol):
    def wants_to_sit(self, view: Json) -> bool:
        """Asked of each new view: whether to send `sit` without asking the player."""

    def offer(self, view: Json) -> Question | None:
        """What to ask when it is not the player's turn."""

    def status(self, view: Json) -> str:
        """Why the player has nothing to do."""

    def standing(self, view: Json, age: float) -> str:
        """`age` is the seconds since the view came."""

    def net(self, view: Json) -> int | None: ...

    def last_word(self, view: Json, has_left: bool) -> str:
        """`has_left` is whether the server took the player's `leave`."""

    def summary(self, view: Json, hands: int) -> list[str]: ...
