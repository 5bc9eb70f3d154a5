"""Setting drills, and marking them."""

import random
from typing import Annotated, Literal, cast

import msgspec
from msgspec import Struct

from ....coach.drills import THEMES, Theme, new_drill
from ....coach.reviewing import answer_to
from ....model.actions import Action
from ....model.errors import Refused
from ....model.rules import MAX_PLAYERS, MIN_PLAYERS
from ....records import replay
from ....records.names import names_in
from ....store.people.practice import Drill
from ...views.replays import Replay, replay_view
from ...views.verdicts import VerdictView, verdict_view
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .common import expert_loaded, is_id
from .progress import ProgressView, progress_view

router = new_router("/api/coach")

_SHARE_OF_REPEATS = 1 / 3


class NewDrill(Struct):
    theme: Theme | Literal["mixed", "mistakes"] = "mixed"
    """With none left to practise, "mistakes" fails with the code `no_mistakes`."""
    seats: Annotated[int, msgspec.Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 2


class DrillView(Struct):
    id: str
    theme: Theme
    source: Literal["new", "own", "missed"]
    """An "own" drill is a mistake from one of your hands; a "missed" one you got wrong before."""
    replay: Replay
    """Its last frame has the decision."""


class DrillAnswer(Struct):
    """Only the first answer counts."""

    action: str


class DrillResult(Struct):
    verdict: VerdictView
    progress: ProgressView


@router.post("/drills")
async def set_drill(
    services: AppServices, guest: Caller, work: Background, body: NewDrill
) -> DrillView:
    choice, now = body.theme, services.node.now()
    rng = random.Random(services.deps.chance.uniform())
    theme, drill = next((known for known in THEMES if known == choice), None), None
    if choice == "mistakes" or rng.random() < _SHARE_OF_REPEATS:
        only_due = choice != "mistakes"
        drill = await work.run(services.practice.ask_again, guest.id, theme, only_due, now)
    if drill is None and choice == "mistakes":
        raise Refused("no_mistakes", "you have no mistakes left to practise")
    if drill is None:
        theme = theme or rng.choice(THEMES)
        await expert_loaded(services, work)
        record = await work.run_steps(new_drill(theme, body.seats, rng))
        drill = await work.run(services.practice.ask_new, guest.id, theme, record, now)
    return await work.run(_drill_view, drill)


@router.post("/drills/{drill_id}")
async def mark_drill(
    services: AppServices, guest: Caller, work: Background, drill_id: str, body: DrillAnswer
) -> DrillResult:
    find = services.practice.drill
    if not (is_id(drill_id) and (drill := await work.run(find, guest.id, drill_id))):
        raise Refused("no_such_drill", "that drill is done with; take another")
    action = Action.parse(body.action)
    await expert_loaded(services, work)
    verdict = await work.run(answer_to, drill.record, action)
    await work.run(services.practice.answer, guest.id, drill, verdict.loss_bb)
    progress = await work.run(progress_view, services, guest.id)
    return DrillResult(verdict_view(verdict, names_in(drill.record)), progress)


def _drill_view(drill: Drill) -> DrillView:
    learner = replay(drill.record).actor
    assert learner is not None
    return DrillView(
        drill.id, cast(Theme, drill.theme), drill.source, replay_view(drill.record, learner)
    )
