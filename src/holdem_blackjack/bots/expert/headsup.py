"""Choosing the solved strategy that fits a two-player hand, and playing from it."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ...engine.betting import most_at_stake
from ...engine.hand import Hand
from ...engine.view import View, actions_by_phase
from ...model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from ...model.events import Phase
from ...model.rules import Rules, house_rules_changed
from ...probability.deck import ranks_of, unseen_deck
from ...solver.cfr.simd import Floats
from ...solver.headsup.blueprint import Blueprint, PublicState
from ...solver.headsup.game import after, after_the_draw, deal_unknown_cards
from ...solver.headsup.hands import Indexes, code_of
from ...solver.headsup.resolving.matchup import normalised
from ...solver.headsup.resolving.node import SubgameNode
from ...solver.multiway.hands import DEFAULT_FINAL_STRENGTHS, by_strength
from ..answers import Policy
from ..base import choices_in
from .advice import Advice, Analysis, Totals

_OFTEN_REACHED = 0.02
_LEAST_DEPTH = 20
"""From this many big blinds, a strategy for deep stacks is near enough."""


@dataclass(frozen=True)
class Fit:
    blueprint: Blueprint
    is_exact: bool


def fit(view: View, blueprints: list[Blueprint]) -> Fit | None:
    """The strategy that suits this hand best, if any does."""
    if len(view.players) != 2 or (view.contest and view.contest.other_stacks):
        return None
    depth = _depth(view.rules, min(player.starting_stack for player in view.players))
    same_rules = [each for each in blueprints if _shape(each.game.rules) == _shape(view.rules)]
    for blueprint in same_rules:
        if _depth(blueprint.game.rules, blueprint.game.stack) == depth:
            return Fit(blueprint, is_exact=True)
    for blueprint in same_rules:
        shallower = min(depth, _depth(blueprint.game.rules, blueprint.game.stack))
        if shallower >= _LEAST_DEPTH and shallower > _most_before_the_draw(view.rules):
            return Fit(blueprint, is_exact=False)
    return None


def _shape(rules: Rules) -> object:
    stakes = (Fraction(rules.ante, rules.big_blind), Fraction(rules.small_blind, rules.big_blind))
    return stakes, house_rules_changed(rules)


def _most_before_the_draw(rules: Rules) -> Fraction:
    return Fraction(rules.ante, rules.big_blind) + 3 * (1 + rules.max_raises)


def _depth(rules: Rules, stack: int) -> Fraction:
    return Fraction(min(stack, most_at_stake(rules)), rules.big_blind)


class SolvedSpot:
    """One decision."""

    def __init__(self, fit: Fit, view: View) -> None:
        assert view.player is not None
        self._blueprint, self._is_exact = fit.blueprint, fit.is_exact
        self._view, self._me, self._rival = view, view.player, 1 - view.player
        self._legal = choices_in(view)
        game, ups = self._blueprint.game, [player.up_card for player in view.players]
        self._hidden = ranks_of([view.cards[0], *view.cards[2:]])
        self._hits = (view.players[0].drew or 0, view.players[1].drew or 0)
        self._round = self._pair = 0
        self._tree, self._node = game.round_1, 0
        self._walk(Phase.ROUND_1)
        if ups[0] and ups[1]:
            self._pair = game.up_cards.index((ups[0].points - 1, ups[1].points - 1))
            self._round = game.round_after(self._node)
            self._tree, self._node = game.rounds[self._round], 0
            self._walk(Phase.ROUND_2)

    def _walk(self, phase: Phase) -> None:
        """Sizes are fixed in these rounds, so an action is known by its kind at any stakes."""
        tree = self._tree
        for action in _played(self._view, phase):
            children = tree.children(self._node)
            self._node = next(c for c in children if tree.actions[c].kind == action.kind)

    def policy(self) -> Policy:
        if self._view.phase is Phase.ROUND_3:
            spot = self._round_3()
            chances = spot.policy_of(spot.group_of(code_of(self._hidden)))
        elif self._view.phase is Phase.DRAW:
            table = self._blueprint.hit_chances(self._public, self._me, self._hits[0])
            hit = float(table[self._hits[self._me]][self._class]) if self._legal.hit else 0.0
            chances = {HIT: hit, STAND: 1 - hit}
        else:
            chances = self._early(0)
        total = sum(chances.values())
        return {action: chance / total for action, chance in chances.items() if chance > 0}

    def analyse(self) -> Analysis | None:
        """None where either player has gone off path, so that the strategy has no values."""
        if (values := self._values()) is None:
            return None
        paid, big_blind = self._view.players[self._me].in_pot, self._view.rules.big_blind
        ev = {action: value * big_blind + paid for action, value in values.items()}
        ev |= {} if self._legal.drawing else {FOLD: 0.0}
        totals, callers = self._rivals_totals()
        is_often_reached = all(self._holes(player).mean() >= _OFTEN_REACHED for player in (0, 1))
        advice = Advice(self.policy(), ev, self._is_exact)
        return Analysis(advice, {self._rival: totals}, callers, is_often_reached)

    def _rivals_totals(self) -> tuple[Totals, dict[Action, Totals]]:
        if self._view.phase is Phase.ROUND_3:
            spot = self._round_3()
            hands, staying = spot.rival_hands(spot.group_of(code_of(self._hidden)))
            strengths = spot.solution.matchup.ranges[self._rival].strengths
            return _totals(strengths, hands), {a: _totals(strengths, h) for a, h in staying.items()}
        if self._view.phase is Phase.DRAW and self._me:
            hands = self._blueprint.first_drawers_hands(self._public, self._hits, self._class)
            strengths = self._blueprint.hands(self._public)[0].strengths[self._hits[0]]
            return _totals(strengths, normalised(hands)), {}
        unseen = np.array(unseen_deck(self._view))
        holes = normalised((self._holes(self._rival) + 1e-9) * unseen)
        up = self._view.players[self._rival].up_card
        by_hole = DEFAULT_FINAL_STRENGTHS[self._view.rules.charlie - 5, up.points if up else 0]
        return by_strength(holes @ by_hole), {}

    def _holes(self, player: int) -> Floats:
        """How often each hole card bets as that player has, up to the draw."""
        return self._blueprint.early_reaches[player][self._round][self._pair, self._node, :]

    def _values(self) -> Policy | None:
        """In big blinds for the whole hand."""
        if self._view.phase is Phase.ROUND_3:
            spot = self._round_3()
            own = spot.group_of(code_of(self._hidden))
            return {action: float(values[own]) for action, values in spot.values().items()}
        if not self._blueprint.are_bets_on_path(self._round, self._pair, self._node):
            return None
        if self._view.phase is not Phase.DRAW:
            values = self._early(1)
            return values if any(values.values()) else None
        if (both := self._blueprint.draw_values(self._public, self._me, self._hits)) is None:
            return None
        stand, hit = (float(values[self._class]) for values in both)
        return {STAND: stand, HIT: hit} if self._legal.hit else {STAND: stand}

    def _early(self, table: int) -> Policy:
        figures = self._blueprint.strategy.rounds[self._round][table][
            self._pair, :, self._hidden[0]
        ]
        bet = raise_to(self._legal.raise_to[0]) if self._legal.raise_to else CALL
        real = {"fold": FOLD, "call": CALL, "raise": bet}
        children = self._tree.children(self._node)
        return {real[self._tree.actions[c].kind]: float(figures[c]) for c in children}

    @property
    def _public(self) -> PublicState:
        return PublicState(self._pair, self._blueprint.game.line_at(self._round, self._node))

    @property
    def _class(self) -> int:
        return self._blueprint.hands(self._public)[self._me].class_of(self._hidden)

    def _round_3(self) -> SubgameNode:
        start, played = start_of_round_3(self._view), _played(self._view, Phase.ROUND_3)
        return self._blueprint.round_3(self._public, self._hits, self._me, start, played)


def start_of_round_3(view: View) -> Hand:
    """With the real stacks, and no cards."""
    rules = view.rules
    # Chips beyond what a hand can cost change nothing, and would only defeat the caches.
    most = most_at_stake(rules)
    hand = deal_unknown_cards(Hand([min(p.starting_stack, most) for p in view.players], rules))
    return after_the_draw(after(hand, _played(view, Phase.ROUND_1, Phase.ROUND_2)))


def _totals(strengths: Indexes, chances: Floats) -> Totals:
    return {int(s): float(chances[strengths == s].sum()) for s in np.unique(strengths)}


def _played(view: View, *phases: Phase) -> tuple[Action, ...]:
    actions = actions_by_phase(view.history)
    return tuple(acted.action for phase in phases for acted in actions[phase])
