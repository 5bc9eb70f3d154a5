"""A guest's statistics, over their latest hands."""

from contextlib import suppress
from dataclasses import asdict

from fastapi import APIRouter

from ....coach.stats.facts import HandFacts, facts_of
from ....coach.stats.intervals import MEAN_RULE, RATE_RULE
from ....coach.stats.summary import summarise
from ....records import RecordError
from ...background import Steps
from ...services import Services
from ..routes.background import Background
from ..routes.common import AppServices, Caller, Json
from .common import find_session

MOST_HANDS = 5000

router = APIRouter(prefix="/api/coach")


@router.get("/stats")
async def stats(services: AppServices, guest: Caller, work: Background, session: str = "") -> Json:
    """Without a session, for every room that the guest has played in."""
    return await work.run_steps(_stats_json(services, guest.id, session or None))


def _stats_json(services: Services, guest: str, session: str | None) -> Steps[Json]:
    if session:
        find_session(services, guest, session)
    facts: list[HandFacts] = []
    hands = 0
    for hand in services.history.hands(guest, session, MOST_HANDS):
        hands += 1
        with suppress(RecordError):  # It was played before a rule was corrected.
            facts += filter(None, [facts_of(hand.record, hand.player)])
        yield
    return asdict(summarise(facts)) | {
        "left_out": hands - len(facts),
        "cut_at": MOST_HANDS if hands == MOST_HANDS else None,
        "greyed_while": {"rate": RATE_RULE, "winnings": MEAN_RULE},
    }
