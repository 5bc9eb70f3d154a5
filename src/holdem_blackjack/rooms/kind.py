"""What a cash game and a tournament each add to the machine that they share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .commands import Command, FollowSchedule
from .state import Member, Room, RoomTable
from .step import Step

Facts = Mapping[str, Callable[[], object]]
R = TypeVar("R", bound=Room)


@dataclass(frozen=True)
class Kind(Generic[R]):
    open: Callable[[Any], R]
    """An empty room with those settings."""
    handle: Callable[[Step[R], Member, Command], None]
    """A member's command that is neither chat nor part of a hand."""
    vacate: Callable[[Step[R], Member], None]
    """Give up a member's seat or entry, once any hand that they are in is over."""
    can_deal: Callable[[R, RoomTable, float], bool]
    between_hands: Callable[[Step[R], int], None]
    """A table's result has been shown, or it can deal."""
    follow_up: Callable[[Step[R]], None]
    """Runs at the end of every step."""
    own_deadline: Callable[[R, float], float | None]
    """When the room itself, rather than one of its tables, wants a `Tick`."""
    own_tick: Callable[[Step[R]], None]
    stop_own_clock: Callable[[R, float], None]
    """As of that moment, at which the server stopped running the room."""
    dealing_state: Callable[[R], object]
    """Whatever `can_deal` reads besides the table. If it changes, every table's timer is reset."""
    facts: Callable[[R, Member], Facts]
    """What a message about that member may `expect`."""
    follow_schedule: Callable[[Step[R], FollowSchedule], None]
    """Before the start only."""
