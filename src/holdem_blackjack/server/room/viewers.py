"""Fan-out: who is looking at which table, and sending each their view of what was committed."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from ...model.errors import Refused
from ...protocol.replies import Outage
from ...protocol.views import BotNotice
from ...rooms.events import BreakBegan, LevelBegan, Moved, Placed, RoomEvent
from ...rooms.state import ChatLine, Member, Room, RoomTable
from ...rooms.step import AnyStep
from ...store.db.faults import Fault
from ...store.rooms.store import StoredRoom
from .. import limits
from ..errors import outage_reply
from ..views.state import SharedState, public_state, state_for
from ..ws.outbox import REPLACED, Outbox
from .house_bots import LOADING, HouseBots

# With more viewers than this, news for a whole tournament reaches its other tables after a delay,
# so that several steps share one message to each viewer.
_FEW_VIEWERS = 40
_SECONDS_PER_VIEWER = 0.003


@dataclass(eq=False)
class _Viewer:
    outbox: Outbox
    news_seq: int
    """The `seq` up to which they have had the room's news."""
    table: int | None = None
    outage: Outage | None = None
    """What they were last told of an outage, until the next state."""


class Viewers:
    def __init__(
        self, committed: Callable[[], StoredRoom], now: Callable[[], float], bots: HouseBots
    ) -> None:
        self._committed, self._now, self._bots = committed, now, bots
        self._awaits_bots = False
        self.version = committed().seq
        """The last `seq` that was news to the whole room."""
        self._viewers: dict[Outbox, _Viewer] = {}
        self._by_guest: dict[str, list[_Viewer]] = {}
        self._by_table: defaultdict[int | None, set[_Viewer]] = defaultdict(set)
        self._news: list[tuple[int, RoomEvent]] = []
        self._delayed_send: asyncio.TimerHandle | None = None

    def __len__(self) -> int:
        return len(self._viewers)

    @property
    def guests(self) -> list[str]:
        return list(self._by_guest)

    def outboxes_of(self, guest: str) -> list[Outbox]:
        return [viewer.outbox for viewer in self._by_guest.get(guest, ())]

    def add(self, outbox: Outbox) -> None:
        if len(own := self.outboxes_of(outbox.guest.id)) >= limits.SOCKETS_PER_PERSON:
            own[0].close(REPLACED)
            self.remove(own[0])
        viewer = self._viewers[outbox] = _Viewer(outbox, self._committed().seq)
        self._by_guest.setdefault(outbox.guest.id, []).append(viewer)

    def remove(self, outbox: Outbox) -> None:
        if viewer := self._viewers.pop(outbox, None):
            self._by_table[viewer.table].discard(viewer)
            self._by_guest[outbox.guest.id].remove(viewer)
            if not self._by_guest[outbox.guest.id]:
                del self._by_guest[outbox.guest.id]

    def greet(self, outbox: Outbox) -> None:
        if viewer := self._viewers.get(outbox):
            self._send([viewer])

    def watch(self, outbox: Outbox, table: int) -> None:
        if table not in self._committed().room.tables:
            raise Refused("no_such_table", "there is no such table now")
        if viewer := self._viewers.get(outbox):
            self._move(viewer, table)
            self._send([viewer])

    def resend_to_all(self) -> None:
        """After the room has been loaded again, with some of its steps missed."""
        self.version = self._committed().seq
        self._news.clear()
        self._send(self._viewers.values())

    def announce_outage(self, fault: Fault | None = None) -> None:
        outage = outage_reply(fault)
        for viewer in self._viewers.values():
            if viewer.outage != outage:
                viewer.outage = outage
                viewer.outbox.put(outage)

    def end_outage(self) -> None:
        self._send([viewer for viewer in self._viewers.values() if viewer.outage])

    def close(self, code: int) -> None:
        for outbox in self._viewers:
            outbox.close(code)

    def broadcast(self, step: AnyStep, sender: str | None) -> None:
        """Only to the viewers whom the step concerns, so that a large field costs no more."""
        room, seq = step.room, self._committed().seq
        if is_news := _is_news(step):
            self.version = seq
            public = (e for e in step.events if isinstance(e, ChatLine | LevelBegan | BreakBegan))
            self._news += [(seq, event) for event in public]
        if not room.IS_MULTI_TABLE or (is_news and len(self) <= _FEW_VIEWERS):
            self._send(self._viewers.values(), step)
            self._news.clear()
            return
        members = [*step.members, *room.entrants(step.entries)]
        guests = {sender, *(room.members[m].guest for m in members if m in room.members)}
        viewers = {viewer for guest in guests for viewer in self._by_guest.get(guest or "", ())}
        self._send(viewers.union(*(self._by_table[table] for table in step.tables)), step)
        if is_news and self._delayed_send is None:
            loop, delay = asyncio.get_running_loop(), _SECONDS_PER_VIEWER * len(self)
            self._delayed_send = loop.call_later(delay, self._send_delayed_news)

    def _send_delayed_news(self) -> None:
        self._delayed_send = None
        self._send([viewer for viewer in self._viewers.values() if viewer.news_seq < self.version])
        self._news.clear()

    def _send(self, viewers: Iterable[_Viewer], step: AnyStep | None = None) -> None:
        room, seq, now = self._committed().room, self._committed().seq, self._now()
        public: dict[int | None, SharedState] = {}
        personal: dict[str, list[RoomEvent]] = defaultdict(list)
        for event in step.events if step else ():
            if isinstance(event, Moved | Placed):
                personal[event.member].append(event)
        for viewer in viewers:
            if (member := room.member_of(viewer.outbox.guest.id)) is None:
                continue
            table = _table_shown(room, member, viewer.table)
            if (number := table.number if table else None) != viewer.table:
                self._move(viewer, number)
            if number not in public:
                happened = step.tables.get(number, ()) if step and number else ()
                public[number] = public_state(
                    room, table, happened, seq, self.version, now, self._notice_for
                )
            news = personal.get(member.id, [])
            if self._news:
                news = [event for at_seq, event in self._news if at_seq > viewer.news_seq] + news
            viewer.outbox.put(state_for(public[number], member, news, viewer.outbox.wants_record))
            viewer.news_seq, viewer.outage = seq, None

    def _notice_for(self, bot: str) -> BotNotice | None:
        notice = self._bots.notice_for(bot)
        if notice is LOADING and not self._awaits_bots:
            self._awaits_bots = True
            self._bots.when_loaded(self._take_down_notices)
        return notice

    def _take_down_notices(self) -> None:
        # A state would tell the others that their outage is over.
        self._send([viewer for viewer in self._viewers.values() if not viewer.outage])

    def _move(self, viewer: _Viewer, table: int | None) -> None:
        self._by_table[viewer.table].discard(viewer)
        self._by_table[table].add(viewer)
        viewer.table = table


def _table_shown(room: Room, member: Member, current: int | None) -> RoomTable | None:
    own = room.table_of(member)
    if own and (own.number == current or own.seated(member.id)):
        return own
    return room.tables.get(current or 0) or own or next(iter(room.tables.values()), None)


def _is_news(step: AnyStep) -> bool:
    """Whether anything that is seen from other tables, or in the lobby, has changed."""
    before, room = step.before, step.room
    if step.events or step.entries or room.has_new_standings(before):
        return True
    changed = ((before.members.get(key), room.members.get(key)) for key in step.members)
    return any(
        not (old and new and replace(old, bank=new.bank, receipts=new.receipts) == new)
        for old, new in changed
    )
