"""The reason for a verdict, in one or two sentences built from an assessment's numbers."""

from collections.abc import Iterable, Sequence

from ..model.actions import CALL, FOLD, HIT, STAND, Action
from ..model.events import Phase
from ..model.text import as_sentence
from . import chances
from .assessing import IN_THE_MIX, Assessment
from .phrases import about, big_blinds, doing, drew, own_hand, percent, story_of, this_round

_LEAST_MENTIONED = 0.005
_ALL = {1: "the other", 2: "both"}


def explain(spot: Assessment, names: Sequence[str], played: Action | None = None) -> str:
    """The sentences weigh the best action against the one played, or else the next best."""
    reasons = _Reasons(spot, names, played)
    if spot.view.phase is Phase.DRAW:
        sentences = reasons.in_the_draw()
    elif spot.view.phase is Phase.ROUND_3:
        sentences = reasons.in_round_3()
    else:
        sentences = reasons.before_the_draw()
    return " ".join(map(as_sentence, sentences))


class _Reasons:
    def __init__(self, spot: Assessment, names: Sequence[str], played: Action | None) -> None:
        assert spot.view.legal is not None
        self._spot, self._view, self._legal, self._names = spot, spot.view, spot.view.legal, names
        self._rivals, self._hand, self._is_past = spot.analysis.rivals, own_hand(spot.view), played
        if played and (played.kind != spot.best.kind or spot.loss_of(played)):
            self._best, self._other = spot.best, played
        else:
            self._best = played or spot.best
            self._other = self._runner_up()

    def _runner_up(self) -> Action:
        if self._view.phase is Phase.ROUND_3 and self._legal.call and self._best in (FOLD, CALL):
            return CALL if self._best == FOLD else FOLD
        values = self._spot.in_order()
        others = [action for action in values if action.kind != self._best.kind]
        return max(others, key=values.__getitem__, default=self._best)

    def before_the_draw(self) -> list[str]:
        rivals = list(self._rivals.values())
        wins = chances.share_after_a_card(self._view, rivals)
        if self._view.phase is Phase.ROUND_2:
            wins = max(wins, self._wins())
        against = f" against {len(rivals)} others" if len(rivals) > 1 else ""
        outlook = (
            f"with a sensible draw, your {self._hand} wins {about(wins)} of showdowns{against}, "
            f"where an even share is {percent(1 / (len(rivals) + 1))}"
        )
        if not self._legal.call or {self._best, self._other} != {FOLD, CALL}:
            return [outlook, self._comparison()]
        price = f"{doing(CALL, self._view)} needs {percent(chances.needed_to_call(self._view))}"
        return [outlook, f"{price} before any later bets; with them, {self._comparison(CALL)}"]

    def in_the_draw(self) -> list[str]:
        if not self._legal.hit:
            reason = "a bust" if self._view.score.bust else "a full hand"
            return [f"with {reason} you can only stand, and nobody else can tell what you hold"]
        busts, wins = chances.bust_on_a_hit(self._view), self._spot.showdown_chances
        odds = f"standing wins {about(wins[STAND])} of showdowns, and hitting {percent(wins[HIT])}"
        rival, *others = self._rivals
        if not others and self._view.players[rival].drew is not None:
            odds = f"now that they {drew(rival, self._view)}, {odds}"
        if self._is_close() or wins[self._best] < wins[self._other]:
            has_chips = [p for p in (self._view.player or 0, *self._rivals) if self._has_chips(p)]
            is_betting_over = self._view.player not in has_chips or len(has_chips) < 2
            odds += f"; {'in this pot' if is_betting_over else 'with the betting to come'}, "
            odds += self._comparison()
        risk = f"on {self._hand}, a hit busts {percent(busts)} of the time"
        return [risk if busts else f"a hit cannot bust your {self._hand}", odds]

    def in_round_3(self) -> list[str]:
        pair = (self._best, self._other)
        bets = [action for action in pair if action.kind == "raise"]
        if pair == (CALL, FOLD) and not self._legal.call:
            return [self._reading(self._rivals), "checking is free, so there is no need to fold"]
        if self._legal.call and (not bets or (self._other == FOLD and self._wins() >= 0.5)):
            return self._calling()
        return [
            self._reading(self._rivals),
            self._betting(bets[-1]) if bets else self._comparison(),
        ]

    def _calling(self) -> list[str]:
        """Those yet to answer the bet mostly fold, so the price is set against the others."""
        players = self._view.players
        price = max(player.bet for player in players)
        are_in = [r for r in self._rivals if players[r].bet == price or players[r].all_in]
        needed, wins = chances.needed_to_call(self._view), self._wins(are_in)
        reading, worth = self._reading(are_in), self._spot.value_of(CALL)
        if abs(worth) <= self._spot.error_bb:
            reading += ", so it is close"
        elif (worth > 0) != (wins > needed):
            reading += ", but others' bets and side pots change the sum"
        need = "needed" if self._is_past else "need"
        return [f"you {need} to win {percent(needed)} of the time to call", reading]

    def _reading(self, rivals: Iterable[int]) -> str:
        """What the chief rival's play says, and how this hand fares against those rivals."""
        main, rivals = self._main_rival(), list(rivals)
        who = "they are" if len(self._rivals) == 1 else f"{self._names[main]} is"
        busts, wins = chances.bust_chance(self._rivals[main]), self._wins(rivals)
        belief = f"{who} bust {percent(busts)} of the time" if busts else f"{who} never bust"
        if wins:
            fate = f"wins {percent(wins)}"
            if len(self._rivals) > 1:
                whom = "them" if rivals == [main] else _ALL.get(len(rivals), f"all {len(rivals)}")
                fate += f" against {whom}"
            if self._rivals[main].get(self._view.score.strength, 0) >= _LEAST_MENTIONED:
                fate += ", with ties shared"
        elif busts and len(rivals) == 1:
            fate = "cannot win, as it is further from 21 than any bust that they could have"
        else:
            fate = "cannot win a showdown"
        return f"after {story_of(main, self._view)}, {belief}, and your {self._hand} {fate}"

    def _betting(self, bet: Action) -> str:
        if (callers := self._spot.callers_of(bet)) is None:
            return self._comparison()
        staying = sum(callers.values())
        effect = f"{doing(bet, self._view)} makes them fold {percent(1 - staying)} of the time"
        if self._wins() >= _LEAST_MENTIONED and staying >= _LEAST_MENTIONED:
            wins = chances.share_on_standing(self._view, [callers]) / staying
            effect += f", and you win {percent(wins)} when they stay"
        return f"{effect}; {self._comparison(subject=bet)}"

    def _comparison(self, subject: Action | None = None) -> str:
        """Of the best action and the other. A `subject` has just been named."""
        first, second = self._best, self._other
        if first == second:
            return "there is nothing else to do"
        if subject == second:
            first, second = second, first
        this, that = "it" if subject else doing(first, self._view), doing(second, self._view)
        is_mixed = min(self._spot.policy.get(a, 0) for a in (first, second)) >= IN_THE_MIX
        if self._is_close():
            return f"{this} is worth about as much as {that}{', so mix them' if is_mixed else ''}"
        lead = self._spot.value_of(first) - self._spot.value_of(second)
        gap = f"{big_blinds(lead)} {'more' if lead > 0 else 'less'}"
        return f"{this} is worth {gap} than {that}{', though the expert does both' * is_mixed}"

    def _is_close(self) -> bool:
        lead = self._spot.value_of(self._best) - self._spot.value_of(self._other)
        return abs(lead) <= self._spot.error_bb

    def _wins(self, rivals: Iterable[int] | None = None) -> float:
        totals = (self._rivals[rival] for rival in rivals or self._rivals)
        return chances.share_on_standing(self._view, totals)

    def _has_chips(self, player: int) -> bool:
        return not self._view.players[player].all_in

    def _main_rival(self) -> int:
        """Whoever bet last, or else the likeliest to be ahead."""
        bets = [e.player for e in this_round(self._view) if e.verb in ("bet", "raise")]
        if bets and bets[-1] in self._rivals:
            return bets[-1]
        return min(self._rivals, key=lambda rival: self._wins([rival]))
