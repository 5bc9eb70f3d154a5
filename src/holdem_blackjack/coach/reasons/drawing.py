"""The facts that decide between hitting and standing."""

from ...model.actions import HIT, STAND, Action
from ...model.scores import Score
from ...probability.deck import bust_on_a_hit
from .. import chances
from ..assessing import Assessment, Comparison
from .causes import WORTH_NAMING, Cause, yet_to_draw
from .facts import (
    Draw,
    Fact,
    OnlyStand,
    OthersBust,
    Risk,
    because,
    likeliest_threat,
    outweighed,
    would_mislead,
)

_LEAST_REALISED, _SLACK = 1 / 3, 0.02
"""A forecast is borne out if the value is at least that part of its share, less this of the pot."""


def _surprises(action: Action, score: Score) -> bool:
    """Whether someone who is used to playing a dealer would think it absurd."""
    if action == HIT:
        return score.total >= (19 if score.soft else 17)
    return score.total <= (17 if score.soft else 16)


def about_drawing(spot: Assessment, versus: Comparison) -> list[Fact]:
    return _Drawing(spot, versus).facts() if HIT in spot.values_bb else [OnlyStand()]


class _Drawing:
    def __init__(self, spot: Assessment, versus: Comparison) -> None:
        self._spot, self._view, self._rivals = spot, spot.view, spot.analysis.rivals
        self._draw = draw = Draw(
            bust_on_a_hit(spot.view),
            chances.share_on_standing(spot.view, self._rivals),
            chances.share_after_a_card(spot.view, self._rivals),
        )
        self._pot_bb = chances.pot_after_calling(spot.view) / spot.view.rules.big_blind
        by_figures = (draw.hitting - draw.standing) * self._pot_bb
        by_values = spot.value_of(HIT) - spot.value_of(STAND)
        self._misleads = would_mislead(by_figures, by_values, versus)
        self._is_hit_underrated = by_values > by_figures
        # An action that is not ruled out needs its cause, if it would surprise.
        open_to = [versus.higher] if versus.certainty == "clear" else [HIT, STAND]
        self._odd = next((a for a in open_to if _surprises(a, spot.view.score)), None)
        self._side = self._odd or versus.higher

    def facts(self) -> list[Fact]:
        if yet_to_draw(self._view) and (self._misleads or not self._is_borne_out()):
            return self._without_a_forecast()
        figures: list[Fact] = [*self._cause_of_a_surprise(), self._draw]
        if not self._misleads:
            return figures
        cause = Cause.HIT_BETS_BETTER if self._is_hit_underrated else Cause.STANDING_LOOKS_STRONG
        return outweighed(self._spot, figures, cause) or self._without_a_forecast()

    def _is_borne_out(self) -> bool:
        """The ranges take those yet to draw to hit to 17, and the values do not."""
        shares = {HIT: self._draw.hitting, STAND: self._draw.standing}
        return all(
            self._spot.value_of(action) >= (_LEAST_REALISED * share - _SLACK) * self._pot_bb
            for action, share in shares.items()
        )

    def _cause_of_a_surprise(self) -> list[Fact]:
        if self._odd is None:
            return []
        if self._odd == HIT:
            threat = likeliest_threat(self._spot, self._rivals)
            rule = [Cause.ONLY_THE_BEST_WINS] if len(self._rivals) > 1 or not threat else []
            charlie = because(self._spot, Cause.CHARLIE)
            return [*(charlie or because(self._spot, *rule)), *threat]
        if (all_bust := chances.all_bust(self._rivals)) >= WORTH_NAMING:
            return [OthersBust(all_bust)]
        can_win = self._draw.standing >= WORTH_NAMING
        if can_win and (cause := because(self._spot, Cause.OTHERS_STAND_LOW)):
            return cause
        threat = likeliest_threat(self._spot, self._rivals)
        return [*threat] or because(self._spot, Cause.ONLY_THE_BEST_WINS)

    def _without_a_forecast(self) -> list[Fact]:
        spot, risk = self._spot, Risk(self._draw.busts)
        if self._side == STAND:
            if self._odd:
                bluff = (Cause.STANDING_LOOKS_STRONG, Cause.OTHERS_MUST_RISK_A_BUST)
                cause = because(spot, *bluff, outweighs=risk.busts < 0.5)
                return [risk, *(cause or self._cause_of_a_surprise())]
            return [risk, *because(spot, Cause.MOST_CARDS_HURT, outweighs=True)]
        if sure := because(spot, Cause.CHARLIE, Cause.CAN_ONLY_IMPROVE, outweighs=risk.busts > 0):
            return [risk, *sure]
        drawn = [seat for seat in self._rivals if seat not in yet_to_draw(self._view)]
        threat = likeliest_threat(spot, drawn)
        causes = [Cause.ONLY_THE_BEST_WINS]
        if not threat:
            causes += [Cause.OTHERS_DRAW_TO_BEAT_IT, Cause.HIT_BETS_BETTER]
        return [risk, *because(spot, *causes, outweighs=risk.busts > 0), *threat]
