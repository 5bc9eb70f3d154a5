"""Which solved strategy suits a hand."""

from dataclasses import dataclass
from fractions import Fraction

from ...engine.view import View
from ...model.rules import Rules, house_rules_changed
from ...solver.playbook import Playbook

_LEAST_DEPTH = 20
"""From this many big blinds, a strategy for deep stacks is near enough."""


@dataclass(frozen=True)
class Fit:
    playbook: Playbook
    is_exact: bool


def fit(view: View, playbooks: list[Playbook]) -> Fit | None:
    """The strategy that suits this hand best, if any does."""
    if len(view.players) != 2 or (view.contest and view.contest.other_stacks):
        return None
    depth = _depth(view.rules, min(player.starting_stack for player in view.players))
    same_rules = [book for book in playbooks if _shape(book.game.rules) == _shape(view.rules)]
    for book in same_rules:
        if _depth(book.game.rules, book.game.stack) == depth:
            return Fit(book, is_exact=True)
    for book in same_rules:
        shallower = min(depth, _depth(book.game.rules, book.game.stack))
        if shallower >= _LEAST_DEPTH and shallower > _most_before_the_draw(view.rules):
            return Fit(book, is_exact=False)
    return None


def _shape(rules: Rules) -> object:
    stakes = (Fraction(rules.ante, rules.big_blind), Fraction(rules.small_blind, rules.big_blind))
    return stakes, house_rules_changed(rules)


def _most_before_the_draw(rules: Rules) -> Fraction:
    return Fraction(rules.ante, rules.big_blind) + 3 * (1 + rules.max_raises)


def most_at_stake(rules: Rules) -> Fraction:
    """The big blinds that one hand could cost."""
    return _most_before_the_draw(rules) + rules.spread[1] * (1 + rules.max_raises)


def _depth(rules: Rules, stack: int) -> Fraction:
    return min(Fraction(stack, rules.big_blind), most_at_stake(rules))
