"""Fit the letters of the six-handed chart to `expert`'s networks.

python -m scripts.chart [--hands N] [--seed N]

The networks play each other with whole ranges, so every turn gives a value for each move with
every hand. A cell takes the move that is worth most over all that fall in it. The chart's cost is
then unknown, so run `python -m benchmarks.chart --save` next.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy as np

from devtools.chart_bot import SCORES
from holdem_blackjack import DECK, Hand, Phase, View
from holdem_blackjack.coach.chart import six_seats
from holdem_blackjack.coach.chart.costs import save_cost
from holdem_blackjack.coach.chart.six_seats import GRIDS, SEATS, Grid, place_of
from holdem_blackjack.model.events import UP_CARD
from holdem_blackjack.model.rules import STANDARD_RULES, starting_stack
from holdem_blackjack.solver.blas import on_one_thread
from holdem_blackjack.solver.mixing import tolerance
from holdem_blackjack.solver.multiway.advisor import game_of
from holdem_blackjack.solver.multiway.hands import HANDS, IS_BUST, Array
from holdem_blackjack.solver.multiway.history import Position, follow
from holdem_blackjack.solver.multiway.spots import CALL, FOLD, MOVES

_LIKE_EXPERT = 0.5
"""A move that `expert` always makes gains this share of its tolerance. Near ties then go its way,
and the chart does not bluff or call with every hand that breaks even."""
_BORROWED_TURNS = 10
"""Each row gets this many of its grid's average turns, so that a rare cell follows its column."""


def turns(hands: int, rng: np.random.Generator) -> Iterator[tuple[View, Position]]:
    start = Hand([starting_stack(None, STANDARD_RULES)] * SEATS)
    game = game_of(start.view(), {})
    for _ in range(hands):
        hand, deck = start, [DECK[index] for index in rng.permutation(len(DECK))]
        while hand.dealing_to is not None or hand.actor is not None:
            if (seat := hand.dealing_to) is not None:
                hand, _ = hand.deal(deck.pop() if len(hand.cards[seat]) == UP_CARD else None)
                continue
            position = follow(game, hand.history)
            yield hand.view(hand.actor), position
            often = position.choices.policy[0].astype(float) @ _own_range(position)
            move = int(rng.choice(MOVES, p=often / often.sum()))
            hand, _ = hand.apply(position.choices.action(0, move))


def _own_range(position: Position) -> Array:
    return position.states.ranges[0, position.actor]


def gains(view: View, position: Position) -> Array:
    """By hand: what folding, calling and the largest raise or a hit gain, times its chance."""
    choices = position.choices
    allowed, policy = choices.situation.allowed[0], choices.policy[0]
    largest = int(np.flatnonzero(allowed.any(axis=1))[-1])
    bonus = _LIKE_EXPERT * tolerance(view.pot / view.rules.big_blind, 1)
    by_kind = np.stack([policy[FOLD], policy[CALL], policy[CALL + 1 :].sum(axis=0)])
    moves = [FOLD, CALL, largest]
    worth = choices.values[0, moves] + bonus * by_kind
    # A move that is not on offer is played as a call, and ties go to the call.
    is_on_offer = allowed[moves] & np.array([True, True, largest > CALL])[:, None]
    gained = np.where(is_on_offer, worth - worth[1], 0) * _own_range(position)
    return gained * ~(IS_BUST & (view.phase is Phase.DRAW))


def fit(hands: int, seed: int) -> dict[str, dict[str, str]]:
    sums = {grid: np.zeros((len(grid.rows), 3, HANDS)) for grid in GRIDS}
    counts = dict.fromkeys(GRIDS, 0)
    with on_one_thread():
        for view, position in turns(hands, np.random.default_rng(seed)):
            grid, row = place_of(view)
            sums[grid][grid.rows.index(row)] += gains(view, position)
            counts[grid] += 1
    return {grid.name: _letters(grid, sums[grid], counts[grid]) for grid in GRIDS}


def _letters(grid: Grid, sums: Array, turns_seen: int) -> dict[str, str]:
    columns = np.eye(len(grid.columns))[[grid.column_of(score) for score in SCORES]]
    sums = sums @ columns
    # A row's own turns say whether it can fold at all: the big blind's is a free check.
    borrowed = _BORROWED_TURNS * sums.sum(axis=0) / max(turns_seen, 1)
    sums += borrowed * sums.any(axis=2, keepdims=True)
    return {row: _best_row(grid, own) for row, own in zip(grid.rows, sums, strict=True)}


def _best_row(grid: Grid, gained: Array) -> str:
    """`gained` is by move and column. Ties go to the call or the stand."""
    columns = np.arange(len(grid.columns))
    if grid.phase is Phase.ROUND_3:
        # A better hand is never played more weakly, so the row is two thresholds.
        rising = combinations_with_replacement(range(3), len(columns))
        moves = max(rising, key=lambda each: (gained[each, columns].sum(), each.count(CALL)))
    else:
        moves = tuple(max((CALL, FOLD, CALL + 1), key=own.__getitem__) for own in gained.T)
    return "".join(("SSH" if grid.phase is Phase.DRAW else "FCR")[move] for move in moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    text = json.dumps(fit(options.hands, options.seed), indent=2, ensure_ascii=False)
    six_seats.FILE.write_text(f"{text}\n", encoding="utf-8")
    save_cost(SEATS, None)
    print(text)


if __name__ == "__main__":
    main()
