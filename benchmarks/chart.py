"""What a printed chart loses to `expert`, in thousandths of a big blind a hand, over all seats.

python -m benchmarks.chart [--seats 2|6] [--effort X] [--seed N] [--save]

With six seats, the chart takes one among five `expert`s in the yardstick of `hbj exploit`, which
plays every hand of its range at once. Each decision is charged the value that it loses beside
`expert`'s own mix. The chart was fitted to such values, so the chips that it wins check the figure.
`--save` puts the result on the chart's page.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from benchmarks import chart_for_two
from devtools.chart_bot import SCORES, chart_action
from holdem_blackjack import Action, Hand, Phase
from holdem_blackjack.coach.chart.costs import Cost, save_cost
from holdem_blackjack.coach.chart.six_seats import SEATS
from holdem_blackjack.model.events import UP_CARD
from holdem_blackjack.model.rules import MAX_PLAYERS, STANDARD_RULES, starting_stack
from holdem_blackjack.probability.deck import CARDS_OF_RANK
from holdem_blackjack.probability.intervals import ci95_of
from holdem_blackjack.solver.blas import on_one_thread
from holdem_blackjack.solver.multiway.advisor import game_of
from holdem_blackjack.solver.multiway.hands import HANDS, Array
from holdem_blackjack.solver.multiway.history import opening
from holdem_blackjack.solver.multiway.ranges import AS_DEALT
from holdem_blackjack.solver.multiway.yardstick import Challenge, Playout

_START = Hand([starting_stack(None, STANDARD_RULES)] * SEATS)
_ROUNDS = 170
"""At an effort of 1. A round is one hand in each seat."""


class ChartPlayout(Playout):
    """The yardstick has `expert` in every seat. This puts the chart in one."""

    def __init__(self, seat: int, rng: np.random.Generator) -> None:
        game, ranges = game_of(_START.view(), {}), np.tile(AS_DEALT, (MAX_PLAYERS, 1))
        challenge = Challenge(game, game.networks.values, early="bot", late="bot")
        super().__init__(challenge, seat, opening(game), ranges, rng)
        self.value_lost = defaultdict[Phase, float](float)

    def _bots_policy(self) -> dict[Action, Array]:
        experts = super()._bots_policy()
        if self._position.actor != self._seat:
            return experts
        view, charts, values = self._hand().view(self._seat), dict[Action, Array](), self._values()
        for index, score in enumerate(SCORES):
            charts.setdefault(chart_action(view, score), np.zeros(HANDS))[index] = 1
        for sign, policy in ((1, experts), (-1, charts)):
            worth = sum(taken * values[self._move(action)] for action, taken in policy.items())
            self.value_lost[view.phase] += sign * float(self._own @ worth)
        return charts

    def _hand(self) -> Hand:
        hand, actions = _START, [step.action for step in self._position.steps]
        unused = [list(cards) for cards in CARDS_OF_RANK]
        while actions or hand.actor is None:
            if (seat := hand.dealing_to) is None:
                hand, _ = hand.apply(actions.pop(0))
            elif len(hand.cards[seat]) == UP_CARD:
                hand, _ = hand.deal(unused[self._position.table["cards"][seat, UP_CARD] - 1].pop())
            else:
                hand, _ = hand.deal(None)
        return hand


def _cost(rounds: Sequence[float]) -> Cost:
    return Cost(round(1000 * fmean(rounds)), round(1000 * ci95_of(rounds)))


def _tell(what: str, cost: Cost) -> None:
    print(f"{what}: {cost.mbb_per_hand} ± {cost.ci95}", flush=True)


@on_one_thread()
def measure_six(effort: float, seed: int) -> Cost:
    rng, rounds, chips = np.random.default_rng(seed), list[list[ChartPlayout]](), list[float]()
    for _ in range(max(2, round(effort * _ROUNDS))):
        rounds.append([ChartPlayout(seat, rng) for seat in range(SEATS)])
        chips.append(-fmean(hand.play() for hand in rounds[-1]))
    for phase in (Phase.ROUND_1, Phase.ROUND_2, Phase.DRAW, Phase.ROUND_3):
        _tell(f"  {phase}", _cost([fmean(h.value_lost[phase] for h in each) for each in rounds]))
    cost = _cost([fmean(sum(h.value_lost.values()) for h in each) for each in rounds])
    cost.in_play = _cost(chips)
    _tell(f"Value lost in {SEATS * len(rounds)} hands", cost)
    _tell("Chips lost in them", cost.in_play)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, choices=(2, SEATS), default=SEATS)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the samples")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", action="store_true")
    options = parser.parse_args()
    measure = measure_six if options.seats == SEATS else chart_for_two.measure
    cost = measure(options.effort, options.seed)
    if options.save:
        save_cost(options.seats, cost)


if __name__ == "__main__":
    main()
