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
from .filters import Filtered, HandFilter, chosen_hands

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
    services: AppServices, guest: Caller, work: Background, wanted: Filtered
) -> PlayerStats:
    return await work.run_steps(_player_stats(services, guest.id, wanted))


def _player_stats(services: Services, guest: str, wanted: HandFilter) -> Steps[PlayerStats]:
    chosen = yield from chosen_hands(services, guest, wanted)
    facts: list[HandFacts] = []
    for hand in chosen.hands:
        with suppress(RecordError):  # It was played before a rule was corrected.
            facts += filter(None, [facts_of(hand.record, hand.player)])
        yield
    summary = summarise(facts, chosen.copies)
    return PlayerStats(
        **{field.name: getattr(summary, field.name) for field in fields(summary)},
        left_out=chosen.unfinished + len(chosen.hands) - len(facts),
        cut_at=chosen.cut_at,
        greyed_while=MeaningfulRules(RATE_RULE, MEAN_RULE),
    )
