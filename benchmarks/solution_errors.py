"""How far the two-player values are from what `expert` then wins against itself.

python -m benchmarks.solution_errors [--starts N] [--stack CHIPS] [--erratic]

Starts of round 3 are sampled from play. From each, both seats play on as they really do, with every
hand at once, so the only noise is in the choice of starts. Errors are root mean squares, as shares
of the pot after the action, over the hands and turns that the play reaches.
"""

import argparse
import random
from collections import defaultdict

import numpy as np

from devtools.solved_points import Point, frequencies_at
from holdem_blackjack import FOLD, Action, Hand, Phase
from holdem_blackjack.solver.cfr.simd import Floats
from holdem_blackjack.solver.headsup.blueprint import load_blueprint
from holdem_blackjack.solver.headsup.card_removal import compatibility, showdown
from holdem_blackjack.solver.headsup.decision import folding, per_unit, pot_of
from holdem_blackjack.solver.headsup.game import after, after_the_draw, deal_unknown_cards
from holdem_blackjack.solver.headsup.resolving.matchup import normalised
from holdem_blackjack.solver.shipped import STANDARD

_NEGLIGIBLE = 2e-3


def sampled_start(rng: random.Random, mistakes: float) -> tuple[Point, list[Action]]:
    """With the bets of rounds 1 and 2."""
    blueprint = load_blueprint(STANDARD)
    game = blueprint.game
    while True:
        [ups] = rng.choices(game.up_cards, list(map(game.chance_of, game.up_cards)))
        point, bets = Point.first(blueprint, ups), []
        while point.hand.legal and point.hand.phase is not Phase.ROUND_3:
            often = frequencies_at(point)
            [action] = rng.choices(list(often), [p + mistakes for p in often.values()])
            bets += [action] * (point.hand.phase is not Phase.DRAW)
            point = point.after(action)
        seats = (blueprint.has_draw_values(point.public, p, point.hits) for p in (0, 1))
        if point.hand.legal and all(seats):
            return point, bets


def _pot_after(hand: Hand, action: Action) -> float:
    assert hand.legal is not None and hand.actor is not None
    bet = hand.view().players[hand.actor].bet
    cost = action.amount - bet if action.kind == "raise" else hand.legal.call
    return (hand.pot + cost) / hand.rules.big_blind


class Comparison:
    """For one seat, from one start. It adds weighted errors to `found`."""

    def __init__(self, point: Point, start: Hand, hero: int, found: dict[str, Floats]) -> None:
        self._point, self._start, self._hero, self._found = point, start, hero, found
        hands, hits = point.hands, point.hits
        sides = (hands[hero], hits[hero], hands[1 - hero], hits[1 - hero])
        self._joint = compatibility(*sides)
        self._winning = self._joint * showdown(*sides)

    def run(self) -> None:
        point, hero = self._point, self._hero
        spot = point.blueprint.round_3(point.public, point.hits, hero, self._start, ())
        matchup = spot.solution.matchup
        own, theirs = matchup.own.by_hand, matchup.theirs.by_hand
        won = self._won((), own, theirs, 1.0)
        stored = point.blueprint.strategy.round_3_values(point.pair, hero, point.hits)
        edges = per_unit(self._winning @ theirs, self._joint @ theirs) * pot_of(self._start) / 2
        said = matchup.own.level.refined(stored[point.public.line], edges)
        self._note("Before round 3", said - won, pot_of(self._start), own)

    def _note(self, name: str, errors: Floats, pot: float, weights: Floats) -> None:
        shares = np.nan_to_num(errors) / pot
        self._found[name] += np.array([weights.sum(), weights @ shares, weights @ shares**2])

    def _won(self, line: tuple[Action, ...], own: Floats, theirs: Floats, chance: float) -> Floats:
        """By the hero's hand, given that play has come here."""
        point, hand, met = self._point, after(self._start, line), self._joint @ theirs
        if hand.actor is None:
            before = after(self._start, line[:-1])
            if line[-1] == FOLD:
                return np.full_like(
                    met, folding(before) * (1 if before.actor == self._hero else -1)
                )
            return per_unit(self._winning @ theirs, met) * _pot_after(before, line[-1]) / 2
        spot = point.blueprint.round_3(point.public, point.hits, hand.actor, self._start, line)
        total, share = np.zeros_like(met), np.zeros_like(met)
        for action, taken in spot.decision.policy.items():
            is_own = hand.actor == self._hero
            often = chance * float(normalised(own if is_own else theirs) @ taken)
            if often < _NEGLIGIBLE * chance:
                continue
            reaches = (own * taken, theirs) if is_own else (own, theirs * taken)
            won = self._won((*line, action), reaches[0], reaches[1], often)
            part = taken if is_own else per_unit(self._joint @ reaches[1], met)
            total, share = total + part * won, share + part
            if is_own and action != FOLD and spot.decision.values:
                errors, pot = spot.decision.values[action] - won, _pot_after(hand, action)
                self._note("In round 3", errors, pot, often * normalised(reaches[0]))
        return per_unit(total, share)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=60)
    parser.add_argument("--stack", type=int, default=2000)
    parser.add_argument("--erratic", action="store_true", help="often take rare lines")
    options, rng = parser.parse_args(), random.Random(0)
    found = defaultdict[str, Floats](lambda: np.zeros(3, np.float32))
    for _ in range(options.starts):
        point, bets = sampled_start(rng, 0.5 * options.erratic)
        start = after_the_draw(after(deal_unknown_cards(Hand([options.stack] * 2)), bets))
        for hero in (0, 1):
            Comparison(point, start, hero, found).run()
    for name, (weight, errors, squares) in found.items():
        print(f"{name}: error {np.sqrt(squares / weight):.4f}, of which bias {errors / weight:.4f}")


if __name__ == "__main__":
    main()
