"""Advice on the hand that is held: ranges for what its holder can see, values, and then the mix."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...engine.view import View
from ...kernels.table import DRAW, ROUND_3
from ...model import actions
from ...model.actions import Action
from ...model.rules import MAX_PLAYERS
from ...probability.deck import ranks_of, unseen_deck
from ..advice import Advice, Analysis, Totals
from ..blas import on_one_thread
from ..mixing import follow_values, tolerance
from . import draw, lookahead
from .errors import error_of
from .features import situation_of
from .hands import AFTER_STAND, STRENGTHS, Array, forecast, hand_index
from .history import Position, follow
from .holdings import hidden_cards
from .network import values_of
from .search import Search
from .showdown import certainty_equivalent
from .spots import CALL, HIT, LEAST_RAISE, MOVES, STAND
from .states import Game, Rival, States, in_order
from .tournaments import risk_aversions
from .weights import shipped_networks, shipped_weights

RAREST = 0.01
"""An action less likely than this is noise, and is dropped."""


class Evaluation(NamedTuple):
    """For the hand that is held."""

    moves: list[int]
    chances: Array
    values: Array
    ranges: Array
    """By seat."""
    callers: dict[int, Array]


@on_one_thread()
def analyse(view: View, rivals: Mapping[int, Rival]) -> Analysis:
    """Against any rival who is not an expert, the mix is simply the best reply."""
    game = game_of(view, rivals)
    position, big_blind = follow(game, view.history), view.rules.big_blind
    found = evaluate(position, view)
    choices, risk_aversion = position.choices, game.risk_aversions[position.actor] * big_blind
    chips = big_blind * certainty_equivalent(found.values.astype(float), risk_aversion)
    named = [choices.action(0, move) for move in found.moves]
    chips = np.clip(chips.round(2), *_worst_and_best(view, named, found.ranges))
    if game.is_all_experts and has_something_to_hide(position):
        mix = follow_values(found.chances, chips, tolerance(view.pot, big_blind), RAREST)
    else:
        mix = np.arange(len(chips)) == chips.argmax()

    errors = big_blind * error_of(position, found.moves)
    free_fold = {} if position.phase == DRAW else {actions.FOLD: 0.0}
    advice = Advice(
        policy={action: float(chance) for action, chance in zip(named, mix, strict=True) if chance},
        ev=free_fold | dict(zip(named, chips.tolist(), strict=True)),
        exact=False,
        error=free_fold | dict(zip(named, errors.tolist(), strict=True)),
    )
    totals = {
        seat: _totals(hands @ forecast(view.rules.charlie) if player.drew is None else hands)
        for seat, (player, hands) in enumerate(zip(view.players, found.ranges, strict=False))
        if seat != view.player and not player.folded
    }
    callers = {choices.action(0, bet): _totals(part) for bet, part in found.callers.items()}
    return Analysis(advice, totals, callers)


def has_something_to_hide(position: Position) -> bool:
    """A player who can never bet again gains nothing by mixing their draw."""
    return position.phase != DRAW or bool(position.choices.spots.behind[0])


def evaluate(position: Position, view: View) -> Evaluation:
    return (_in_round_3 if position.phase == ROUND_3 else _before_round_3)(position, view)


def game_of(view: View, rivals: Mapping[int, Rival]) -> Game:
    stacks = tuple(player.starting_stack for player in view.players)
    seated = tuple(rivals.get(seat, Rival()) for seat in range(len(stacks)))
    return Game(view.rules, stacks, risk_aversions(view), seated, shipped_networks())


def _worst_and_best(view: View, named: list[Action], ranges: Array) -> tuple[list[int], int]:
    """The outcomes between which each value is an average. They undo single precision's noise."""
    assert view.legal is not None and view.player is not None
    me, held = view.players[view.player], AFTER_STAND[hand_index(view.score)]
    rivals = {s: p for s, p in enumerate(view.players) if s != view.player and not p.folded}
    best = view.pot + sum(
        max(0, min(p.starting_stack, me.starting_stack) - p.in_pot) for p in rivals.values()
    )
    is_winner = all(p.drew is not None and not ranges[s, held:].any() for s, p in rivals.items())
    pot = sum(min(player.in_pot, me.starting_stack) for player in view.players)
    costs = {actions.CALL: view.legal.call} | {a: a.amount - me.bet for a in named if a.amount}
    return [
        pot if is_winner and action.kind not in ("fold", "hit") else -costs.get(action, 0)
        for action in named
    ], best


def _totals(final: Array) -> Totals:
    return {s: chance for s, chance in zip(STRENGTHS, final.tolist(), strict=False) if chance}


def _seen_by(view: View, position: Position) -> tuple[Array, Array]:
    """Every range as the viewer knows it, and the cards that they expect to be in the deck."""
    unseen, ranges = np.array(unseen_deck(view), float), position.states.ranges[0].copy()
    deck = unseen.copy()
    for seat, player in enumerate(view.players):
        if seat != view.player and (not player.folded or position.phase == DRAW):
            ranges[seat], cards = hidden_cards(position, seat, unseen)
            deck -= cards
    return ranges, np.maximum(deck, 1e-6 * unseen)


def _before_round_3(position: Position, view: View) -> Evaluation:
    (ranges, deck), hand = _seen_by(view, position), hand_index(view.score)
    choices, ranks = position.choices, ranks_of(view.cards)
    positions = draw.after_each_hit(position, ranks) if position.phase == DRAW else [position]
    values = _estimates(positions, ranges)
    now = values[0, :, hand]
    if len(positions) > 1:
        now[HIT] = draw.value_of_hitting(values[:, STAND], ranks, deck)
    moves = [move for move in range(MOVES) if choices.situation.allowed[0, move, hand]]
    return Evaluation(moves, choices.policy[0, moves, hand], now[moves], ranges, {})


def _estimates(positions: list[Position], ranges: Array) -> Array:
    """The networks' values at each of one actor's positions, against those ranges."""
    game, actor = positions[0].states.game, positions[0].actor
    states = States.joined(*(position.states for position in positions))
    is_own = (np.arange(MAX_PLAYERS) == actor)[:, None]
    spots, _ = states.observed(states.tables["turn"].copy(), np.zeros(len(positions), np.int64))
    situation = situation_of(spots, in_order(spots, np.where(is_own, states.ranges, ranges)))
    if game.is_all_experts:
        return values_of(game.networks.values, situation)
    return values_of(shipped_weights()["reply"], situation, states.styles(spots))


def _in_round_3(position: Position, view: View) -> Evaluation:
    game = position.states.game
    if game.is_all_experts:
        # The rivals' ranges lack the viewer's cards from the start, so that their replies adjust
        # too. Otherwise every bust that holds a ten would find a bluff to be a sure gain.
        root, tree = lookahead.from_the_start(position)
        search, ranges = Search(tree, game), _seen_by(view, root)[0]
        search.solve(ranges)
    else:
        search, ranges = lookahead.against_known_rivals(position), _seen_by(view, position)[0]
    tree, ranges = search.tree, search.narrowed(ranges)
    present, hand = tree.path[-1], AFTER_STAND[hand_index(view.score)]
    children = tree.children(present)
    values = search.values(position.actor, present, ranges, is_best=not game.is_all_experts)[
        :, hand
    ]
    moves = tree.nodes["move"][children].tolist()
    return Evaluation(
        moves, search.policy[children, hand], values, ranges, _callers(search, ranges)
    )


def _callers(search: Search, ranges: Array) -> dict[int, Array]:
    """Against one rival: for each raise, the part of their range that does not fold."""
    nodes, present, callers = search.tree.nodes, search.tree.path[-1], {}
    for bet in (
        search.tree.children(present) if int(nodes["live"][present]).bit_count() == 2 else ()
    ):
        if nodes["move"][bet] >= LEAST_RAISE and nodes["children"][bet]:
            staying = [reply for reply in search.tree.children(bet) if nodes["move"][reply] >= CALL]
            chances = search.believed[staying, : len(STRENGTHS)].sum(axis=0)
            callers[int(nodes["move"][bet])] = ranges[nodes["actor"][bet]] * chances
    return callers
