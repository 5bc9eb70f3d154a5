"""One of the arena's jobs, and what the league keeps of it. This runs on the workers."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from dataclasses import astuple, replace

from ..arena.running.jobs import MatchJob, SeatedBots
from ..arena.running.workers import in_order
from ..engine.hand import Hand
from ..records import HandRecord, dumps
from .endings import endings_of
from .seating import WatchedEntry, Withdrawn
from .store import Batch, KeptHand


def played_in_order(
    executor: Executor | None, jobs: Sequence[MatchJob], is_wanted: Callable[[MatchJob], bool]
) -> Generator[Batch, None, None]:
    if executor is None:
        yield from map(play_batch, filter(is_wanted, jobs))
    else:
        yield from (batch for _, batch in in_order(executor, play_batch, iter(jobs), is_wanted))


def play_batch(job: MatchJob) -> Batch:
    entries = {
        member: WatchedEntry(entrant.name, entrant.bot, member=member)
        for member, entrant in job.entrants.items()
        if not entrant.shipped
    }
    batch, summary = Batch(job.match), _HandSummary()
    try:
        with SeatedBots() as seated:
            totals = seated.play(replace(job, entrants=job.entrants | entries), summary.add).totals
    except Withdrawn as out:
        batch.withdrawal, entry = out.withdrawal, entries[out.withdrawal.member]
        batch.examples = [entry.kept(forfeit) for forfeit in entry.costly]
    else:
        batch.samples = [(key, astuple(sums)) for key, sums in totals.samples.items()]
        batch.endings = [(*key, n, summary.chips[key]) for key, n in summary.hands.items()]
        batch.forfeits = list(totals.forfeits.items())
        batch.examples = [entries[m].kept(f) for m, f in totals.examples if f.cause != "skipped"]
        batch.hands = [] if job.deals.start else summary.big_hands()
    return batch


class _HandSummary:
    def __init__(self) -> None:
        self.hands, self.chips = Counter[tuple[int, str]](), Counter[tuple[int, str]]()
        self._biggest: dict[tuple[int, bool], tuple[int, Hand, Sequence[int]]] = {}
        """Each member's largest win, and its largest loss."""

    def add(self, hand: Hand, members: Sequence[int]) -> None:
        for player, ending in enumerate(endings_of(hand)):
            member, won = members[player], hand.stacks[player] - hand.starting_stacks[player]
            self.hands[member, ending] += 1
            self.chips[member, ending] += won
            if abs(won) > abs(self._biggest.get((member, won > 0), (0,))[0]):
                self._biggest[member, won > 0] = won, hand, members

    def big_hands(self) -> list[KeptHand]:
        return [
            KeptHand(member, won, list(members), dumps(HandRecord.of(hand)))
            for (member, _), (won, hand, members) in self._biggest.items()
        ]
