"""Advice on the hand that is held, from the networks or from search."""

from ....engine.view import View
from ....model.actions import CALL, FOLD, STAND, Action
from ....model.events import Acted, Phase, PhaseBegan
from ....model.scores import least_pips
from ....solver.multiway.hands import STRENGTHS, by_strength, strength_index, total_index
from ...base import choices_in
from ..advice import Advice, Analysis
from .bounds import cannot_lose, cannot_win
from .risk_aversion import risk_aversions
from .search import is_searchable, search
from .tracking import Evaluation, RangeTracker

_RAREST = 0.03
_MOST_LOSS = 0.04
"""The share of the pot by which an action may fall short of the best, and still be played."""


def policy(view: View) -> dict[Action, float]:
    """Legal actions with their probabilities, which sum to 1."""
    if choices_in(view).choices == (STAND,):
        return {STAND: 1.0}
    return advise(view).policy


def advise(view: View) -> Advice:
    """The policy, and what each action is worth. In a tournament, losses weigh more than gains."""
    choices_in(view)
    return _advice(view, _evaluate(view))


def analyse(view: View) -> Analysis:
    choices_in(view)
    evaluation, rivals, callers = _evaluate(view), {}, {}
    for rival, player in enumerate(view.players):
        if rival != view.player and not player.folded:
            whole = evaluation.final_strengths[rival, :STRENGTHS].sum()
            rivals[rival] = by_strength(evaluation.final_strengths[rival] / whole)
            callers = {bet: by_strength(part / whole) for bet, part in evaluation.callers.items()}
    return Analysis(_advice(view, evaluation), rivals, callers)


def _advice(view: View, evaluation: Evaluation) -> Advice:
    legal = choices_in(view)
    chances = {action: chance for action, chance in evaluation.chances.items() if action in legal}
    ev = {action: evaluation.ev[action] for action in chances}
    if not legal.call:  # What costs nothing is worth no less than a later fold.
        ev |= {action: max(chips, 0.0) for action, chips in ev.items() if action.kind != "raise"}
    most = _most_to_win(view)
    ev = {action: min(chips, most) for action, chips in ev.items()}
    if not legal.drawing:
        ev[FOLD] = 0.0
    if view.phase is Phase.ROUND_3 and legal.call:
        if cannot_win(view, legal.call):
            ev[CALL] = -float(legal.call)
            chances[FOLD] += chances.pop(CALL)
        elif cannot_lose(view):
            ev[CALL] = max(ev[CALL], 0.0)
            chances[CALL] += chances.pop(FOLD)
    tolerance = _MOST_LOSS * (view.pot + 2 * view.rules.big_blind)
    return Advice(_pruned(chances, ev, tolerance), ev, exact=False)


def _most_to_win(view: View) -> float:
    me = view.players[view.player or 0]
    matched = (p.in_pot if p.folded else p.starting_stack for p in view.players if p is not me)
    return float(me.in_pot + sum(min(chips, me.starting_stack) for chips in matched))


def _evaluate(view: View) -> Evaluation:
    rates, history, hand = risk_aversions(view), view.history, _hand_index(view)
    tracker = RangeTracker(view, rates)
    if view.phase is Phase.ROUND_3:
        start = history.index(PhaseBegan(Phase.ROUND_3))
        tracker.follow(history[:start])
        history = history[start:]
        played = [event.action for event in history if isinstance(event, Acted)]
        if is_searchable(tracker, played):
            return search(tracker, rates, played, hand, view.players[view.player or 0].bet)
    tracker.follow(history)
    return tracker.evaluate(hand)


def _hand_index(view: View) -> int:
    if view.phase is Phase.ROUND_3:
        return strength_index(view.score.strength)
    if view.phase is Phase.DRAW:
        return total_index(least_pips(view.cards), any(card.points == 1 for card in view.cards))
    return view.cards[0].points - 1


def _pruned(
    chances: dict[Action, float], ev: dict[Action, float], tolerance: float
) -> dict[Action, float]:
    """Training leaves every move some chance. Drop those that are rare or clearly worse."""
    best = max(chances, key=ev.__getitem__)
    kept = {
        action: chance
        for action, chance in chances.items()
        if chance >= _RAREST and ev[action] >= ev[best] - tolerance
    } or {best: 1.0}
    total = sum(kept.values())
    return {action: chance / total for action, chance in kept.items()}
