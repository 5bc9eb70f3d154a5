"""Setting drills, and marking them."""

import random
from dataclasses import replace
from typing import Annotated, Literal, cast

import msgspec
from fastapi import Query
from msgspec import Struct

from ....coach.drills import THEMES, DrillKind, Theme, mistake_as_drill, new_drill, theme_of
from ....coach.drills.kinds import Depth, setting_in_words
from ....coach.drills.search import USUAL_SEATS
from ....coach.habits.kinds import HABITS, HabitName
from ....coach.reviewing import answer_to
from ....coach.rivals import rivals_of
from ....coach.stats.facts import PositionName, positions_at
from ....coach.verdicts import Verdict, is_mistake
from ....model.actions import Action
from ....model.errors import Refused
from ....model.rules import MAX_PLAYERS, MIN_PLAYERS
from ....records import replay
from ....records.names import names_in
from ....store.people.practice import Drill
from ...background import Steps, in_steps
from ...services import Services
from ...views.replays import Replay, replay_view
from ...views.verdicts import VerdictView, verdict_view
from ..heavy_work import Background
from ..routing import AppServices, Caller, MaybeCaller, new_router
from .common import NotAtATable, expert_loaded, is_id
from .progress import ProgressView, progress_view

router = new_router("/api/coach")

_SHARE_OF_REPEATS = 1 / 3


class NewDrill(Struct):
    """Where the table is not given, a mistake may be from any."""

    theme: Theme | Literal["mixed", "mistakes"] = "mixed"
    """With none left to practise, "mistakes" fails with the code `no_mistakes`."""
    habit: HabitName | None = None
    """In place of a theme: your own mistakes of that kind, and then fresh spots."""
    seats: Annotated[int, msgspec.Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] | None = None
    position: PositionName | None = None
    depth: Depth | None = None


class DrillMenu(Struct):
    """For one choice of table. A stranger may ask for it too."""

    mistakes: int
    """Those waiting that arose at such a table."""
    fresh_seats: int
    fresh_stack_bb: int
    positions: dict[int, list[PositionName]]
    """At each size of table."""


class DrillView(Struct):
    id: str
    theme: Theme
    source: Literal["new", "own", "missed"]
    """An "own" drill is a mistake from one of your hands; a "missed" one you got wrong before."""
    habit: str | None
    """The title of the habit that was asked for."""
    setting: str
    """Sentences on the rivals and the prizes, or empty."""
    replay: Replay
    """Its last frame has the decision."""


class DrillAnswer(Struct):
    """Only the first answer counts."""

    action: str


class DrillResult(Struct):
    verdict: VerdictView
    progress: ProgressView


@router.get("/drills")
async def describe_drills(
    services: AppServices,
    guest: MaybeCaller,
    work: Background,
    seats: Annotated[int | None, Query(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = None,
    position: PositionName | None = None,
    depth: Depth | None = None,
) -> DrillMenu:
    kind = DrillKind(seats=seats, position=position, depth=depth)

    def menu() -> Steps[DrillMenu]:
        waiting = services.practice.mistakes_in_turn(guest.id, only_due=False) if guest else ()
        fitting = yield from in_steps(kind.fits(drill.record) for drill in waiting)
        positions = {size: positions_at(size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        fresh_seats = _fresh_seats(services, guest.id if guest else None, kind)
        return DrillMenu(sum(fitting), fresh_seats, kind.stack_bb, positions)

    return await work.run_steps(menu())


@router.post("/drills")
async def set_drill(
    services: AppServices, guest: Caller, work: Background, body: NewDrill, _: NotAtATable
) -> DrillView:
    theme = None if body.habit else next((known for known in THEMES if known == body.theme), None)
    kind = DrillKind(theme, body.habit, body.seats, body.position, body.depth)
    rng, only_mistakes = random.Random(services.deps.chance.uniform()), body.theme == "mistakes"
    drill = None
    if only_mistakes or kind.habit or rng.random() < _SHARE_OF_REPEATS:
        drill = await work.run_steps(_repeat(services, guest.id, kind, not only_mistakes))
    if drill is None and only_mistakes:
        raise Refused("no_mistakes", "you have no mistakes left to practise")
    if drill is None:
        await expert_loaded(work)
        drill = await work.run_steps(_fresh(services, guest.id, kind, rng))
    return await work.run(_drill_view, services, guest.id, drill, kind)


@router.post("/drills/{drill_id}")
async def mark_drill(
    services: AppServices,
    guest: Caller,
    work: Background,
    drill_id: str,
    body: DrillAnswer,
    _: NotAtATable,
) -> DrillResult:
    find = services.practice.drill
    if not (is_id(drill_id) and (drill := await work.run(find, guest.id, drill_id))):
        raise Refused("no_such_drill", "that drill is done with; take another")
    action = Action.parse(body.action)
    await expert_loaded(work)
    verdict = await work.run(_mark, services, guest.id, drill, action)
    progress = await work.run(progress_view, services, guest.id)
    return DrillResult(verdict_view(verdict, names_in(drill.record)), progress)


def _repeat(services: Services, guest: str, kind: DrillKind, only_due: bool) -> Steps[Drill | None]:
    for drill in services.practice.mistakes_in_turn(guest, only_due):
        if kind.fits(drill.record):
            services.practice.ask_again(guest, drill, services.node.now())
            return drill
        yield
    return None


def _fresh(services: Services, guest: str, kind: DrillKind, rng: random.Random) -> Steps[Drill]:
    record = yield from new_drill(replace(kind, seats=_fresh_seats(services, guest, kind)), rng)
    hand = replay(record)
    theme = theme_of(hand.view(hand.actor))
    return services.practice.ask_new(guest, theme, record, services.node.now())


def _fresh_seats(services: Services, guest: str | None, kind: DrillKind) -> int:
    """Unless it is given, that of the person's latest hand."""
    if kind.seats or not guest:
        return kind.seats or USUAL_SEATS
    for session in services.history.sessions(guest, 1):
        for hand in services.history.hands(guest, session.id, 1):
            seats = len(hand.record.starting_stacks)
            if kind.position in (None, *positions_at(seats)):
                return seats
    return USUAL_SEATS


def _people_in(services: Services, guest: str, drill: Drill) -> str:
    """What is assumed of people applies only to one's own hands."""
    return services.practice.progress(guest).people if drill.source == "own" else "expert"


def _mark(services: Services, guest: str, drill: Drill, action: Action) -> Verdict:
    people = _people_in(services, guest, drill)
    verdict = answer_to(drill.record, action, rivals_of(drill.record, people))
    if is_mistake(verdict) and drill.source == "new":
        drill = replace(drill, record=mistake_as_drill(drill.record, verdict))
    services.practice.answer(guest, drill, verdict.loss_bb if is_mistake(verdict) else 0.0)
    return verdict


def _drill_view(services: Services, guest: str, drill: Drill, kind: DrillKind) -> DrillView:
    learner = replay(drill.record).actor
    assert learner is not None
    return DrillView(
        id=drill.id,
        theme=cast(Theme, drill.theme),
        source=drill.source,
        habit=HABITS[kind.habit].title if kind.habit else None,
        setting=setting_in_words(drill.record, _people_in(services, guest, drill)),
        replay=replay_view(drill.record, learner),
    )
