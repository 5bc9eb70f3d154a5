"""The zip file of all that the coach keeps about a person: writing it, and reading it back."""

import io
import zipfile
import zlib
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath
from typing import Annotated

import msgspec
from fastapi import Request, Response
from msgspec import Meta, Struct

from ....model.errors import GameError, NotationError
from ....model.text import as_sentence, printable, quoted
from ....records.keys import checked_format
from ....store.clubs.exporting import own_records
from ....store.people.guests import Guest
from ....store.people.history import SessionKind
from ... import limits
from ...background import Steps, in_steps
from ...services import Services
from ..exports import in_a_file
from ..heavy_work import Background, Download, Pieces
from ..routing import AppServices, Caller, new_router, page_url, saved_as
from .mistakes import MISTAKES_FILE, as_exported
from .progress import progress_view
from .sessions import session_view
from .shares import share_url
from .uploads import HandFile, UploadSize, read_upload

router = new_router("/api/coach")

EXPORT_FORMAT = 2

_INDEX = "progress.json"
_LEVEL = 1
"""Deflate's quickest, which shrinks nothing by more than about 230 to 1."""
_BLOCK_BYTES = 2**20
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


@router.get("/export")
async def export_everything(
    services: AppServices, guest: Caller, work: Background, request: Request
) -> Response:
    pieces = _archive(services, guest, page_url(services, request, None))
    return Download(work, pieces, "application/zip", saved_as("history.zip"))


class _Pipe(io.BytesIO):
    """Unable to seek, so that `zipfile` never goes back to what has been sent."""

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def drain(self) -> bytes:
        written = self.getvalue()
        self.truncate(self.seek(0))
        return written


def _archive(services: Services, guest: Guest, root: str) -> Pieces:
    data, places, listed = _Pipe(), count(1), []

    def add(names: Iterator[str], hands: Iterable[bytes]) -> Generator[bytes, None, dict[str, int]]:
        """In as many files as it takes for each to fit an upload. Returns how many each has."""
        files, rest = {}, iter(hands)
        hand = next(rest, None)
        while hand:
            size, written = 0, 0
            with archive.open(name := next(names), "w") as file:
                while hand and (not size or size + len(hand) <= limits.UPLOAD_BYTES):
                    size, written = size + file.write(hand), written + 1
                    yield data.drain()
                    hand = next(rest, None)
            files[name] = written
        return files

    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=_LEVEL) as archive:
        mistakes = enumerate(map(as_exported, services.practice.mistakes(guest.id)), 1)
        names = (MISTAKES_FILE if n == 1 else f"mistakes-{n}.hbj" for n in count(1))
        yield from add(names, (in_a_file(record, number) for number, record in mistakes))
        for session in services.history.sessions(guest.id, None)[::-1]:
            records = services.history.every_record(guest.id, session.id)
            names = (f"{session.kind}-{place}.hbj" for place in places)
            files = yield from add(names, (in_a_file(record, number) for number, record in records))
            about = msgspec.to_builtins(session_view(session))
            about["player"] = session.upload and session.upload.player
            for name, hands in files.items():
                listed.append(about | {"file": name} | ({"hands": hands} if len(files) > 1 else {}))
        clubs = []
        for club in own_records(services.database, guest.id):
            clubs.append(club)
            yield b""
        progress = progress_view(services, guest.id)
        index = {
            "format": EXPORT_FORMAT,
            "name": guest.name,
            "tutorial": progress.tutorial,
            "hints": progress.hints,
            "drills": progress.drills,
            "sessions": listed,
            "shared": [share_url(root, each) for each in services.history.share_ids(guest.id)],
            "clubs": clubs,
        }
        archive.writestr(_INDEX, msgspec.json.format(msgspec.json.encode(index)))
    yield data.drain()


class _Version(Struct):
    format: int


class _ListedFile(Struct):
    file: str
    name: str
    kind: SessionKind
    updated_at: Annotated[float, Meta(ge=0)] | None = None
    player: str | None = None
    """Format 1 lacks it."""


class _Index(Struct):
    name: str
    sessions: list[_ListedFile]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    """An export, or any other zip of `.hbj` files. Opening one unpacks nothing."""

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > limits.ZIPPED_FILES:  # Each file's entry begins so.
            raise _too_large(f"hold at most {limits.ZIPPED_FILES:,} files")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _UNREADABLE:
            raise _damaged() from None
        # One that was unpacked and zipped again has a folder, and on a Mac hidden files too.
        shown = [entry for entry in self._zip.infolist() if not _name(entry).startswith(".")]
        self._files = [entry for entry in shown if _name(entry).lower().endswith(".hbj")]
        if not self._files:
            raise NotationError("no_hands", "this zip file has no .hbj files in it")
        self._index = next((entry for entry in shown if _name(entry) == _INDEX), None)
        sizes = [entry.file_size for entry in (*self._files, self._index) if entry]
        self.size = sum(sizes)
        if max(sizes) > limits.UPLOAD_BYTES:
            raise _too_large(f"hold no file over {limits.UPLOAD_BYTES >> 20} MB")
        if self.size > limits.UNZIPPED_BYTES:
            raise _too_large(f"unpack to at most {limits.UNZIPPED_BYTES >> 20} MB")
        if self.size > limits.ZIP_RATIO * len(data):
            raise _too_large(f"unpack to at most {limits.ZIP_RATIO} times its size")

    def read(self, uploader: str) -> Steps[tuple[list[HandFile], list[str]]]:
        """Also gives a sentence on each file that has no hand to use."""
        index = _Index(uploader, [])
        if self._index:
            index = _read_index((yield from self._unpack(self._index)))
        listed = {session.file: session for session in index.sessions}
        files, problems, size = [], [], UploadSize()
        for entry in self._files:
            data, name = (yield from self._unpack(entry)), _name(entry)
            about = listed.get(name) or _ListedFile(name, name, "upload")
            try:
                file = yield from read_upload(data, about.name, about.player or index.name, size)
            except GameError as error:
                if error.code == "too_large":
                    raise
                problems.append(f"{printable(name[:60])}: {as_sentence(error.message)}")
                continue
            upload = replace(file.upload, kind=about.kind)
            files.append(replace(file, upload=upload, played_at=about.updated_at))
        if not files:
            raise NotationError("no_hands", problems[0])
        return files, problems

    def _unpack(self, entry: zipfile.ZipInfo) -> Steps[bytes]:
        """Only for these two methods, and in blocks, does `zipfile` stop at the declared size."""
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            reason = (
                f"{quoted(_name(entry))} is packed in an unusual way; unzip it, and upload that"
            )
            raise NotationError("not_text", reason)
        try:
            with self._zip.open(entry) as file:
                return b"".join((yield from in_steps(iter(lambda: file.read(_BLOCK_BYTES), b""))))
        except _UNREADABLE:
            raise _damaged() from None


def _name(entry: zipfile.ZipInfo) -> str:
    return PurePosixPath(entry.filename.replace("\\", "/")).name


def _read_index(data: bytes) -> _Index:
    try:
        checked_format("export", msgspec.json.decode(data, type=_Version).format, EXPORT_FORMAT)
        return msgspec.json.decode(data, type=_Index)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        reason = f"its {_INDEX} is not an export's; unzip it, and upload the .hbj files"
        raise NotationError("not_records", reason) from None


def _too_large(limit: str) -> NotationError:
    return NotationError("too_large", f"a zip file may {limit}; upload its files one at a time")


def _damaged() -> NotationError:
    return NotationError("not_text", "this zip file is damaged, cut short or has a password")
