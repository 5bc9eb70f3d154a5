"""What the coach keeps about a person: reading it, exporting it and erasing it."""

import asyncio
import io
import zipfile
from collections.abc import Iterable
from statistics import fmean

import msgspec
from fastapi import Request, Response
from msgspec import UNSET, Struct, UnsetType

from ....coach.drills import THEMES, Theme
from ....records import HandRecord
from ....store.people.guests import Guest
from ....store.people.practice import Progress, ThemeScore, TutorialStage
from ... import limits
from ...background import Steps
from ...services import Services
from ..exports import in_a_file
from ..heavy_work import Background, Download, Pieces
from ..routing import AppServices, Caller, MaybeCaller, new_router, page_url, saved_as
from .common import Done
from .sessions import session_view

router = new_router("/api/coach")

EXPORT_FORMAT = 1


class DrillScore(Struct):
    answered: int
    right: int
    loss_bb: float
    recent_loss_bb: float
    """The mean of the last 20 answers."""


class UploadLimits(Struct):
    upload_bytes: int
    upload_hands: int


class ProgressView(Struct):
    """A stranger may ask for it too."""

    tutorial: TutorialStage
    hints: bool
    mistakes: int
    """Those that are waiting to come back as drills."""
    drills: dict[Theme, DrillScore]
    limits: UploadLimits


class CoachChoices(Struct, forbid_unknown_fields=True):
    tutorial: TutorialStage | UnsetType = UNSET
    hints: bool | UnsetType = UNSET


@router.get("/me")
async def describe_progress(services: AppServices, guest: MaybeCaller) -> ProgressView:
    return await asyncio.to_thread(progress_view, services, guest.id if guest else None)


@router.patch("/me")
async def change_choices(services: AppServices, guest: Caller, body: CoachChoices) -> ProgressView:
    await asyncio.to_thread(services.practice.choose, guest.id, msgspec.to_builtins(body))
    return await asyncio.to_thread(progress_view, services, guest.id)


@router.delete("/me")
async def erase_everything(services: AppServices, guest: Caller, work: Background) -> Done:
    def erase() -> Steps[None]:
        # A transaction each, since on SQLite every table's commit waits for the one in progress.
        for session in services.history.sessions(guest.id, None):
            services.history.forget(guest.id, session.id)
            yield
        services.history.forget(guest.id)

    await work.complete(erase())
    return Done()


@router.get("/export")
async def export_everything(
    services: AppServices, guest: Caller, work: Background, request: Request
) -> Response:
    pieces = _archive(services, guest, page_url(services, request, None))
    return Download(work, pieces, "application/zip", saved_as("history.zip"))


def progress_view(services: Services, guest: str | None) -> ProgressView:
    progress = services.practice.progress(guest) if guest else Progress()
    return ProgressView(
        tutorial=progress.tutorial,
        hints=progress.hints,
        mistakes=services.practice.mistakes_waiting(guest) if guest else 0,
        drills={theme: _drill_score(progress.scores.get(theme, ThemeScore())) for theme in THEMES},
        limits=UploadLimits(limits.UPLOAD_BYTES, limits.UPLOAD_HANDS),
    )


def _drill_score(score: ThemeScore) -> DrillScore:
    return DrillScore(score.answered, score.right, score.loss_bb, fmean(score.recent or [0]))


class _Pipe(io.BytesIO):
    """Unable to seek, so that `zipfile` never goes back to what has been sent."""

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def drain(self) -> bytes:
        written = self.getvalue()
        self.truncate(self.seek(0))
        return written


def _archive(services: Services, guest: Guest, root: str) -> Pieces:
    sessions, data = services.history.sessions(guest.id, None)[::-1], _Pipe()
    files = [f"{session.kind}-{place}.hbj" for place, session in enumerate(sessions, 1)]
    progress = progress_view(services, guest.id)
    index = {
        "format": EXPORT_FORMAT,
        "name": guest.name,
        "tutorial": progress.tutorial,
        "hints": progress.hints,
        "drills": progress.drills,
        "sessions": [
            msgspec.to_builtins(session_view(session)) | {"file": file}
            for session, file in zip(sessions, files, strict=True)
        ],
        "shared": [f"{root}h/{share_id}" for share_id in services.history.share_ids(guest.id)],
    }

    def add(name: str, records: Iterable[tuple[int, HandRecord]]) -> Pieces:
        with archive.open(name, "w") as file:
            for number, record in records:
                file.write(in_a_file(record, number))
                yield data.drain()

    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("progress.json", msgspec.json.format(msgspec.json.encode(index)))
        if mistakes := services.practice.mistakes(guest.id):
            records = (drill.record for drill in mistakes)
            yield from add("mistakes.hbj", enumerate(records, 1))
        for session, name in zip(sessions, files, strict=True):
            yield from add(name, services.history.every_record(guest.id, session.id))
    yield data.drain()
