"""`hbj bot check`."""

import textwrap
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

from ...bots.catalog import shipped_bot
from ...bots.forfeit_log import explained
from ...bots.forfeits import Forfeit
from ...bots.guarded import Decision
from ...bots.seating import seat_bot
from ...bots.stopwatch import Stopwatch, running_stopwatch
from ...engine.dealer import Dealer
from ...engine.hand import Hand
from ...engine.view import Contest, View
from ...model.text import counted
from ...records import dumps
from .spots import SPOTS, Spot, random_starts

_TRIES = 5
_RANDOM_HANDS = 200
_MOST_TIMEOUTS = 3


def check_bot(name: str, seconds: float) -> int:
    """Returns the exit status."""
    failures: list[Forfeit] = []
    with (
        running_stopwatch() as stopwatch,
        closing(_BotChecker(name, seconds, stopwatch)) as checker,
    ):
        trials = [(spot.title, spot.hint, checker.in_spot(spot)) for spot in SPOTS]
        trials.append((f"{_RANDOM_HANDS} hands of every sort", "", checker.at_random()))
        for title, hint, forfeits in trials:
            if sum(failure.cause == "timeout" for failure in failures) >= _MOST_TIMEOUTS:
                print(f"The rest were not tried, since it ran out of time {_MOST_TIMEOUTS} times.")
                break
            forfeit = next(forfeits, None)
            print(f"{'FAILED' if forfeit else 'ok':<7} {title}", flush=True)
            if forfeit:
                _explain(forfeit, hint, failures)
                failures.append(forfeit)
                checker.reset()
    if failures:
        print(f"\n{len(failures)} of {len(trials)} checks failed.")
        return 1
    print(
        f"\nAll {len(trials)} checks passed, in {counted(checker.decisions, 'decision')}. "
        f"The slowest took {1000 * checker.slowest:.0f} ms."
    )
    if not checker.is_deterministic:
        print("It answered one question in two ways, so a match's seed will not fix its result.")
    return 0


def _explain(forfeit: Forfeit, hint: str, earlier: Iterable[Forfeit]) -> None:
    if any(forfeit.detail == other.detail for other in earlier):
        parts = [f"As above: {forfeit.summary}"]
    else:
        # Only the spot's own turn is asked with such small seeds.
        is_the_spot = forfeit.view.legal and forfeit.seed < _TRIES
        record = textwrap.indent(dumps(replace(forfeit.record, extra={})), "  ")
        advice = hint if is_the_spot else ""
        parts = [advice, explained(forfeit), "The hand, as it saw it:", record]
    print(textwrap.indent("\n".join(filter(None, parts)), " " * 8), flush=True)


class _BotChecker:
    def __init__(self, name: str, seconds: float, stopwatch: Stopwatch) -> None:
        self._name, self._seconds, self._stopwatch = name, seconds, stopwatch
        self._seat = seat_bot(name, 0, seconds=seconds)
        self._rivals = [shipped_bot(rival, 0) for rival in ("caller", "caller", "random")]
        self.decisions, self.slowest, self.is_deterministic = 0, 0.0, True

    def close(self) -> None:
        self._seat.close()

    def reset(self) -> None:
        self.close()
        self._seat = seat_bot(self._name, 0, seconds=self._seconds)

    def in_spot(self, spot: Spot) -> Iterator[Forfeit]:
        """Asked several times, since a bot may go wrong only by chance; then played out."""
        hand = spot.hand()
        assert hand.actor is not None
        view = replace(hand.view(hand.actor), contest=spot.contest)
        answers = []
        for seed in (*range(_TRIES), 0):
            decision = self._decide(view, seed)
            answers.append(decision.policy or decision.action)
            if decision.forfeit:
                yield decision.forfeit
        self.is_deterministic &= answers[0] == answers[-1]
        yield from self._play_out(hand, hand.actor, Dealer(spot.title), spot.contest)

    def at_random(self) -> Iterator[Forfeit]:
        for number, hand in enumerate(random_starts(_RANDOM_HANDS)):
            yield from self._play_out(hand, number % len(hand.stacks), Dealer(number))

    def _play_out(
        self, hand: Hand, player: int, dealer: Dealer, contest: Contest | None = None
    ) -> Iterator[Forfeit]:
        while not hand.is_over:
            if (actor := hand.actor) is None:
                hand, _ = hand.deal(dealer.draw(hand))
            elif actor != player:
                rival = self._rivals[(actor + len(hand.stacks)) % len(self._rivals)]
                hand, _ = hand.apply(rival.act(hand.view(actor)))
            else:
                decision = self._decide(replace(hand.view(actor), contest=contest))
                if decision.forfeit:
                    yield decision.forfeit
                hand, _ = hand.apply(decision.action)
        if forfeit := self._seat.hand_over(hand.view(player)):
            yield forfeit

    def _decide(self, view: View, seed: int | None = None) -> Decision:
        began = self._stopwatch.read()
        decision = self._seat.decide(view, seed)
        self.decisions += 1
        self.slowest = max(self.slowest, self._stopwatch.read() - began)
        return decision
