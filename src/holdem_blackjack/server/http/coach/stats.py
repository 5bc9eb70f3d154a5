"""A guest's statistics, over their latest hands."""

from contextlib import suppress
from dataclasses import dataclass, fields

from msgspec import Struct

from ....coach.stats.facts import HandFacts, facts_of
from ....coach.stats.intervals import MEAN_RULE, RATE_RULE
from ....coach.stats.summary import Stats, summarise
from ....records import RecordError
from ...background import Steps
from ...services import Services
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router
from .common import find_session

MOST_HANDS = 5000

router = new_router("/api/coach")


class MeaningfulRules(Struct):
    """When a figure is not yet `meaningful`, as clauses."""

    rate: str
    winnings: str


@dataclass(frozen=True)
class PlayerStats(Stats):
    left_out: int
    """Unfinished hands."""
    cut_at: int | None
    """Null unless only that many of the latest hands were read."""
    greyed_while: MeaningfulRules


@router.get("/stats")
async def stats(
    services: AppServices, guest: Caller, work: Background, session: str = ""
) -> PlayerStats:
    """Without a session, for every room that the guest has played in."""
    return await work.run_steps(_player_stats(services, guest.id, session or None))


def _player_stats(services: Services, guest: str, session: str | None) -> Steps[PlayerStats]:
    if session:
        find_session(services, guest, session)
    facts: list[HandFacts] = []
    hands = 0
    for hand in services.history.hands(guest, session, MOST_HANDS):
        hands += 1
        with suppress(RecordError):  # It was played before a rule was corrected.
            facts += filter(None, [facts_of(hand.record, hand.player)])
        yield
    summary = summarise(facts)
    return PlayerStats(
        **{field.name: getattr(summary, field.name) for field in fields(summary)},
        left_out=hands - len(facts),
        cut_at=MOST_HANDS if hands == MOST_HANDS else None,
        greyed_while=MeaningfulRules(RATE_RULE, MEAN_RULE),
    )
