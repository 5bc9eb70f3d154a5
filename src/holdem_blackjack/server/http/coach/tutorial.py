"""The tutorial, which is the same for everyone and needs no guest."""

from dataclasses import asdict
from functools import cache

from fastapi import APIRouter

from ....coach import tutorial
from ...views.frames import replay_json
from ..routes.common import Json

router = APIRouter(prefix="/api/coach")


@router.get("/tutorial")
async def get_tutorial() -> Json:
    return _tutorial_json()


@cache
def _tutorial_json() -> Json:
    return {
        "welcome": tutorial.WELCOME,
        "card_values": tutorial.CARD_VALUES,
        "ranking": [asdict(rank) for rank in tutorial.RANKING],
        "lessons": [_lesson_json(lesson) for lesson in tutorial.LESSONS],
        "farewell": tutorial.FAREWELL,
    }


def _lesson_json(lesson: tutorial.Lesson) -> Json:
    return {
        "title": lesson.title,
        "replay": replay_json(lesson.record, lesson.learner),
        "moves": {
            number: asdict(move) | {"action": move.action.partition(" ")[2]}
            for number, move in lesson.moves.items()
        },
        "moral": lesson.moral,
    }
