"""A hand in progress as one record of a NumPy array, which the kernels change in place."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..model.rules import MAX_CHIPS, MAX_PLAYERS, Rules

ROUND_1, ROUND_2, DRAW, ROUND_3, OVER = range(5)
FOLD, CALL, RAISE, HIT, STAND = range(5)
ACE, TEN = 1, 10
MOST_CARDS = 7

TABLE = np.dtype(
    [
        # The rules. Round 3's spread is in chips.
        ("ante", "i8"),
        ("small_blind", "i8"),
        ("big_blind", "i8"),
        ("decks", "i8"),
        ("max_raises", "i8"),
        ("least_bet", "i8"),
        ("most_bet", "i8"),
        ("charlie", "i8"),
        ("raise_at_least_last", "i8"),
        ("button_posts_small_blind", "i8"),
        # What a hand starts from.
        ("players", "i8"),
        ("starting_stacks", "i8", MAX_PLAYERS),
        ("rng_state", "u8"),
        ("next_random", "f8"),
        # Chips. `paid` is each player's total for the hand, and outlasts it.
        ("stacks", "i8", MAX_PLAYERS),
        ("bets", "i8", MAX_PLAYERS),
        ("paid", "i8", MAX_PLAYERS),
        # Whose turn it is, to act or to be dealt a card. The sets hold a bit for each player.
        ("phase", "i8"),
        ("turn", "i8"),
        ("dealing", "i8"),
        ("live", "i8"),
        ("funded", "i8"),
        ("queue", "i8"),
        ("acted", "i8"),
        # The round of betting.
        ("price", "i8"),
        ("full_bet", "i8"),
        ("bets_left", "i8"),
        ("least_raise", "i8"),
        ("most_raise", "i8"),
        # The actor's choices. Both limits are 0 when no raise is allowed.
        ("call", "i8"),
        ("least_to", "i8"),
        ("most_to", "i8"),
        ("may_hit", "i8"),
        # Cards, as their points. `gone` counts those dealt, by points.
        ("aces", "i8"),
        ("held", "i1", MAX_PLAYERS),
        ("pips", "i1", MAX_PLAYERS),
        ("cards", "i1", (MAX_PLAYERS, MOST_CARDS)),
        ("gone", "i1", TEN + 1),
    ],
    align=True,
)

Numbers = NDArray[np.int64]
Tables: TypeAlias = NDArray[np.void]
Table: TypeAlias = Any
"""One record of `Tables`, as compiled code sees it."""

# This is over twice any stack, so a larger limit would play the same, and might overflow.
_UNLIMITED = 4 * MAX_CHIPS


def new_tables(count: int, rules: Rules, stacks: tuple[int, ...], seed: int = 0) -> Tables:
    """Tables that are ready for `flow.start`, each with its own stream of chance."""
    tables = np.zeros(count, TABLE)
    set_up(tables, rules, stacks)
    rng = np.random.default_rng(seed)
    tables["rng_state"], tables["next_random"] = rng.integers(2**63, size=count), rng.random(count)
    return tables


def set_up(tables: Tables, rules: Rules, stacks: tuple[int, ...]) -> None:
    """Give these tables their rules and stacks, from the next hand on."""
    for name in ("ante", "small_blind", "big_blind", "decks", "max_raises", "charlie"):
        tables[name] = getattr(rules, name)
    tables["least_bet"] = min(rules.spread[0] * rules.big_blind, _UNLIMITED)
    tables["most_bet"] = min(rules.spread[1] * rules.big_blind, _UNLIMITED)
    tables["raise_at_least_last"] = rules.raise_at_least_last
    tables["button_posts_small_blind"] = rules.button_posts_small_blind
    tables["players"] = len(stacks)
    tables["starting_stacks"] = (*stacks, *[0] * (MAX_PLAYERS - len(stacks)))
    tables["phase"] = OVER
