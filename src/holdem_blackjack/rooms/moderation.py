"""What the host of any room may do. Each is said in the chat, for all to see."""

from ..model.errors import Refused
from . import commands as c
from . import hand_loop, presence
from .state import Member
from .step import AnyStep


def handle(step: AnyStep, command: c.Command) -> None:
    match command:
        case c.Run("start"):
            _resume(step)
        case c.Run("pause"):
            _pause(step)
        case c.Manage("readmit", member):
            _readmit(step, step.member(member))
        case c.Manage("make_host", member):
            _make_host(step, step.member(member))
        case c.Mute(member, muted):
            if step.member(member).muted != muted:
                name = step.update(member, muted=muted).name
                step.say(f"The host {'muted' if muted else 'unmuted'} {name}.")
        case c.Lock(locked):
            if step.room.locked != locked:
                step.room.locked = locked
                step.say(f"The host {'locked' if locked else 'unlocked'} the room.")
        case c.OfferSeatLink(member):
            presence.require_locked_out(step.member(member))
            step.say(f"The host made a link back to {step.member(member).name}'s seat.")
        case _:
            kind = "a cash game" if step.room.KIND == "cash" else "a tournament"
            raise Refused("wrong_kind", f"that cannot be done in {kind}")


def _resume(step: AnyStep) -> None:
    was_paused, step.room.status = step.room.status == "paused", "running"
    if was_paused:
        hand_loop.restart_clocks(step)
        step.say("The host resumed the game.")


def _pause(step: AnyStep) -> None:
    if step.room.status == "running":
        step.room.status = "paused"
        hand_loop.restart_clocks(step)
        step.say("The host paused the game.")


def mark_removed(step: AnyStep, member: Member) -> bool:
    """Whether that is news. Their own kind of room then sees them off."""
    if member.id == step.room.host:
        raise Refused("is_host", "hand the host's role to someone else first")
    if member.id == step.room.absent_host:
        raise Refused("is_host", f"{member.name} is the host whom you are standing in for")
    if member.removed or member.departure == "removed":
        return False
    has_left = member.timed_out or member.departure == "leaving"
    step.update(member.id, departure="removed", timed_out=has_left)
    return True


def bar(step: AnyStep, member: Member) -> None:
    step.update(member.id, removed=not member.bot, nodes=(), left_at=step.now)
    step.say(f"The host removed {member.name}.")


def _readmit(step: AnyStep, member: Member) -> None:
    if member.removed or member.departure == "removed":
        step.update(member.id, removed=False, departure=None, timed_out=False)
        step.say(f"The host let {member.name} back in.")


def _make_host(step: AnyStep, member: Member) -> None:
    if member.bot or member.removed or member.departure == "removed":
        raise Refused("cannot_host", f"{member.name} cannot be the host")
    if step.room.host != member.id:
        step.room.host, step.room.absent_host = member.id, None
        step.say(f"{member.name} is now the host.")
