"""What the coach keeps about a person: reading it, choosing and erasing it."""

import asyncio
from statistics import fmean

import msgspec
from msgspec import UNSET, Struct, UnsetType

from ....coach.drills import THEMES, Theme
from ....store.people.practice import Progress, ThemeScore, TutorialStage
from ....store.rooms.deleting import rooms_entered_by
from ... import limits
from ...background import Steps
from ...services import Services
from ..heavy_work import Background
from ..routing import AppServices, Caller, MaybeCaller, new_router
from .common import Done, People
from .sessions import close_if_deleted, forget_sessions

router = new_router("/api/coach")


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
    people: str
    """How reviews, drills and habits take a rival to play who is not a shipped bot."""
    mistakes: int
    """Those that are waiting to come back as drills."""
    drills: dict[Theme, DrillScore]
    limits: UploadLimits


class CoachChoices(Struct, forbid_unknown_fields=True):
    tutorial: TutorialStage | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    people: People | UnsetType = UNSET


@router.get("/me")
async def describe_progress(services: AppServices, guest: MaybeCaller) -> ProgressView:
    return await asyncio.to_thread(progress_view, services, guest.id if guest else None)


@router.patch("/me")
async def change_choices(services: AppServices, guest: Caller, body: CoachChoices) -> ProgressView:
    await asyncio.to_thread(services.practice.choose, guest.id, msgspec.to_builtins(body))
    return await asyncio.to_thread(progress_view, services, guest.id)


@router.delete("/me")
async def erase_everything(services: AppServices, guest: Caller, work: Background) -> Done:
    def erase() -> Steps[list[str]]:
        rooms = rooms_entered_by(services.database, guest.id)
        sessions = [session.id for session in services.history.sessions(guest.id, None)]
        yield from forget_sessions(services, guest.id, dict.fromkeys([*rooms, *sessions]))
        services.history.forget(guest.id)
        return rooms

    await close_if_deleted(services, await work.complete(erase()))
    return Done()


def progress_view(services: Services, guest: str | None) -> ProgressView:
    progress = services.practice.progress(guest) if guest else Progress()
    return ProgressView(
        tutorial=progress.tutorial,
        hints=progress.hints,
        people=progress.people,
        mistakes=services.practice.mistakes_waiting(guest) if guest else 0,
        drills={theme: _drill_score(progress.scores.get(theme, ThemeScore())) for theme in THEMES},
        limits=UploadLimits(limits.UPLOAD_BYTES, limits.UPLOAD_HANDS),
    )


def _drill_score(score: ThemeScore) -> DrillScore:
    return DrillScore(score.answered, score.right, score.loss_bb, fmean(score.recent or [0]))
