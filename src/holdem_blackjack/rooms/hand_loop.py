"""One hand at a table: the deal, the turns, the result."""

from dataclasses import replace

from ..engine.hand import Hand
from ..engine.hand import Step as HandStep
from ..model.actions import FOLD, Action
from ..model.errors import Refused
from ..model.events import Awarded, Showed
from . import clock
from .events import HandBegan, HandFinished
from .settings import PACES
from .state import DealtIn, Member, Room
from .step import Step


def deal(step: Step) -> None:
    room = step.room
    room.table, hand = room.table.start_hand()
    room.hand_number += 1
    members = [step.member(member) for member in room.table.dealt_in]
    room.lineup = tuple(
        DealtIn(m.id, m.name, room.table.player(m.id).seat, m.guest) for m in members
    )
    for member in members:
        step.update(member.id, bank=min(member.bank + clock.BANK_REGAINED, room.settings.time_bank))
    step.events.append(HandBegan(room.hand_number))
    _go_on(step, (hand, hand.history))


def act(step: Step, member: Member | None, decision: str, action: str) -> None:
    """Answer a decision, as that member, or as the bot whose turn it is."""
    room, actor = step.room, step.room.actor
    if room.hand is None or actor is None or decision != room.decision_id:
        raise Refused("stale_decision", "that decision has passed")
    if actor.id != member.id if member else not actor.bot:
        raise Refused("out_of_turn", f"it is {actor.name}'s turn")
    step.update(actor.id, bank=clock.bank_after_turn(room, actor, step.now))
    _go_on(step, room.hand.apply(Action.parse(action)))


def time_out(step: Step, actor: Member) -> None:
    bank = clock.bank_after_turn(step.room, actor, step.now)
    step.update(actor.id, timed_out=True, sitting_out=True, bank=bank)
    step.say(f"{actor.name} ran out of time and is sitting out.")


def play_for_the_absent(step: Step) -> None:
    """Take, at once, each turn that falls to someone who has gone."""
    room = step.room
    while (hand := room.hand) and (legal := hand.legal) and (actor := room.actor):
        if actor.departure == "leaving" and not legal.drawing:
            _go_on(step, hand.apply(FOLD))
        elif actor.timed_out or actor.departure == "leaving" or _has_walked_off(actor, step.now):
            _go_on(step, hand.apply(legal.on_timeout))
        else:
            return


def _has_walked_off(member: Member, now: float) -> bool:
    if member.departure and not (member.connected or member.bot or member.cut_off):
        return True
    return member.sitting_out and clock.is_absent(member, now)


def _go_on(step: Step, after: HandStep) -> None:
    """Deal what is due, and then open the next turn or finish."""
    room, (hand, events) = step.room, after
    step.events += events
    while hand.dealing_to is not None:
        hand, events = hand.deal(step.chance.draw(hand))
        step.events += events
    room.hand = hand
    clock.restart(room, step.now)
    if hand.is_over:
        room.table = room.table.finish_hand(hand)
        room.result_until, room.read_result = step.now + clock.result_pause(room, hand), ()
        step.events.append(HandFinished(room.hand_number))
    elif room.actor and room.actor.bot:
        room.bot_due = step.now + clock.bot_pause(room, hand, step.chance.uniform())


def call_off(room: Room) -> None:
    """Forget a hand in progress. The table still has the stacks that it began with."""
    room.table = replace(room.table, dealt_in=())
    room.hand, room.lineup, room.turn_began = None, (), None
    room.result_until = 0.0


def can_show(room: Room, member: Member) -> bool:
    hand: Hand | None = room.hand
    if hand is None or not hand.is_over or any(isinstance(e, Showed) for e in hand.history):
        return False
    award = hand.history[-1]
    return isinstance(award, Awarded) and room.player_in_hand(member.id) in award.winners


def show(step: Step, member: Member) -> None:
    room, player = step.room, step.room.player_in_hand(member.id)
    if room.hand is None or player is None or not can_show(room, member):
        raise Refused("cannot_show", "only the winner of a hand that nobody called can show it")
    room.hand, events = room.hand.show(player)
    step.events += [*events, HandFinished(room.hand_number)]
    until = step.now + clock.SHOWN_BLUFF_SECONDS * PACES[room.settings.pace]
    room.result_until, room.read_result = max(room.result_until or 0.0, until), ()


def readers(room: Room) -> list[str]:
    """The people for whom the result is still on show."""
    if room.result_until is None:
        return []
    people = [room.members[dealt.member] for dealt in room.lineup]
    return [m.id for m in people if m.connected and m.id not in room.read_result]


def read_result(step: Step, member: Member) -> None:
    if member.id in readers(step.room):
        step.room.read_result += (member.id,)
        if not readers(step.room):
            step.room.result_until = step.now
