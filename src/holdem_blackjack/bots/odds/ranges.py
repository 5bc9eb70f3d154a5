"""What a player is likely to hold, from what they showed, drew and bet.

This is Bayes' rule over a model of an ordinary player. The model gives every action some chance
with every hand, so a bluff or a blunder never leaves a range empty.
"""

from collections import defaultdict
from functools import lru_cache

from ...engine.view import View, actions_by_phase
from ...model.events import Phase
from ...model.scores import Score
from ...probability.deck import CardOdds
from ...probability.drawing import (
    AFTER_HIT,
    ByStrength,
    Total,
    by_total,
    final_strengths,
    normalised,
    total_of,
)
from ...probability.showdown import shares_by_strength

Moves = tuple[tuple[str, int], ...]
"""A player's actions in one round: each verb, and how many bets and raises came before it."""

# How good a start is, from 0 to 1: a hole card by its value, two cards by their total.
_HOLE_QUALITY = {1: 1.0, 10: 0.8, 9: 0.6, 8: 0.45, 7: 0.3, 2: 0.25}
_HARD_QUALITY = {20: 0.95, 19: 0.75, 18: 0.55, 17: 0.3, 11: 0.65, 10: 0.55, 9: 0.45, 8: 0.35}
_SOFT_QUALITY = {21: 1.0, 20: 0.95, 19: 0.75, 18: 0.55}
_HITS_HARD = {12: 0.93, 13: 0.88, 14: 0.82, 15: 0.72, 16: 0.6, 17: 0.12, 18: 0.03}
_HITS_SOFT = {17: 0.65, 18: 0.3, 19: 0.05}
# By the number of bets already made: the share from which people bet or raise for value, the
# share at which they always do, and how often they do it with anything else.
_AGGRESSION = ((0.5, 0.75, 0.24), (0.72, 0.92, 0.04), (0.85, 0.96, 0.02))


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return 0.0 if value <= low else 1.0 if value >= high else (value - low) / (high - low)


def likelihood(verb: str, bets_before: int, share: float) -> float:
    """How readily a player who expects this share of the pot takes that action."""
    low, high, bluffs = _AGGRESSION[min(bets_before, len(_AGGRESSION) - 1)]
    value_bets = ramp(share, low, high)
    if verb in ("bet", "raise"):
        return bluffs + (1 - bluffs) * value_bets
    return (1 - 0.7 * value_bets) * (1.0 if verb == "check" else stays_in(share))


def stays_in(share: float) -> float:
    """How readily a player who expects this share of the pot pays to go on."""
    return 0.25 + 0.75 * ramp(share, 0.15, 0.5)


class Ranges:
    """Each rival's likely final hand. In round 3 the viewer's too, as the others would see it."""

    def __init__(self, view: View, odds: CardOdds) -> None:
        moves = _moves_by_round(view)
        self.before_round_3: dict[int, ByStrength] = {
            index: _final_hands(
                odds,
                player.up_card.points - 1 if player.up_card else None,
                moves[index, Phase.ROUND_1],
                moves[index, Phase.ROUND_2],
                None if index == view.actor and view.phase is Phase.DRAW else player.drew,
                view.rules.charlie,
            )
            for index, player in enumerate(view.players)
            if not player.folded and (index != view.player or view.phase is Phase.ROUND_3)
        }
        self.now = dict(self.before_round_3)
        for index, hands in self.before_round_3.items():
            if late_moves := moves[index, Phase.ROUND_3]:
                self.now[index] = normalised(
                    chance * _likelihood_of_all(late_moves, share)
                    for chance, share in zip(hands, self.perceived_shares(index), strict=True)
                )

    def perceived_shares(self, player: int) -> list[float]:
        """How that player would rate each hand in round 3, on the scale of a two-way pot."""
        rivals = [hands for index, hands in self.before_round_3.items() if index != player]
        exponent = len(rivals) ** -0.5  # Most rivals will have folded by the end.
        return [share**exponent for share in shares_by_strength(rivals)]


def _moves_by_round(view: View) -> defaultdict[tuple[int, Phase], Moves]:
    moves: defaultdict[tuple[int, Phase], Moves] = defaultdict(tuple)
    for phase, actions in actions_by_phase(view.history).items():
        bets = 0
        for acted in actions:
            moves[acted.player, phase] += ((acted.verb, bets),)
            bets += acted.verb in ("bet", "raise")
    return moves


def _likelihood_of_all(moves: Moves, share: float) -> float:
    chance = 1.0
    for verb, bets_before in moves:
        chance *= likelihood(verb, bets_before, share)
    return chance


@lru_cache(maxsize=4096)
def _early_likelihood(moves: Moves, quality: float) -> float:
    # Early bets are cheap and have cards to come, so they say less than those of round 3.
    return float(_likelihood_of_all(moves, quality) ** 0.6)


def _quality(start: Score) -> float:
    if start.soft:
        return _SOFT_QUALITY.get(start.total, 0.45)
    return _HARD_QUALITY.get(start.total, 0.2)


def _hits(hand: Score) -> float:
    habits = _HITS_SOFT if hand.soft else _HITS_HARD
    return habits.get(hand.total, 0.98 if hand.total < 17 else 0.005)


_QUALITY, _HIT_CHANCES = by_total(_quality), by_total(_hits)


@lru_cache(maxsize=1024)
def _final_hands(
    odds: CardOdds, up: int | None, round_1: Moves, round_2: Moves, drew: int | None, charlie: int
) -> ByStrength:
    """The chance of each final hand, given `drew` hits, or before the draw when it is None."""
    totals = defaultdict[Total, float](float)
    for hole, weight in enumerate(odds):
        weight *= _early_likelihood(round_1, _HOLE_QUALITY.get(hole + 1, 0.2))
        with_up_card = AFTER_HIT[total_of([hole])]
        for second, chance in enumerate(odds) if up is None else [(up, 1.0)]:
            totals[with_up_card[second]] += weight * chance
    for total in totals if round_2 else ():
        totals[total] *= _early_likelihood(round_2, _QUALITY[total])
    sizes = None if drew is None else range(2 + drew, 3 + drew)
    return final_strengths(totals, 2, charlie, odds, _HIT_CHANCES, sizes)
