"""What the coach keeps about a person: reading it, exporting it and erasing it."""

import asyncio
import io
import json
import zipfile
from collections.abc import Iterable
from statistics import fmean

from fastapi import APIRouter, Request, Response

from ...coach.drills import THEMES
from ...model.errors import SettingsError
from ...records import HandRecord
from ...store.guests import Guest
from ...store.practice import Progress, Score
from .. import limits
from ..background import Steps
from ..downloads import in_a_file
from ..routes.background import Background
from ..routes.common import Body, Caller, Json, MaybeCaller, TheSite, page_url, saved_as
from ..site import Site
from ..streaming import Download, Pieces
from .sessions import session_json

router = APIRouter(prefix="/api/coach")

EXPORT_FORMAT = 1


@router.get("/me")
async def describe_progress(site: TheSite, guest: MaybeCaller) -> Json:
    return await asyncio.to_thread(progress_json, site, guest.id if guest else None)


@router.patch("/me")
async def change_choices(site: TheSite, guest: Caller, body: Body) -> Json:
    is_tutorial = body.get("tutorial", "new") in ("new", "skipped", "done")
    if (
        body.keys() - {"tutorial", "hints"}
        or not is_tutorial
        or type(body.get("hints", True)) is not bool
    ):
        raise SettingsError(
            "bad_setting", "set tutorial to new, skipped or done; or hints on or off"
        )
    await asyncio.to_thread(site.practice.choose, guest.id, body)
    return await asyncio.to_thread(progress_json, site, guest.id)


@router.delete("/me")
async def erase_everything(site: TheSite, guest: Caller, work: Background) -> Json:
    def erase() -> Steps[None]:
        # A transaction each, since on SQLite every table's commit waits for the one in progress.
        for session in site.history.sessions(guest.id, None):
            site.history.forget(guest.id, session.id)
            yield
        site.history.forget(guest.id)

    await work.complete(erase())
    return {}


@router.get("/export")
async def export_everything(
    site: TheSite, guest: Caller, work: Background, request: Request
) -> Response:
    pieces = _archive(site, guest, page_url(site, request, None))
    return Download(work, pieces, "application/zip", saved_as("history.zip"))


def progress_json(site: Site, guest: str | None) -> Json:
    progress = site.practice.progress(guest) if guest else Progress()
    return {
        "tutorial": progress.tutorial,
        "hints": progress.hints,
        "mistakes": site.practice.mistakes_waiting(guest) if guest else 0,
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


def _archive(site: Site, guest: Guest, root: str) -> Pieces:
    sessions, data = site.history.sessions(guest.id, None)[::-1], _Pipe()
    files = [f"{session.kind}-{place}.hbj" for place, session in enumerate(sessions, 1)]
    progress = progress_json(site, guest.id)
    index = {
        "format": EXPORT_FORMAT,
        "name": guest.name,
        **{key: progress[key] for key in ("tutorial", "hints", "drills")},
        "sessions": [session_json(s) | {"file": f} for s, f in zip(sessions, files, strict=True)],
        "shared": [f"{root}h/{share_id}" for share_id in site.history.share_ids(guest.id)],
    }

    def add(name: str, records: Iterable[tuple[int, HandRecord]]) -> Pieces:
        with archive.open(name, "w") as file:
            for number, record in records:
                file.write(in_a_file(record, number))
                yield data.drain()

    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("progress.json", json.dumps(index, indent=2))
        if mistakes := site.practice.mistakes(guest.id):
            records = (drill.record for drill in mistakes)
            yield from add("mistakes.hbj", enumerate(records, 1))
        for session, name in zip(sessions, files, strict=True):
            yield from add(name, site.history.every_record(guest.id, session.id))
    yield data.drain()
