"""The tutorial, which is the same for everyone and needs no guest."""

from dataclasses import replace
from functools import cache

from msgspec import Struct

from ....coach import tutorial
from ...views.replays import Replay, replay_view
from ..routing import new_router

router = new_router("/api/coach")


class LessonView(Struct):
    title: str
    replay: Replay
    moves: dict[int, tutorial.Move]
    """By `decision.id`, without the player in their actions. The learner joins at the first."""
    moral: str


class Tutorial(Struct):
    """In every text here, stars mark the words to stress."""

    welcome: str
    card_values: str
    ranking: tuple[tutorial.Rank, ...]
    """From best to worst."""
    lessons: list[LessonView]
    farewell: str


@router.get("/tutorial")
async def get_tutorial() -> Tutorial:
    return _tutorial()


@cache
def _tutorial() -> Tutorial:
    lessons = [_lesson_view(lesson) for lesson in tutorial.LESSONS]
    return Tutorial(
        tutorial.WELCOME, tutorial.CARD_VALUES, tutorial.RANKING, lessons, tutorial.FAREWELL
    )


def _lesson_view(lesson: tutorial.Lesson) -> LessonView:
    moves = {n: replace(m, action=m.action.partition(" ")[2]) for n, m in lesson.moves.items()}
    return LessonView(lesson.title, replay_view(lesson.record, lesson.learner), moves, lesson.moral)
