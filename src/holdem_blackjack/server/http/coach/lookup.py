"""Looking things up: the odds, the explorer and the chart."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Query, Request, Response

from ....bots.expert.bot import own_strategy
from ....coach.chart.printing import PrintedChart, printed_chart
from ....coach.explorer.addresses import arguments_in
from ....coach.explorer.position import Position
from ....coach.explorer.solutions import Solution, solution_in
from ....coach.odds.report import odds_in_steps
from ....coach.odds.typed import read_hits
from ....coach.odds.writing import OddsReport, odds_report
from ....model.events import Phase
from ....model.rules import STANDARD_RULES
from ....narration.settings import house_rules_summary, stakes_in_words
from ...background import Steps
from ..heavy_work import Background
from ..routing import new_router, saved_as
from .common import NotAtATable, expert_loaded

router = new_router("/api/coach")

Cards = Annotated[str, Query(max_length=100)]
ForEachOpponent = Annotated[tuple[Cards, ...], Query(max_length=100)]


@router.get("/odds")
async def odds(
    work: Background,
    _: NotAtATable,
    cards: Cards = "",
    against: ForEachOpponent = (),
    hits: ForEachOpponent = (),
    stand_on: int | None = None,
) -> OddsReport:
    ups, drew = list(filter(None, against)), read_hits("hits", hits)
    steps = odds_in_steps(cards, ups, drew, stand_on, STANDARD_RULES)
    return odds_report(await work.run_steps(steps))


@dataclass(frozen=True)
class ExplorerPage(Position):
    table: str
    """The stakes and house rules in words."""
    styles: tuple[str, ...]
    """All that a rival may be taken for."""
    own_solution: Solution | None
    """What the server's HBJ_STRATEGY names, whether or not it applies here."""


@router.get("/explorer")
async def explorer(
    work: Background, _: NotAtATable, request: Request, skip: Phase | None = None
) -> ExplorerPage:
    await expert_loaded(work)
    return await work.run_steps(_explored(dict(request.query_params), skip))


@router.get("/explorer.csv")
async def explorer_csv(work: Background, _: NotAtATable, request: Request) -> Response:
    await expert_loaded(work)
    position = await work.run_steps(_explored(dict(request.query_params)))
    return Response(position.to_csv(), media_type="text/csv", headers=saved_as("grid.csv"))


def _explored(query: Mapping[str, str], skip: Phase | None = None) -> Steps[ExplorerPage]:
    # Late, because they bring in NumPy and Numba.
    from ....coach.explorer.describing import describe, skipped_to
    from ....coach.explorer.spots import read_spot
    from ....solver.multiway.styles import STYLES

    spot, own = read_spot(**arguments_in(query)), own_strategy()
    if skip:
        spot = yield from skipped_to(spot, skip)
    return ExplorerPage(
        **vars((yield from describe(spot))),
        table=f"{stakes_in_words(spot.rules)}, {house_rules_summary(spot.rules)}",
        styles=STYLES,
        own_solution=solution_in(own) if own else None,
    )


@router.get("/chart")
async def chart(seats: int = 2) -> PrintedChart:
    return printed_chart(seats)
