"""What a spectator believes of each hand, by Bayes' rule over the policy.

Hidden cards are taken to be independent: only up cards are removed from the deck.
"""

from typing import Any, TypeAlias

import numpy as np

from ...kernels.compiling import compiled, inlined
from ...kernels.flow import act, deal, start
from ...kernels.table import ACE, DRAW, HIT, RAISE, ROUND_2, STAND, Table
from ...model.rules import MAX_PLAYERS
from ...probability.deck import full_deck
from .hands import (
    AFTER_HIT,
    AFTER_STAND,
    DEFAULT_FINAL_STRENGTHS,
    HOLES,
    OPENING,
    STRENGTHS,
    TOTALS,
    UNBUST_TOTALS,
    WIDTH,
    Floats,
)

BELIEF = np.dtype(
    [
        ("ranges", "f4", (MAX_PLAYERS, WIDTH)),
        # Each player's final strength: a forecast until they have drawn.
        ("final_strengths", "f4", (MAX_PLAYERS, WIDTH)),
        ("spare", "f4", WIDTH),
        ("unseen", "f4", HOLES),
        ("odds", "f4", HOLES),
        ("up_cards", "i8", MAX_PLAYERS),
        # The rate of each player's exponential utility, per chip. 0 outside tournaments.
        ("risk_aversion", "f8", MAX_PLAYERS),
        ("aggressor", "i8"),
    ],
    align=True,
)
Belief: TypeAlias = Any

# Numba would compile `deal` a second time for a plain constant.
_UNSEEN: Any = np.int64(ACE)
_LEAST_COPIES = 1e-3
_ONE_DECK = np.array(full_deck(1))


@compiled
def begin(table: Table, belief: Belief) -> None:
    """Start a hand, and deal the hole cards unseen."""
    start(table)
    belief.aggressor = -1
    for card in range(HOLES):
        belief.unseen[card] = table.decks * _ONE_DECK[card]
        belief.odds[card] = belief.unseen[card] / (52 * table.decks)
    for player in range(table.players):
        belief.up_cards[player] = 0
        for hand in range(WIDTH):
            belief.ranges[player, hand] = belief.odds[hand] if hand < HOLES else 0
        _forecast(table, belief, player)
        deal(table, _UNSEEN)


@compiled
def see_up_card(table: Table, belief: Belief, points: int) -> None:
    belief.up_cards[table.turn] = points
    left = max(belief.unseen[points - 1] - 1, _LEAST_COPIES)
    for player in range(table.players):
        belief.ranges[player, points - 1] *= left / belief.unseen[points - 1]
    belief.unseen[points - 1] = left
    deal(table, points)
    if table.phase != ROUND_2 or not table.dealing:
        for card in range(HOLES):
            belief.odds[card] = belief.unseen[card]
        _normalise(belief.odds)
        for player in range(table.players):
            _normalise(belief.ranges[player])
            _forecast(table, belief, player)
        _ready_to_draw(table, belief)


@compiled
def see_action(table: Table, belief: Belief, kind: int, amount: int, likelihood: Floats) -> None:
    """Take an action, given how likely each hand was to take it."""
    player, phase = table.turn, table.phase
    hands, spare = belief.ranges[player], belief.spare
    for hand in range(WIDTH):
        spare[hand] = hands[hand] * likelihood[hand]
        hands[hand] = 0
    if kind == HIT:
        for total in range(UNBUST_TOTALS):
            for card in range(HOLES):
                hands[AFTER_HIT[total, card]] += spare[total] * belief.odds[card]
    elif kind == STAND:
        for total in range(TOTALS):
            hands[AFTER_STAND[int(table.held[player] == table.charlie), total]] += spare[total]
    else:
        for hand in range(HOLES if phase < DRAW else STRENGTHS):
            hands[hand] = spare[hand]
    _normalise(hands)
    if phase < DRAW:
        _forecast(table, belief, player)
    elif kind != HIT:
        for hand in range(STRENGTHS):
            belief.final_strengths[player, hand] = hands[hand]
    if kind == RAISE:
        belief.aggressor = player
    act(table, kind, amount)
    if kind == HIT:
        deal(table, _UNSEEN)
    else:
        _ready_to_draw(table, belief)


@compiled
def _ready_to_draw(table: Table, belief: Belief) -> None:
    """If a player's draw is beginning, turn their hole cards into totals."""
    if table.phase != DRAW:
        return
    hands = belief.ranges[table.turn]
    for hand in range(WIDTH):
        belief.spare[hand] = hands[hand]
        hands[hand] = 0
    for card in range(HOLES):
        hands[OPENING[belief.up_cards[table.turn] - 1, card]] += belief.spare[card]


@compiled
def _forecast(table: Table, belief: Belief, player: int) -> None:
    usual, final_strengths = (
        DEFAULT_FINAL_STRENGTHS[table.charlie - 5, belief.up_cards[player]],
        belief.final_strengths[player],
    )
    for strength in range(STRENGTHS):
        final_strengths[strength] = 0
    for card in range(HOLES):
        chance = belief.ranges[player, card]
        for strength in range(STRENGTHS):
            final_strengths[strength] += chance * usual[card, strength]


@inlined
def _normalise(chances: Floats) -> None:
    total = 0.0
    for index in range(len(chances)):
        total += chances[index]
    for index in range(len(chances)):
        chances[index] *= 1 / total
