"""Adding an upload to a person's history: its new hands as sessions, and its mistakes as drills."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace

import msgspec
from fastapi import Request
from msgspec import Struct

from ....coach.heroes import known_players
from ....coach.stats.copies import SeenHands, hand_key
from ....model.errors import NotationError
from ....records.errors import Origin
from ....records.record import origin_of
from ....store.people.guests import Guest
from ....store.people.history import UploadedHands
from ... import limits
from ...background import Steps
from ...errors import too_fast
from ...services import EVERYONE, Services
from ..guards import address_of
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .archives import Archive, is_zip
from .mistakes import RestoredMistakes, drills_in
from .sessions import SessionDetail, session_detail
from .uploads import HandFile, UploadSize, first_few, place_of, read_upload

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
    """Everything is read before anything is stored, so that a refusal changes nothing."""
    if isinstance(sent, Archive):
        files, problems = yield from sent.read(guest.name)
    else:
        files, problems = [(yield from read_upload(sent, name, guest.name, UploadSize()))], []
    of_hands, drills = [], []
    for file in files:
        if found := (yield from drills_in(file)):
            drills += found
            problems += file.upload.problems
        else:
            of_hands.append(file)
    restored = RestoredMistakes(drills)
    adding = _Import(services, guest.id, restored)
    yield from adding.add_hands(of_hands)
    mistakes = yield from restored.store(services.practice, guest.id, adding.sessions)
    hands, copies = adding.added.total(), adding.copies.total()
    problems += adding.problems
    if isinstance(sent, Archive) or drills or problems:
        return Imported(len(adding.added), hands, copies, mistakes, first_few(problems))
    [(source, _)] = (adding.added or adding.copies).most_common(1)
    detail = yield from session_detail(services, guest.id, adding.sessions[source])
    return UploadedSession(**msgspec.structs.asdict(detail), added=hands, copies=copies)


class _Import:
    """A source is a session that the guest had, or a file of this upload."""

    def __init__(self, services: Services, guest: str, mistakes: RestoredMistakes) -> None:
        self.sessions: dict[str, str] = {}
        self.added: Counter[str] = Counter()
        self.copies: Counter[str] = Counter()
        """All three are by source. A copy counts toward the one that had the hand first."""
        self.problems: list[str] = []
        """Of the files that added no session to show them in."""
        self._services, self._guest, self._mistakes = services, guest, mistakes
        self._seen = SeenHands(by_seat=True)

    def add_hands(self, files: Sequence[HandFile]) -> Steps[None]:
        yield from self._note_what_is_held(files)
        sources = {f"file {place}": file for place, file in enumerate(files)}
        games = {source for source, file in sources.items() if file.upload.kind != "upload"}
        for source, file in sources.items():
            yield from self._add_file(file, source, games)
            if source not in self.sessions:
                self.problems += file.upload.problems

    def _note_what_is_held(self, files: Sequence[HandFile]) -> Steps[None]:
        history, stacks, keys = self._services.history, set(self._mistakes.stacks), set()
        for file in files:
            for _, record, _ in file.hands():
                stacks.add(record.starting_stacks)
                keys.add(hand_key(record))
                yield
        for session in history.sessions(self._guest, None):
            self.sessions[session.id] = session.id
            for page in history.starting_with(self._guest, session.id, stacks):
                for hand in page:
                    if hand_key(hand.record) in keys:
                        self._seen.add(hand.record, Origin(session.id, hand.number))
                    self._mistakes.look_in(hand.record, session.id)
                    yield
                yield

    def _add_file(self, file: HandFile, source: str, games: set[str]) -> Steps[None]:
        part: dict[int, tuple[str, int | None]] = {}
        for number, record, text in file.hands():
            player = place_of(record, file.upload.player)
            viewer = known_players(record)[0] if player is None else player
            first = self._seen.first_copy(record, viewer, Origin(source, origin_of(record).hand))
            # Two games of one export may begin with hands that are alike in every way.
            if first and not (source in games and first.source in games):
                self.copies[first.source] += 1
            else:
                part[number] = text, player
                self._mistakes.look_in(record, source)
            if len(part) == _HANDS_PER_COMMIT:
                self._store(file, source, part)
                part = {}
            yield
        if part:
            self._store(file, source, part)

    def _store(self, file: HandFile, source: str, hands: UploadedHands) -> None:
        history, now = self._services.history, self._services.node.now()
        at = min(file.played_at or now, now)
        self.added[source] += len(hands)
        upload = replace(file.upload, hands=self.added[source])
        if session := self.sessions.get(source):
            history.extend_upload(self._guest, session, upload, hands, at)
        else:
            self.sessions[source] = history.add_upload(self._guest, upload, hands, at)
