"""A club's tournament that starts itself.

The room decides once for each time that it is given, so any node may ask again, as after a crash.
"""

from ...protocol.views import HoldReason
from ..commands import FollowSchedule
from . import registration
from .state import TournamentStep

LATEST_START_SECONDS = 120
"""After its time. It allows for a quick restart of the server."""

_HELD: dict[HoldReason, str] = {
    "server_off": "The server was off when the tournament was due",
    "too_few": "Too few had registered when the tournament was due",
}


def why_held(plan: FollowSchedule, registered: int, now: float) -> HoldReason | None:
    """Once its time has come."""
    if plan.starts_at is not None and now > plan.starts_at + LATEST_START_SECONDS:
        return "server_off"
    return "too_few" if registered < plan.fewest_players else None


def follow(step: TournamentStep, plan: FollowSchedule) -> None:
    room = step.room
    if room.starts_at != plan.starts_at:
        room.starts_at, room.held = plan.starts_at, None
        if plan.starts_at is None:
            step.say("The tournament will not start itself after all.")
        elif step.before.starts_at is not None or room.entries:
            step.say("The tournament has a new starting time.")
    if room.starts_at is None or room.held or step.now < room.starts_at:
        return
    room.held = plan.held or why_held(plan, room.people_entered, step.now)
    if room.held:
        step.say(f"{_HELD[room.held]}, so it waits for an organiser.")
    else:
        registration.start(step)
