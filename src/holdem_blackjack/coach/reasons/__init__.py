"""Why one action beats another: first as typed facts, and then in words made only from those."""

from collections.abc import Sequence

from ...model.actions import CALL, FOLD, Action
from ...model.events import Phase
from ..assessing import Assessment
from .betting import about_betting
from .drawing import about_drawing
from .facts import Argument, Fact, FreeCheck
from .words import in_words


def argue(spot: Assessment, played: Action | None = None) -> Argument:
    question = spot.question(played)
    facts: list[Fact]
    if spot.view.phase is Phase.DRAW:
        facts = about_drawing(spot, question)
    elif not spot.cost_of(CALL) and (played == FOLD or question.higher == question.lower):
        facts = [FreeCheck(), *([] if spot.best == CALL else about_betting(spot, question))]
    else:
        facts = about_betting(spot, question)
    return Argument(tuple(facts), question)


def explain(spot: Assessment, names: Sequence[str], played: Action | None = None) -> str:
    return in_words(argue(spot, played), spot, names)
