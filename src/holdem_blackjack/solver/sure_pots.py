"""A hand that is sure of the pot does not risk it."""

from dataclasses import replace

from ..engine.view import View
from ..model.actions import HIT, STAND
from ..probability.deck import bust_on_a_hit
from .advice import Analysis

_NO_CHANCE = 1e-9


def keeping_a_sure_pot(view: View, analysis: Analysis) -> Analysis:
    """Beaten rivals can fold, so a hit can gain only by their mistakes or by an estimate's error.

    Its value is cut to that of standing, and the cut is added to its error.
    """
    advice = analysis.advice
    if HIT not in advice.ev or not _is_sure(view, analysis) or not bust_on_a_hit(view):
        return analysis
    cut = max(0.0, advice.ev[HIT] - advice.ev[STAND])
    ev, error = {HIT: advice.ev[HIT] - cut}, {HIT: advice.error[HIT] + cut}
    advice = replace(advice, policy={STAND: 1.0}, ev=advice.ev | ev, error=advice.error | error)
    return replace(analysis, advice=advice)


def _is_sure(view: View, analysis: Analysis) -> bool:
    return all(
        view.players[seat].drew is not None
        and sum(chance for rival, chance in totals.items() if rival >= view.score.strength)
        < _NO_CHANCE
        for seat, totals in analysis.rivals.items()
    )
