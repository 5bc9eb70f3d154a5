"""Every length of time in a room. None depends on a hidden card."""

from ..engine.hand import Hand
from ..model.events import Awarded, Phase, Showed
from .settings import PACES
from .state import Member, Room, RoomTable

RETURN_SECONDS = 30
"""How long someone whose connection has dropped is still expected back."""
LONGEST_ABSENT_TURN = 90
HOST_ABSENCE_SECONDS = 180
BANK_REGAINED = 2
SHOWN_BLUFF_SECONDS = 3.0

# Even at the instant pace: a bot with no choice left would otherwise stand sooner.
_LEAST_DRAW_SECONDS = 0.03


def is_running(room: Room) -> bool:
    """A pause stops the turn clocks, unless the game is being ended."""
    return room.status == "running" or room.ending


def restart(room: Room, table: RoomTable, now: float) -> None:
    """Give the turn its whole clock."""
    table.turn_began = now if table.live_hand and is_running(room) else None
    table.turn_spent = 0.0


def stop(room: Room, table: RoomTable, now: float) -> None:
    if (began := table.turn_began) is None:
        return
    if room.settings.clock is None:  # Only the time that they have been away counts.
        actor = room.actor_at(table)
        began = now if actor and actor.connected else max(began, (actor and actor.left_at) or began)
    table.turn_began, table.turn_spent = None, max(0.0, now - began)


def resume(table: RoomTable, now: float) -> None:
    if table.turn_began is None:
        table.turn_began, table.turn_spent = now - table.turn_spent, 0.0


def turn_expiry(room: Room, table: RoomTable) -> float | None:
    """When the person who is to act runs out of time."""
    actor, began, clock = room.actor_at(table), table.turn_began, room.settings.clock
    if actor is None or actor.bot or began is None:
        return None
    left_at = None if actor.connected else actor.left_at or began
    if clock is None:
        if left_at is None and actor.departure is None:
            return None
        return max(began, left_at or began) + LONGEST_ABSENT_TURN
    with_bank = began + clock + actor.bank
    if left_at is None:
        return with_bank
    expected_by = max(began + min(clock, LONGEST_ABSENT_TURN), left_at + RETURN_SECONDS)
    return max(with_bank, expected_by) if actor.cut_off else min(with_bank, expected_by)


def bank_after_turn(room: Room, table: RoomTable, actor: Member, now: float) -> float:
    if room.settings.clock is None:
        return actor.bank
    spent = table.turn_spent if table.turn_began is None else now - table.turn_began
    overrun = max(0.0, spent - room.settings.clock)
    return max(0.0, actor.bank - overrun)


def is_absent(member: Member, now: float) -> bool:
    return member.left_at is not None and now >= member.left_at + RETURN_SECONDS


def bot_pause(room: Room, table: RoomTable, hand: Hand, uniform: float) -> float:
    people = [player for player, dealt in enumerate(table.lineup) if dealt.guest]
    players = hand.view().players if people else ()
    is_quick = room.speeds_up_bots(table) and all(players[person].folded for person in people)
    is_draw = hand.phase is Phase.DRAW
    usual = (0.55 + 0.3 * uniform) if is_draw else (0.6 + 0.6 * uniform)
    pause = usual * PACES[room.settings.pace] * (0.3 if is_quick else 1.0)
    return max(pause, _LEAST_DRAW_SECONDS if is_draw else 0.0)


def result_pause(room: Room, table: RoomTable, hand: Hand) -> float:
    """Long enough to read every hand and pot, or for a person to choose to show."""
    awards = [event for event in hand.history if isinstance(event, Awarded)]
    if shown := sum(isinstance(event, Showed) for event in hand.history):
        seconds = 3.5 + 0.75 * shown + 2.0 * len(awards)
    else:
        winner = room.members[table.lineup[awards[0].winners[0]].member]
        seconds = 2.5 if winner.bot else 4.5
    return seconds * PACES[room.settings.pace]
