"""What a rematch takes over from the tournament before it."""

from ...model.errors import Refused
from ..events import Entered
from ..state import Member
from .state import Tournament, TournamentStep


def offer(step: TournamentStep, member: Member, room_id: str) -> None:
    if step.room.status != "ended":
        raise Refused("not_over", "the tournament is not over yet")
    if step.room.rematch is None:
        step.room.rematch = room_id
        step.say(f"{member.name} has opened a rematch.")


def carry_over(step: TournamentStep, earlier: Tournament) -> None:
    """Its people become members, so that the lock lets them in and a removal keeps them out."""
    room = step.room
    room.locked, room.screen_key = earlier.locked, earlier.screen_key
    for old in earlier.members.values():
        if not old.guest:
            continue
        member = room.member_of(old.guest) or step.add_member(old.name, guest=old.guest)
        step.update(
            member.id,
            muted=old.muted,
            removed=old.removed,
            former_guests=old.former_guests if old.removed else (),
            is_program=old.is_program,
            club_member=member.club_member or (old.club_member if room.club else None),
            left_at=min(old.left_at or step.now, step.now),
        )
        if not old.removed:
            step.events.append(Entered(old.guest, member.id))
