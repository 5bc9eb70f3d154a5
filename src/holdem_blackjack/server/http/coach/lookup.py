"""Looking things up: the odds, the explorer and the chart."""

from typing import Annotated

from fastapi import Query

from ....coach.chart.printing import PrintedChart, printed_chart
from ....coach.explorer import explore
from ....coach.explorer.position import Position
from ....coach.odds.report import exact_odds
from ....coach.odds.writing import OddsReport, odds_report
from ..heavy_work import Background
from ..routing import AppServices, new_router
from .common import NotAtATable, expert_loaded

router = new_router("/api/coach")

Cards = Annotated[str, Query(max_length=100)]
Line = Annotated[str, Query(max_length=1000)]


@router.get("/odds")
async def odds(
    work: Background,
    _: NotAtATable,
    cards: Cards = "",
    against: Cards = "",
    hits: int | None = None,
    stand_on: int | None = None,
) -> OddsReport:
    return await work.run(
        lambda: odds_report(exact_odds(cards, against or None, hits=hits, stand_on=stand_on))
    )


@router.get("/explorer")
async def explorer(
    services: AppServices,
    work: Background,
    _: NotAtATable,
    line: Line = "",
    up: Cards = "T T",
    at: int | None = None,
) -> Position:
    await expert_loaded(services, work)
    return await work.run(lambda: explore(line, up, at=at))


@router.get("/chart")
async def chart() -> PrintedChart:
    return printed_chart()
