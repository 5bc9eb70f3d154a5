"""What the host of any room may do. Each is said in the chat, for all to see."""

from ..model.errors import Refused
from ..protocol import messages as msg
from . import commands as c
from .state import Member, Room
from .step import AnyStep


def require_authority(room: Room, sender: Member, command: c.HostCommand) -> None:
    """A stand-in runs the game, but can neither keep the room nor act against its host."""
    if sender.id != room.host:
        raise Refused("not_host", "only the host can do that")
    if sender.id == room.owner:
        return
    match command:
        case c.OfferSeatLink() | msg.AnswerSeatRequest():
            raise Refused("not_host", "a stand-in cannot pass a seat on; only the host can")
        case msg.MakeHost():
            raise Refused("not_host", "a stand-in cannot hand the host's role over")
        case msg.Readmit():
            raise Refused("not_host", "a stand-in cannot let anyone back; only the host can")
        case msg.AdjustStack(member) if member == sender.id:
            raise Refused("not_host", "a stand-in cannot correct their own stack")
    if getattr(command, "member", None) == room.owner:
        name = room.members[room.owner].name
        raise Refused("is_host", f"{name} is the host whom you are standing in for")


def handle(step: AnyStep, command: c.Command) -> None:
    match command:
        case msg.Start():
            _resume(step)
        case msg.Pause():
            _pause(step)
        case msg.Readmit(member):
            _readmit(step, step.member(member))
        case msg.MakeHost(member):
            make_host(step, step.member(member))
        case msg.Mute(member, muted):
            if step.member(member).muted != muted:
                name = step.update(member, muted=muted).name
                step.say(f"The host {'muted' if muted else 'unmuted'} {name}.")
        case msg.Lock(locked):
            if step.room.locked != locked:
                step.room.locked = locked
                step.say(f"The host {'locked' if locked else 'unlocked'} the room.")
        case _:
            raise Refused("wrong_kind", f"that cannot be done in a {step.room.NOUN}")


def _resume(step: AnyStep) -> None:
    was_paused, step.room.status = step.room.status == "paused", "running"
    if was_paused:
        step.say("The host resumed the game.")


def _pause(step: AnyStep) -> None:
    if step.room.status == "running":
        step.room.status = "paused"
        step.say("The host paused the game.")


def mark_removed(step: AnyStep, member: Member) -> bool:
    """False if they were already. The caller then takes them out of the game."""
    if member.id == step.room.host:
        raise Refused("is_host", "hand the host's role to someone else first")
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
    elif member.withdrawal == "barred":
        step.say(f"The host lets {member.name} enter again.")
    if member.withdrawal and step.room.has_stake(member) and not step.member(member.id).departure:
        step.update(member.id, withdrawal=None)  # In time to keep their entry.
    elif member.withdrawal == "barred":
        step.update(member.id, withdrawal="let_back")


def make_host(step: AnyStep, member: Member) -> None:
    if not member.guest or member.removed or member.departure == "removed":
        raise Refused("cannot_host", f"{member.name} cannot be the host")
    if step.room.host != member.id:
        step.room.host = member.id
        for other in list(step.room.members):
            step.update(other, links_revoked=True)
        step.say(f"{member.name} is now the host.")
