"""Looking things up: the odds, the explorer and the chart."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query

from ....coach.chart.printing import chart_json
from ....coach.explorer import explore
from ....coach.odds.report import exact_odds
from ....coach.odds.writing import odds_json
from ..routes.background import Background
from ..routes.common import AppServices, Json
from .common import NotAtATable, expert_loaded

router = APIRouter(prefix="/api/coach")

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
) -> Json:
    return await work.run(
        lambda: odds_json(exact_odds(cards, against or None, hits=hits, stand_on=stand_on))
    )


@router.get("/explorer")
async def explorer(
    services: AppServices,
    work: Background,
    _: NotAtATable,
    line: Line = "",
    up: Cards = "T T",
    at: int | None = None,
) -> Json:
    await expert_loaded(services, work)
    return await work.run(lambda: asdict(explore(line, up, at=at)))


@router.get("/chart")
async def chart() -> Json:
    return chart_json()
