"""What the two-player chart loses to `expert`, for `python -m benchmarks.chart --seats 2`.

Every deal is summed up to round 3, on all but the rarest lines. Round 3 is first taken at its
stored values; sampled starts of it are then played out against the real bot, with all hands at
once, to correct that. A plain duplicate match checks the result.
"""

import random
import statistics
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from devtools.chart_bot import ChartBot, chart_action
from devtools.solved_points import ByAction, Point, policy_at
from holdem_blackjack import HIT, Phase
from holdem_blackjack.arena import run_match
from holdem_blackjack.coach.chart.costs import Cost
from holdem_blackjack.model.rules import STANDARD_RULES
from holdem_blackjack.model.scores import Score
from holdem_blackjack.probability.counting import score_of
from holdem_blackjack.probability.intervals import ci95_of
from holdem_blackjack.solver.cfr.simd import Floats
from holdem_blackjack.solver.headsup.blueprint import load_blueprint
from holdem_blackjack.solver.headsup.card_removal import compatibility, showdown
from holdem_blackjack.solver.headsup.hands import Hands, Holdings
from holdem_blackjack.solver.shipped import STANDARD

_STARTS, _HANDS = 1200, 1000
"""At an effort of 1: the starts of round 3 that are sampled, and the hands of the match."""
_NEGLIGIBLE = 1e-7
"""Trembles give every line some chance, and there are too many to follow."""


class Deals(NamedTuple):
    """All the deals that come to a point, with the chart in `seat`."""

    point: Point
    seat: int
    own: Floats
    theirs: Floats

    @property
    def sides(self) -> tuple[Hands, int, Hands, int]:
        hands, hits, seat = self.point.hands, self.point.hits, self.seat
        return hands[seat], hits[seat], hands[1 - seat], hits[1 - seat]

    def chances(self) -> Floats:
        """Of each of the chart's hands."""
        return np.asarray(self.own * (joint(*self.sides) @ self.theirs))


joint = lru_cache(maxsize=64)(compatibility)


def winnings(deals: Deals, at_round_3: Callable[[Deals], float] | None = None) -> float:
    """The chart's big blinds, weighted by the chance of these deals."""
    point, seat, own, theirs = deals
    hand = point.hand
    if hand.actor is None:
        won = (hand.stacks[seat] - hand.starting_stacks[seat]) / hand.rules.big_blind
        if hand.is_over:
            return won * float(deals.chances().sum())
        return -won * float(own @ (joint(*deals.sides) * showdown(*deals.sides)) @ theirs)
    if at_round_3 and own.sum() * theirs.sum() < _NEGLIGIBLE:
        return 0.0
    if at_round_3 and hand.phase is Phase.ROUND_3:
        return at_round_3(deals)
    total, is_chart = 0.0, hand.actor == seat
    for action, taken in (chart_policy(point) if is_chart else policy_at(point)).items():
        reach = (own if is_chart else theirs) * taken
        if reach.any():
            if action == HIT:
                reach = point.hands[hand.actor].after_hit[point.hits[hand.actor]] @ reach
            reaches = (reach, theirs) if is_chart else (own, reach)
            total += winnings(Deals(point.after(action), seat, *reaches), at_round_3)
    return total


def chart_policy(point: Point) -> ByAction:
    me, policy = point.actor, ByAction()
    view, level = point.hand.view(me), point.hands[me].levels[point.hits[me]]
    for score, has_it in _scores(level, tuple(card.points for card in view.cards)).items():
        action = chart_action(view, score)
        policy[action] = policy.get(action, 0) + has_it
    return policy


@lru_cache(maxsize=64)
def _scores(level: Holdings, up: tuple[int, ...]) -> dict[Score, Floats]:
    """Each with a 1 for the hands that make it."""
    hidden = (np.repeat(np.arange(1, 11), counts).tolist() for counts in level.counts)
    scores = [score_of([*up, *points], STANDARD_RULES.charlie) for points in hidden]
    return {one: np.array([s == one for s in scores], np.float32) for one in dict.fromkeys(scores)}


def stored_value(deals: Deals) -> float:
    point, seat = deals.point, deals.seat
    worth = point.blueprint.strategy.round_3_values(point.pair, seat, point.hits)[point.public.line]
    return float(
        deals.chances() @ np.nan_to_num(worth)[point.hands[seat].classes[point.hits[seat]]]
    )


def up_to_round_3() -> tuple[float, list[Deals], list[float]]:
    """The chart's winnings at stored values, and every start of round 3 with its chance."""
    blueprint, total = load_blueprint(STANDARD), 0.0
    starts, chances = list[Deals](), list[float]()

    def note(deals: Deals) -> float:
        starts.append(deals)
        chances.append(float(deals.chances().sum()))
        return stored_value(deals)

    for ups in blueprint.game.up_cards:
        point = Point.first(blueprint, ups)
        holes = point.hands[0].hole_chances
        for seat in (0, 1):
            total += winnings(
                Deals(point, seat, holes * blueprint.game.chance_of(ups) / 2, holes), note
            )
    return total, starts, chances


def measure(effort: float, seed: int) -> Cost:
    sampled, hands = (max(2, round(effort * size)) for size in (_STARTS, _HANDS))
    early, starts, chances = up_to_round_3()
    print(f"With round 3 at its stored values, the chart loses {-1000 * early:.0f}", flush=True)
    corrections = [
        sum(chances) * (winnings(deals) - stored_value(deals)) / float(deals.chances().sum())
        for deals in random.Random(seed).choices(starts, chances, k=sampled)
    ]
    cost, ci95 = -early - statistics.fmean(corrections), ci95_of(corrections)
    print(f"In all it loses {1000 * cost:.0f} ± {1000 * ci95:.0f}", flush=True)
    match = run_match([ChartBot(), "expert"], hands=hands, seed=seed, key="")
    chart = match.results[0]
    print(f"In {match.hands} hands of a match it lost {-chart.mbb_per_hand:.0f} ± {chart.ci95:.0f}")
    return Cost(round(1000 * cost), round(1000 * ci95))
