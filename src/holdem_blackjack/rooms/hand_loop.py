"""One hand at a table: the deal, the turns, the result. Cash games and tournaments share it."""

from dataclasses import replace

from ..engine.hand import Hand, HandStep
from ..model.actions import FOLD, Action
from ..model.errors import Refused
from ..model.events import Awarded, Showed
from . import clock
from .events import HandAmended, HandBegan, HandCalledOff, HandFinished
from .settings import PACES
from .state import DealtIn, Member, Room, RoomTable
from .step import AnyStep


def deal(step: AnyStep, number: int) -> None:
    room, table = step.room, step.table(number)
    table.seating, hand = table.seating.start_hand()
    table.hand_number = room.hands_dealt = room.hands_dealt + 1
    table.contest = room.contest_for(hand)
    members = [room.members[member] for member in table.seating.dealt_in]
    table.lineup = tuple(
        DealtIn(m.id, m.name, table.seating.player(m.id).seat, m.guest) for m in members
    )
    for member in members:
        if not member.bot:
            bank = min(member.bank + clock.BANK_REGAINED, room.settings.time_bank)
            step.update(member.id, bank=bank)
    step.tables[number].append(HandBegan(table.hand_number))
    _continue_hand(step, table, (hand, hand.history))


def act(
    step: AnyStep, table: RoomTable | None, member: Member | None, decision: str, action: str
) -> None:
    """Answer a decision, as that member, or as the bot whose turn it is."""
    actor = table and step.room.actor_at(table)
    if table is None or table.hand is None or actor is None or decision != table.decision_id:
        raise Refused("stale_decision", "that decision has passed")
    if actor.id != member.id if member else not actor.bot:
        raise Refused("out_of_turn", f"it is {actor.name}'s turn")
    if member:
        bank = clock.bank_after_turn(step.room, table, actor, step.now)
        step.update(actor.id, bank=bank, has_acted=True)
    _continue_hand(step, step.table(table.number), table.hand.apply(Action.parse(action)))


def time_out(step: AnyStep, table: RoomTable, actor: Member) -> None:
    bank = clock.bank_after_turn(step.room, table, actor, step.now)
    step.update(actor.id, timed_out=True, bank=bank)
    if not actor.sitting_out:
        step.update(actor.id, sitting_out=True, sat_out_by_timeout=True)


def play_for_the_absent(step: AnyStep, number: int) -> None:
    """Take, at once, each turn that falls to someone who has gone."""
    room = step.room
    while (actor := room.actor_at(table := room.tables[number])) and (hand := table.hand):
        is_leaving, legal = actor.departure == "leaving", hand.legal
        is_gone = actor.timed_out or _is_gone_for_good(actor, step.now)
        if not legal or not (is_leaving or is_gone or table.was_dealt_elsewhere(actor)):
            return
        action = FOLD if is_leaving and not legal.drawing else legal.on_timeout
        _continue_hand(step, step.table(number), hand.apply(action))


def _is_gone_for_good(member: Member, now: float) -> bool:
    if member.departure and not (member.connected or member.bot or member.cut_off):
        return True
    return member.sitting_out and clock.is_absent(member, now)


def _continue_hand(step: AnyStep, table: RoomTable, after: HandStep) -> None:
    """Deal what is due, and then open the next turn or finish."""
    room, (hand, events), happened = step.room, after, step.tables[table.number]
    happened += events
    while hand.dealing_to is not None:
        hand, events = hand.deal(step.chance.draw(hand))
        happened += events
    table.hand = hand
    if hand.is_over:
        table.seating = table.seating.finish_hand(hand)
        table.result_until, table.read_result = step.now + clock.result_pause(room, table, hand), ()
        happened.append(HandFinished(table.hand_number))
    elif (actor := room.actor_at(table)) and actor.bot:
        table.bot_due = step.now + clock.bot_pause(room, table, hand, step.chance.uniform())
    clock.restart(room, table, step.now)


def restart_clocks(step: AnyStep) -> None:
    for table in list(step.room.tables.values()):
        if table.live_hand:
            clock.restart(step.room, step.table(table.number), step.now)


def stop_or_resume_clocks(step: AnyStep) -> None:
    """Each turn keeps the seconds that it had left."""
    for table in list(step.room.tables.values()):
        if table.live_hand and clock.is_running(step.room):
            clock.resume(step.table(table.number), step.now)
        elif table.live_hand:
            clock.stop(step.room, step.table(table.number), step.now)


def refill_banks(step: AnyStep, seconds: int) -> None:
    for member in step.room.guests.values():
        step.update(member, bank=seconds)


def call_off(step: AnyStep, number: int) -> None:
    table = step.table(number)
    step.tables[number].append(HandCalledOff(table.hand_number))
    forget_hand(step.room, table)


def forget_hand(room: Room, table: RoomTable) -> None:
    """One that is in progress. The table still has the stacks that it began with."""
    room.hands_called_off += 1
    table.seating = replace(table.seating, dealt_in=())
    table.hand, table.lineup, table.turn_began = None, (), None
    table.result_until = 0.0


def can_show(room: Room, table: RoomTable, member: Member) -> bool:
    hand: Hand | None = table.hand
    if hand is None or not isinstance(award := hand.history[-1], Awarded):
        return False
    if table.player_in_hand(member) not in award.winners or room.table_of(member) is not table:
        return False
    return not any(isinstance(event, Showed) for event in hand.history)


def show(step: AnyStep, member: Member) -> None:
    table = step.room.table_of(member)
    player = table and table.player_in_hand(member)
    if (
        table is None
        or table.hand is None
        or player is None
        or not can_show(step.room, table, member)
    ):
        raise Refused("cannot_show", "only the winner of a hand that nobody called can show it")
    hand, events = table.hand.show(player)
    table = step.table(table.number)
    step.tables[table.number] += [*events, HandAmended(table.hand_number)]
    until = step.now + clock.SHOWN_BLUFF_SECONDS * PACES[step.room.settings.pace]
    table.hand, table.read_result = hand, ()
    table.result_until = max(table.result_until or 0.0, until)


def still_viewing_result(room: Room, table: RoomTable) -> list[str]:
    """The people for whom the result is still on show."""
    if table.result_until is None:
        return []
    people = [room.members[d.member] for d in table.lineup if d.member not in table.read_result]
    return [m.id for m in people if m.connected and room.table_of(m) is table]


def dismiss_result(step: AnyStep, member: Member) -> None:
    if (table := step.room.table_of(member)) and member.id in still_viewing_result(
        step.room, table
    ):
        table = step.table(table.number)
        table.read_result += (member.id,)
        if not still_viewing_result(step.room, table):
            table.result_until = step.now
