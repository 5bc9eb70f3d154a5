"""A guest's statistics, over their latest hands."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from fastapi import APIRouter, Request

from ...coach.stats.facts import HandFacts, facts_of
from ...coach.stats.intervals import MEAN_RULE, RATE_RULE
from ...coach.stats.summary import summarise
from ...records import RecordError
from ...store.history import OwnHand
from ..routes.common import Caller, Json, TheSite
from .common import own_session

MOST_HANDS = 5000
_HANDS_PER_TURN = 50

router = APIRouter(prefix="/api/coach")


@router.get("/stats")
async def stats(site: TheSite, guest: Caller, request: Request, session: str = "") -> Json:
    """Without a session, for every room that the guest has played in."""
    if session:
        await own_session(site, guest.id, session)
    hands = await asyncio.to_thread(site.history.hands, guest.id, session or None, MOST_HANDS)
    facts: list[HandFacts] = []
    # A few at a time, so that other people's reviews get their turn.
    for start in range(0, len(hands), _HANDS_PER_TURN):
        if await request.is_disconnected():
            return {}
        facts += await site.coach.run(_facts_of_each, hands[start : start + _HANDS_PER_TURN])
    return asdict(await site.coach.run(summarise, facts)) | {
        "left_out": len(hands) - len(facts),
        "cut_at": MOST_HANDS if len(hands) == MOST_HANDS else None,
        "greyed_while": {"rate": RATE_RULE, "winnings": MEAN_RULE},
    }


def _facts_of_each(hands: Sequence[OwnHand]) -> list[HandFacts]:
    facts = []
    for hand in hands:
        with suppress(RecordError):  # It was played before a rule was corrected.
            facts.append(facts_of(hand.record, hand.player))
    return list(filter(None, facts))
