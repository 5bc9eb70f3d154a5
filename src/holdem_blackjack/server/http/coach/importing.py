"""Adding an upload to a person's history: its new hands as sessions, and its mistakes as drills."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace

import msgspec
from fastapi import Request
from msgspec import Struct

from ....coach.heroes import known_players
from ....model.errors import NotationError
from ....records import HandRecord, dumps
from ....records.record import origin_of
from ....store.people.guests import Guest
from ....store.people.practice import Drill
from ... import limits
from ...background import Steps, in_steps
from ...errors import too_fast
from ...services import EVERYONE, Services
from ..guards import address_of
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .archives import Archive, is_zip
from .copies import HeldHands
from .mistakes import drills_in, restored_id
from .sessions import SessionDetail, session_detail
from .uploads import HandFile, first_few, place_of, read_upload

router = new_router("/api/coach")

_HANDS_PER_COMMIT = 1000


class Imported(Struct):
    """What an upload has added, where no one session can show that."""

    sessions: int
    hands: int
    copies: int
    """Hands that were left out, because you have them already."""
    mistakes: int
    problems: list[str]


class UploadedSession(SessionDetail):
    """If no hand was new, it is the session that has most of them."""

    added: int
    copies: int


@router.post("/uploads")
async def upload_hands(
    services: AppServices, guest: Caller, work: Background, request: Request, name: str = ""
) -> UploadedSession | Imported:
    def charge(before: int, after: int) -> None:
        cost = after // limits.BYTES_PER_UPLOAD - before // limits.BYTES_PER_UPLOAD
        if cost > 0 and not services.new_uploads.spend(address_of(request), cost):
            raise too_fast("uploads from your address")

    charge(-1, 0)
    blocks, size = [], 0
    async for block in request.stream():
        if size + len(block) > limits.UPLOAD_BYTES:
            megabytes = limits.UPLOAD_BYTES >> 20
            reason = f"an upload may be at most {megabytes} MB; unzip or split it"
            raise NotationError("too_large", reason)
        charge(size, size := size + len(block))
        blocks.append(block)
    data = b"".join(blocks)
    blocks.clear()
    if archive := await work.run(Archive, data) if is_zip(data) else None:
        charge(size, size := archive.size)

    def lock(owner: str) -> AbstractAsyncContextManager[None]:
        return services.upload_locks.setdefault(owner, asyncio.Lock())

    # A guest's go in turn, or two copies could both seem new. Large ones do, to spare memory.
    async with lock(guest.id), lock(EVERYONE) if size > limits.BYTES_PER_UPLOAD else nullcontext():
        # A long one may outlast its connection, and must not be left half stored.
        return await work.complete(_import(services, guest, archive or data, name))


def _import(
    services: Services, guest: Guest, sent: Archive | bytes, name: str
) -> Steps[UploadedSession | Imported]:
    if isinstance(sent, Archive):
        files, problems = yield from sent.read(guest.name)
    else:
        files, problems = [(yield from read_upload(sent, name, guest.name))], []
    of_hands, drills = [], []
    for file in files:
        if found := (yield from drills_in(file)):
            drills += found
            problems += file.upload.problems
        else:
            of_hands.append(file)
    adding = _Import(services, guest.id, drills)
    yield from adding.add_hands(of_hands)
    mistakes = yield from adding.add_mistakes()
    hands, copies = adding.added.total(), adding.copies.total()
    problems += adding.problems
    if isinstance(sent, Archive) or drills or problems:
        return Imported(len(adding.added), hands, copies, mistakes, first_few(problems))
    [(session, _)] = (adding.added or adding.copies).most_common(1)
    detail = yield from session_detail(services, guest.id, session)
    return UploadedSession(**msgspec.structs.asdict(detail), added=hands, copies=copies)


class _Import:
    def __init__(self, services: Services, guest: str, drills: Sequence[Drill]) -> None:
        self.added: Counter[str] = Counter()
        self.copies: Counter[str] = Counter()
        """Both count hands by the session that has them."""
        self.problems: list[str] = []
        """Of the files that added no session to show them in."""
        self._services, self._guest, self._drills = services, guest, drills
        self._held = HeldHands()
        self._drills_by_stacks: dict[tuple[int, ...], list[Drill]] = defaultdict(list)
        for drill in drills:
            self._drills_by_stacks[drill.record.starting_stacks].append(drill)
        self._drill_sessions: dict[str, str] = {}

    def add_hands(self, files: Sequence[HandFile]) -> Steps[None]:
        stacks = set(self._drills_by_stacks)
        for file in files:
            stacks.update(record.starting_stacks for record in file.records.values())
            yield
        yield from self._note_what_is_held(stacks)
        for place, file in enumerate(files):
            if new := (yield from self._new_hands(file, f"file {place}")):
                yield from self._store(file, new)
            else:
                self.problems += file.upload.problems

    def _note_what_is_held(self, stacks: set[tuple[int, ...]]) -> Steps[None]:
        history = self._services.history
        for session in history.sessions(self._guest, None):
            for page in history.starting_with(self._guest, session.id, stacks):
                for hand in page:
                    # An upload's player can be changed, so it holds the hand for each of them.
                    for player in known_players(hand.record):
                        self._held.first_held_in(hand.record, player, session.id, hand.number)
                    self._find_drills_from([hand.record], session.id)
                    yield
                yield

    def _new_hands(self, file: HandFile, source: str) -> Steps[list[tuple[int, int | None]]]:
        """The number of each, and the chosen player's place in it."""
        new = []
        for number, record in file.records.items():
            player = place_of(record, file.upload.player)
            viewer = known_players(record)[0] if player is None else player
            if held := self._held.first_held_in(record, viewer, source, origin_of(record).hand):
                self.copies[held] += 1
            else:
                new.append((number, player))
            yield
        return new

    def _store(self, file: HandFile, new: list[tuple[int, int | None]]) -> Steps[None]:
        history, now, session = self._services.history, self._services.node.now(), ""
        at = min(file.played_at or now, now)
        for start in range(0, len(new), _HANDS_PER_COMMIT):
            part = new[start : start + _HANDS_PER_COMMIT]
            written = ((number, (dumps(file.records[number]), player)) for number, player in part)
            hands = dict((yield from in_steps(written)))
            upload = replace(file.upload, hands=start + len(hands))
            if session:
                history.extend_upload(self._guest, session, upload, hands, at)
            else:
                session = history.add_upload(self._guest, upload, hands, at)
            self.added[session] += len(hands)
            self._find_drills_from((file.records[number] for number in hands), session)

    def _find_drills_from(self, records: Iterable[HandRecord], session: str) -> None:
        """So that deleting the session deletes them, as it would have before the export."""
        for record in records:
            for drill in self._drills_by_stacks.get(record.starting_stacks, ()):
                if record.actions[: len(drill.record.actions)] == drill.record.actions:
                    self._drill_sessions.setdefault(drill.id, session)

    def add_mistakes(self) -> Steps[int]:
        """Returns how many were not waiting already."""
        practice = self._services.practice
        known = practice.mistakes(self._guest) if self._drills else []
        waiting = {restored_id(drill.record) for drill in known}
        new: dict[str, dict[str, Drill]] = defaultdict(dict)
        for drill in self._drills:
            if drill.id not in waiting:
                new[self._drill_sessions.get(drill.id, "")][drill.id] = drill
        for session, drills in new.items():
            yield
            practice.add_mistakes(self._guest, session, drills.values())
        return sum(map(len, new.values()))
