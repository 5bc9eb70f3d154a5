"""A room's whole behaviour: `advance` applies a command, and `deadline` says when to `Tick`."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..engine.hand import Hand
from ..engine.legal import Legal
from ..engine.view import View, anonymous_id, with_ids
from ..model.errors import Refused
from ..protocol import messages as msg
from . import (
    clock,
    club_members,
    hand_loop,
    moderation,
    preconditions,
    presence,
    resending,
    restoring,
    seat_transfer,
)
from . import commands as c
from .cash.machine import CASH
from .cash.settings import CashSettings
from .events import HandFinished
from .kind import Kind
from .state import Member, Room, RoomTable
from .step import AnyStep, Chance, Step
from .texts import MAX_CHAT, clean_text
from .tournament.machine import TOURNAMENT
from .tournament.settings import TournamentSettings

R = TypeVar("R", bound=Room)
AnySettings = CashSettings | TournamentSettings

_AllowedAfterTheEnd = (
    msg.Mute
    | msg.Lock
    | msg.Remove
    | msg.Withdraw
    | msg.Readmit
    | msg.MakeHost
    | c.OfferRematch
    | c.OfferScreenLink
)
_KINDS: dict[type, Kind[Any]] = {CashSettings: CASH, TournamentSettings: TOURNAMENT}


def _kind_of(room: Room) -> Kind[Any]:
    return _KINDS[type(room.settings)]


def open_room(settings: AnySettings, guest: str, name: str, now: float, chance: Chance) -> AnyStep:
    step: AnyStep = Step(_KINDS[type(settings)].open(settings), now, chance)
    step.room.host = presence.enter(step, guest, name).id
    return step


def advance(room: R, guest: str | None, command: c.Command, now: float, chance: Chance) -> Step[R]:
    """Apply one command from that guest, or from the server. A refusal changes nothing."""
    step, kind = Step(room, now, chance), _kind_of(room)
    match command:
        case c.BotActs(table, decision, action):
            hand_loop.act(step, room.tables.get(table), None, decision, action)
        case c.Tick(table):
            _tick(step, kind, table)
        case c.Arrive(name, is_program, node) if guest:
            presence.arrive(step, guest, name, is_program, node)
        case c.Depart() if guest:
            presence.depart(step, guest, command)
        case c.Recover():
            if presence.recover(step, command):
                kind.stop_own_clock(step.room, command.since)
        case c.TakeOverSeat(member, is_sure) if guest:
            seat_transfer.use_link(step, guest, step.member(member), is_sure, kind.vacate)
        case c.AskForSeat(name) if guest:
            seat_transfer.ask(step, guest, name)
        case c.Restored():
            restoring.note_restore(step, command)
        case c.OpenForClub(club):
            club_members.open_for(step, club)
        case c.Admit() if guest:
            club_members.admit(step, guest, command, kind.vacate)
        case c.FollowSchedule():
            if room.status == "lobby":
                kind.follow_schedule(step, command)
        case msg.Message() if command.id is not None or command.expect:
            _from_member_checked(step, kind, guest, command)
        case _:
            _from_member(step, kind, _sender(room, guest), command)
    if clock.is_running(room) != clock.is_running(step.room):
        hand_loop.stop_or_resume_clocks(step)
    for number in _tables_touched(step):
        if number in step.room.tables:
            hand_loop.play_for_the_absent(step, number)
    kind.follow_up(step)
    if step.room.seat_requests:
        seat_transfer.drop_outdated_requests(step)
    return step


def _sender(room: Room, guest: str | None) -> Member:
    if (member := room.member_of(guest)) is None or member.removed:
        raise Refused("not_in_room", "you are not in this room")
    return member


def _from_member_checked(
    step: AnyStep, kind: Kind[Any], guest: str | None, sent: msg.PlayerMessage | msg.HostMessage
) -> None:
    """Skip a message whose `id` has been carried out, and refuse one whose `expect` fails."""
    member = _sender(step.room, guest)
    # The message may be from before their seat was moved.
    senders = filter(None, (member, seat_transfer.lost_seat(step.room, guest)))
    if sent.id is not None and any(resending.is_done(sender, sent) for sender in senders):
        return
    preconditions.check(step.room, kind, member, sent)
    _from_member(step, kind, member, sent)
    # The command may have made them another member.
    if sent.id is not None and (sender := step.room.member_of(guest)):
        resending.note_done(step, sender, sent)


def _from_member(step: AnyStep, kind: Kind[Any], member: Member, command: c.Command) -> None:
    if isinstance(command, c.HostCommand):
        moderation.require_authority(step.room, member, command)
    match command:
        case msg.Act(decision, action):
            hand_loop.act(step, step.room.table_of(member), member, decision, action)
        case msg.Chat(text):
            if member.muted:
                raise Refused("muted", "the host has muted you")
            step.say(clean_text("a chat line", text, MAX_CHAT), member)
        case msg.TakeSeatBack() if member.guest:
            seat_transfer.take_back(step, member.guest, kind.vacate)
        case _ if step.room.status == "ended" and not isinstance(command, _AllowedAfterTheEnd):
            raise Refused("game_over", "the game is over")
        case msg.ShowHand():
            hand_loop.show(step, member)
        case msg.NextHand():
            hand_loop.dismiss_result(step, member)
        case msg.StandIn() if member.is_organiser:
            club_members.take_over(step, member)
        case msg.StandIn():
            presence.stand_in_as_host(step, member)
        case c.OfferSeatLink(absent):
            seat_transfer.offer_link(step, step.member(absent))
        case msg.AnswerSeatRequest(code, is_granted):
            seat_transfer.answer(step, code, is_granted, kind.vacate)
        case _:
            kind.handle(step, member, command)


def _tables_touched(step: AnyStep) -> list[int]:
    """Those that changed, or have a player who did."""
    if not step.members:
        return list(step.tables)
    members = filter(None, map(step.room.members.get, step.members))
    tables = filter(None, map(step.room.table_of, members))
    return sorted({*step.tables, *(table.number for table in tables)})


def timers_to_reset(step: AnyStep) -> Iterable[int | None]:
    """The tables whose `deadline` or `bot_turn` the step may have changed; None is the room."""
    before, room, state_of = step.before, step.room, _kind_of(step.room).dealing_state
    if before.nodes.keys() != room.nodes.keys() or state_of(before) != state_of(room):
        return [None, *(room.tables | step.tables)]
    return [None, *_tables_touched(step)]


def deadline(room: Room, number: int | None, now: float) -> float | None:
    """When that table, or the room itself, next wants a `Tick`. With nobody there, never."""
    if room.is_idle or room.status == "ended":
        return None
    if number is None:
        return _kind_of(room).own_deadline(room, now)
    if (table := room.tables.get(number)) is None:
        return None
    if table.live_hand:
        return clock.turn_expiry(room, table)
    if table.result_until is not None:
        return table.result_until
    return now if _kind_of(room).can_deal(room, table, now) else None


def _tick(step: AnyStep, kind: Kind[Any], number: int | None) -> None:
    due = deadline(step.room, number, step.now)
    if due is None or due > step.now:
        return
    if number is None:
        kind.own_tick(step)
    elif actor := step.room.actor_at(table := step.room.tables[number]):
        hand_loop.time_out(step, table, actor)
        if len(step.room.tables) == 1:  # Every table shares the chat.
            step.say(f"{actor.name} ran out of time and is sitting out.")
    else:
        table = step.table(number)
        table.result_until, table.read_result = None, ()
        kind.between_hands(step, number)


@dataclass(slots=True)
class BotTurn:
    table: int
    decision: str
    kind: str
    due: float
    """Its answer waits until then, however soon it is ready."""
    _hand: Hand
    _room: Room

    @property
    def view(self) -> View:
        return actors_view(self._room, self._hand)

    def view_with_ids(self, game: str = "") -> View:
        """For a bot that may learn its rivals. `game` tells apart the rooms that it plays in."""
        return _with_ids(self.view, self._room.tables[self.table], game)

    @property
    def seat(self) -> int:
        return self._room.tables[self.table].lineup[self._hand.actor or 0].seat

    @property
    def legal(self) -> Legal:
        assert self._hand.legal is not None
        return self._hand.legal


def _with_ids(view: View, table: RoomTable, game: str) -> View:
    return with_ids(view, [anonymous_id(game, dealt.member) for dealt in table.lineup])


def actors_view(room: Room, hand: Hand) -> View:
    """The acting player's view, with a tournament's other stacks once the prizes are near."""
    view, contest = hand.view(hand.actor), room.contest_for(hand)
    return replace(view, contest=contest) if contest else view


def bot_turn(room: Room, number: int | None) -> BotTurn | None:
    if number is None or room.is_idle or (table := room.tables.get(number)) is None:
        return None
    actor, hand, decision = room.actor_at(table), table.hand, table.decision_id
    if actor is None or not actor.bot or hand is None or decision is None:
        return None
    return BotTurn(number, decision, actor.bot, table.bot_due, hand, room)


def finished_hands_for_bots(
    step: AnyStep, kinds: Collection[str], game: str = ""
) -> Iterator[tuple[str, int, View]]:
    """Each hand that the step finished, as each bot of those kinds saw it, with its seat."""
    for number, happened in step.tables.items() if kinds else ():
        table = step.room.tables.get(number)
        if table and table.hand and HandFinished(table.hand_number) in happened:
            for player, dealt in enumerate(table.lineup):
                if (kind := step.room.members[dealt.member].bot) and kind in kinds:
                    yield kind, dealt.seat, _with_ids(table.hand.view(player), table, game)
