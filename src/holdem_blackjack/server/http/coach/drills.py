"""Setting drills, and marking them."""

import random

from fastapi import APIRouter

from ....coach.drills import THEMES, new_drill
from ....coach.reviewing import answer_to
from ....model.checks import whole_number
from ....model.errors import Refused, SettingsError
from ....model.rules import MAX_PLAYERS, MIN_PLAYERS
from ....model.text import listed
from ....records import replay
from ....records.names import names_in
from ....store.people.practice import Drill
from ...views.frames import replay_json
from ...views.verdicts import verdict_json
from ..routes.background import Background
from ..routes.common import AppServices, Body, Caller, Json
from .common import action_in, expert_loaded, is_id
from .progress import progress_json

router = APIRouter(prefix="/api/coach")

_CHOICES = (*THEMES, "mixed", "mistakes")
_SHARE_OF_REPEATS = 1 / 3


@router.post("/drills")
async def set_drill(services: AppServices, guest: Caller, work: Background, body: Body) -> Json:
    choice, now = body.get("theme", "mixed"), services.node.now()
    if choice not in _CHOICES:
        raise SettingsError("bad_setting", f"theme must be {listed(_CHOICES, 'or')}")
    seats = whole_number("seats", body.get("seats", 2), MIN_PLAYERS, MAX_PLAYERS)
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
        record = await work.run_steps(new_drill(theme, seats, rng))
        drill = await work.run(services.practice.ask_new, guest.id, theme, record, now)
    return await work.run(_drill_json, drill)


@router.post("/drills/{drill_id}")
async def mark_drill(
    services: AppServices, guest: Caller, work: Background, drill_id: str, body: Body
) -> Json:
    find = services.practice.drill
    if not (is_id(drill_id) and (drill := await work.run(find, guest.id, drill_id))):
        raise Refused("no_such_drill", "that drill is done with; take another")
    action = action_in(body)
    await expert_loaded(services, work)
    verdict = await work.run(answer_to, drill.record, action)
    await work.run(services.practice.answer, guest.id, drill, verdict.loss_bb)
    progress = await work.run(progress_json, services, guest.id)
    return {"verdict": verdict_json(verdict, names_in(drill.record)), "progress": progress}


def _drill_json(drill: Drill) -> Json:
    learner = replay(drill.record).actor
    assert learner is not None
    replayed = replay_json(drill.record, learner)
    return {"id": drill.id, "theme": drill.theme, "source": drill.source, "replay": replayed}
