"""What the coach keeps about a person: reading it, exporting it and erasing it."""

import asyncio
import io
import json
import zipfile
from collections.abc import Iterable
from statistics import fmean

from fastapi import APIRouter, Request, Response

from ....coach.drills import THEMES
from ....model.errors import SettingsError
from ....records import HandRecord
from ....store.people.guests import Guest
from ....store.people.practice import Progress, Score
from ... import limits
from ...background import Steps
from ...services import Services
from ..exports import in_a_file
from ..routes.background import Background
from ..routes.common import AppServices, Body, Caller, Json, MaybeCaller, page_url, saved_as
from ..streaming import Download, Pieces
from .sessions import session_json

router = APIRouter(prefix="/api/coach")

EXPORT_FORMAT = 1


@router.get("/me")
async def describe_progress(services: AppServices, guest: MaybeCaller) -> Json:
    return await asyncio.to_thread(progress_json, services, guest.id if guest else None)


@router.patch("/me")
async def change_choices(services: AppServices, guest: Caller, body: Body) -> Json:
    is_tutorial = body.get("tutorial", "new") in ("new", "skipped", "done")
    if (
        body.keys() - {"tutorial", "hints"}
        or not is_tutorial
        or type(body.get("hints", True)) is not bool
    ):
        raise SettingsError(
            "bad_setting", "set tutorial to new, skipped or done; or hints on or off"
        )
    await asyncio.to_thread(services.practice.choose, guest.id, body)
    return await asyncio.to_thread(progress_json, services, guest.id)


@router.delete("/me")
async def erase_everything(services: AppServices, guest: Caller, work: Background) -> Json:
    def erase() -> Steps[None]:
        # A transaction each, since on SQLite every table's commit waits for the one in progress.
        for session in services.history.sessions(guest.id, None):
            services.history.forget(guest.id, session.id)
            yield
        services.history.forget(guest.id)

    await work.complete(erase())
    return {}


@router.get("/export")
async def export_everything(
    services: AppServices, guest: Caller, work: Background, request: Request
) -> Response:
    pieces = _archive(services, guest, page_url(services, request, None))
    return Download(work, pieces, "application/zip", saved_as("history.zip"))


def progress_json(services: Services, guest: str | None) -> Json:
    progress = services.practice.progress(guest) if guest else Progress()
    return {
        "tutorial": progress.tutorial,
        "hints": progress.hints,
        "mistakes": services.practice.mistakes_waiting(guest) if guest else 0,
        "drills": {theme: _score_json(progress.scores.get(theme, Score())) for theme in THEMES},
        "limits": {"upload_bytes": limits.UPLOAD_BYTES, "upload_hands": limits.UPLOAD_HANDS},
    }


def _score_json(score: Score) -> Json:
    totals = {"answered": score.answered, "right": score.right, "loss_bb": score.loss_bb}
    return totals | {"recent_loss_bb": fmean(score.recent or [0])}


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
    progress = progress_json(services, guest.id)
    index = {
        "format": EXPORT_FORMAT,
        "name": guest.name,
        **{key: progress[key] for key in ("tutorial", "hints", "drills")},
        "sessions": [session_json(s) | {"file": f} for s, f in zip(sessions, files, strict=True)],
        "shared": [f"{root}h/{share_id}" for share_id in services.history.share_ids(guest.id)],
    }

    def add(name: str, records: Iterable[tuple[int, HandRecord]]) -> Pieces:
        with archive.open(name, "w") as file:
            for number, record in records:
                file.write(in_a_file(record, number))
                yield data.drain()

    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("progress.json", json.dumps(index, indent=2))
        if mistakes := services.practice.mistakes(guest.id):
            records = (drill.record for drill in mistakes)
            yield from add("mistakes.hbj", enumerate(records, 1))
        for session, name in zip(sessions, files, strict=True):
            yield from add(name, services.history.every_record(guest.id, session.id))
    yield data.drain()
