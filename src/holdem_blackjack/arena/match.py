"""A match between bots."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ..bots import Bot
from ..bots.names import checked_names
from ..bots.outside.limits import SECONDS, checked_seconds
from ..model.checks import whole_number
from ..model.errors import SettingsError
from ..model.rules import MAX_PLAYERS, STANDARD_RULES, Rules, starting_stack
from .entrants import Entrant
from .plan import RESTART_EVERY, MatchPlan
from .results import Match
from .running.runner import MatchRunner
from .scoring import Scoring
from .secret import secret_for

_MOST_BOTS, _MOST_WORKERS = 32, 1024


def run_match(
    bots: Sequence[str | Bot],
    *,
    hands: int,
    seed: int,
    seats: int | None = None,
    rules: Rules = STANDARD_RULES,
    stack: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    round_robin: bool = False,
    scoring: Scoring = "auto",
    margin: float | None = None,
    workers: int | Executor = 1,
    bot_time: float = SECONDS,
    checkpoint: str | os.PathLike[str] | None = None,
    save: str | os.PathLike[str] | None = None,
    restart_every: int = RESTART_EVERY,
    fresh_deals: bool = False,
    key: str | None = None,
) -> Match:
    """Play every deal once per seat, rotating the bots: at one table, or each pair heads-up.

    `hands` is for each table, and is rounded up to whole deals. With a `margin` in mBB, a table
    stops sooner once one bot is better, or they are that close. `stack` defaults to 100 big blinds
    and is reset for every hand. `progress` is told the hands played and the hands in all.
    `workers` is a number of processes, or any executor. The match resumes from `checkpoint` if
    that file exists, and writes its hands to `save`.

    No bot is to know a deal beforehand. A named bot gets a new process every `restart_every` hands,
    and for each seat of a deal. No cards are repeated for an object, for a bot that fails a trial
    of its memory, or with `fresh_deals`. Unless all the bots are built in, the cards also depend on
    `key`, which defaults to this user's.
    """
    if not 2 <= len(bots) <= _MOST_BOTS:
        raise SettingsError("bad_setting", f"a match needs 2 to {_MOST_BOTS} bots, not {len(bots)}")
    if not isinstance(workers, Executor):
        whole_number("workers", workers, 1, _MOST_WORKERS)
    progress_file, hands_file = (
        None if name is None else Path(name) for name in (checkpoint, save)
    )
    if progress_file and hands_file and progress_file.resolve() == hands_file.resolve():
        raise SettingsError("bad_setting", "the checkpoint and the hands need different files")
    entrants = _entrants(bots)
    plan = MatchPlan(
        entrants=entrants,
        hands=hands,
        seed=seed,
        seats=usual_seats(len(bots), round_robin) if seats is None else seats,
        rules=rules,
        stack=starting_stack(stack, rules),
        scoring=scoring,
        round_robin=round_robin,
        margin=margin,
        secret=_secret(entrants, seed, scoring, key),
        restart_every=restart_every,
        fresh_deals=fresh_deals,
    )
    seconds = checked_seconds(bot_time)
    with _executor(workers) as executor:
        return MatchRunner(plan, seconds, progress_file, hands_file, progress, executor).play()


def _secret(entrants: list[Entrant], seed: int, scoring: Scoring, key: str | None) -> str:
    shipped = [entrant.shipped for entrant in entrants]
    if all(shipped):
        return str(seed)
    if any(entrant.is_object for entrant in entrants):
        # An object keeps its memory between matches, and scripts often reuse a seed.
        return secret_for(f"{seed}/{scoring}/{shipped}", key)
    return secret_for(seed, key)


def _executor(workers: int | Executor) -> AbstractContextManager[Executor | None]:
    if isinstance(workers, Executor):
        return nullcontext(workers)
    if workers == 1:
        return nullcontext()
    from .running.workers import LocalPool  # Late, because multiprocessing is slow to load.

    return LocalPool(workers)


def _entrants(bots: Sequence[str | Bot]) -> list[Entrant]:
    checked_names(bot for bot in bots if isinstance(bot, str))
    entrants: list[Entrant] = []
    for entrant in map(Entrant.of, bots):
        is_seated = any(other.bot is entrant.bot for other in entrants)
        entrants.append(entrant.copied() if is_seated else entrant)
    return entrants


def usual_seats(bots: int, round_robin: bool) -> int:
    return 2 if round_robin else min(bots, MAX_PLAYERS)
