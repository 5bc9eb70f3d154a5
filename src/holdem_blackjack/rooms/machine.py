"""A room's whole behaviour: `advance` applies a command, and `deadline` says when to `Tick`."""

from dataclasses import dataclass

from ..engine.table import Table
from ..engine.view import View
from ..model.errors import Refused
from . import between_hands, clock, hand_loop, hosting, presence, seating
from . import commands as c
from .events import RoomEvent
from .settings import Settings
from .state import Member, Room
from .step import Chance, Step
from .texts import MAX_CHAT, clean_text

Outcome = tuple[Room, list[RoomEvent]]


def open_room(settings: Settings, guest: str, name: str, now: float, chance: Chance) -> Outcome:
    step = Step(Room(settings=settings, table=Table(), host="", members={}), now, chance)
    seating.refit_table(step.room, settings)
    step.room.host = presence.enter(step, guest, name).id
    return step.room, step.events


def advance(
    room: Room, guest: str | None, command: c.Command, now: float, chance: Chance
) -> Outcome:
    """Apply one command from that guest, or from the server. A refusal changes nothing."""
    step = Step(room.copy(), now, chance)
    match command:
        case c.Tick():
            _tick(step)
        case c.BotActs(decision, action):
            hand_loop.act(step, None, decision, action)
        case c.Arrive(name) if guest:
            presence.arrive(step, guest, name)
        case c.Depart() if guest:
            presence.depart(step, guest)
        case c.TakeOverSeat(member) if guest:
            presence.take_over_seat(step, guest, member)
        case _:
            _from_member(step, room.member_of(guest), command)
    hand_loop.play_for_the_absent(step)
    return step.room, step.events


def _from_member(step: Step, member: Member | None, command: c.Command) -> None:
    if member is None or member.removed:
        raise Refused("not_in_room", "you are not in this room")
    if isinstance(command, c.Chat):
        if member.muted:
            raise Refused("muted", "the host has muted you")
        step.say(clean_text("a chat line", command.text, MAX_CHAT), member)
        return
    is_hosts = isinstance(command, c.HostMessage | c.OfferSeatLink)
    if is_hosts and member.id != step.room.host:
        raise Refused("not_host", "only the host can do that")
    if step.room.status == "ended" and not isinstance(command, c.Act | c.Mute | c.Lock | c.Manage):
        raise Refused("game_over", "the game is over")
    match command:
        case c.Act(decision, action):
            hand_loop.act(step, member, decision, action)
        case c.Sit(seat, chips):
            seating.sit(step, member, seat, chips)
        case c.AddChips(chips):
            seating.add_chips(step, member, chips)
        case c.Request(request):
            _REQUESTS[request](step, member)
        case _ if isinstance(command, c.HostMessage | c.OfferSeatLink):
            hosting.handle(step, command)


_REQUESTS = {
    "sit_out": seating.sit_out,
    "sit_in": seating.sit_in,
    "leave": seating.leave,
    "show": hand_loop.show,
    "next": hand_loop.read_result,
    "stand_in": presence.stand_in_as_host,
}


def deadline(room: Room, now: float) -> float | None:
    """When the room next wants a `Tick`. With nobody there, never."""
    if room.is_resting:
        return None
    if room.live_hand:
        return clock.turn_expiry(room)
    if room.result_until is not None:
        return room.result_until
    return None if between_hands.why_no_deal(room, now) else now


def _tick(step: Step) -> None:
    room = step.room
    due = deadline(room, step.now)
    if due is None or due > step.now:
        return
    if actor := room.actor:
        hand_loop.time_out(step, actor)
        return
    between_hands.settle(step)
    if not between_hands.why_no_deal(room, step.now):
        room.table = between_hands.table_to_deal(room, step.now)
        hand_loop.deal(step)


@dataclass(frozen=True)
class BotTurn:
    decision: str
    kind: str
    view: View
    due: float
    """Its answer waits until then, however soon it is ready."""


def bot_turn(room: Room) -> BotTurn | None:
    actor, hand, decision = room.actor, room.hand, room.decision_id
    if actor is None or not actor.bot or hand is None or decision is None or room.is_resting:
        return None
    return BotTurn(decision, actor.bot, hand.view(hand.actor), room.bot_due)
