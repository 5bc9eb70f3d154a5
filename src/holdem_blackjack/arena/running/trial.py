"""A short trial before a match, which finds the bots whose memory outlasts their process.

Such memory could be in any file, or in another process. So we look for its effect instead: the bot
plays some hands, sees their deals from another seat, and must then play the hands as it did before.
"""

import secrets
from concurrent.futures import Executor
from dataclasses import replace

from ..entrants import Entrant
from ..plan import RESTART_EVERY, MatchPlan, MatchTable
from .jobs import MatchJob, SeatedBots

_USUAL_DEALS = 100
_RIVAL = "beginner"
"""It is quick, it bets, and it often shows its cards."""


def unrepeatable_in(plan: MatchPlan, bot_time: float, executor: Executor | None) -> frozenset[int]:
    """A bot with randomness that we cannot seed is among them, since it looks just the same."""
    tried = [entrant for entrant in plan.entrants if entrant.is_program and not entrant.is_confined]
    jobs = (_job(plan, entrant, bot_time) for entrant in dict.fromkeys(tried))
    if executor:
        from .workers import in_order  # Late, because multiprocessing is slow to load.

        verdicts = list(in_order(executor, _repeats_itself, jobs, lambda _: True))
    else:
        verdicts = [(job, _repeats_itself(job)) for job in jobs]
    failed = [job.entrants[0] for job, repeats in verdicts if not repeats]
    return frozenset(member for member, entrant in enumerate(plan.entrants) if entrant in failed)


def _job(plan: MatchPlan, entrant: Entrant, bot_time: float) -> MatchJob:
    # The cards are new each time, or notes from an earlier trial would serve it from the start.
    table = MatchTable((0, 1), plan.seats, secrets.token_hex(), "duplicate")
    # A bot may use its notes only late, so a long match gets a trial of up to one restart interval.
    deals = range(min(plan.deals, max(_USUAL_DEALS, plan.deals // 4), RESTART_EVERY))
    entrants = {0: entrant, 1: Entrant.of(_RIVAL)}
    return MatchJob("trial", table, entrants, plan.start, deals, bot_time, keeps_hands=True)


def _repeats_itself(job: MatchJob) -> bool:
    with SeatedBots() as seated:

        def play(turn: int) -> object:
            outcome = seated.play(replace(job, turn=turn))
            return outcome.records, outcome.forfeits.forfeits

        # The second turn is repeated too, for a bot that drops a note once it has used it.
        first = play(0)
        return play(1) == play(1) and play(0) == first
