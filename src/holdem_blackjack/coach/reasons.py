"""Why: one or two plain sentences, built from the numbers behind an assessment."""

from collections.abc import Sequence

from ..model.actions import CALL, FOLD, HIT, STAND, Action
from ..model.events import Phase
from ..model.text import as_sentence
from . import chances
from .assessing import Assessment
from .phrases import big_blinds, doing, drew, own_hand, percent, story_of, this_round

_WORTH_A_WORD = 0.005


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
        self._rivals, self._best, self._played = spot.study.rivals, spot.best, played
        self._hand = own_hand(spot.view)
        self._other = played if played and played != spot.best else self._runner_up()

    def _runner_up(self) -> Action:
        values, is_free = self._spot.values_bb, not self._legal.call
        if self._view.phase is Phase.ROUND_3 and self._legal.call and self._best in (FOLD, CALL):
            return CALL if self._best == FOLD else FOLD
        others = [a for a in values if a.kind != self._best.kind and not (is_free and a == FOLD)]
        return max(others, key=values.__getitem__, default=self._best)

    def before_the_draw(self) -> list[str]:
        rivals = list(self._rivals.values())
        wins = chances.share_after_a_card(self._view, rivals)
        if self._view.phase is Phase.ROUND_2:
            wins = max(wins, self._wins())
        against = f" against {len(rivals)} others" if len(rivals) > 1 else ""
        outlook = (
            f"with a sensible draw, your {self._hand} wins about {percent(wins)} of showdowns"
            f"{against}, where an even share is {percent(1 / (len(rivals) + 1))}"
        )
        return [outlook, self._comparison()]

    def in_the_draw(self) -> list[str]:
        if not self._legal.hit:
            reason = "a bust" if self._view.score.bust else "a full hand"
            return [f"with {reason} you can only stand, and nobody else can tell what it is"]
        busts = chances.bust_on_a_hit(self._view)
        risk = f"a hit busts your {self._hand} {percent(busts)} of the time"
        standing = self._wins()
        hitting = chances.share_after_a_card(self._view, list(self._rivals.values()))
        odds = (
            f"standing wins about {percent(standing)} of showdowns and hitting {percent(hitting)}"
        )
        if (
            len(self._rivals) == 1
            and self._view.players[rival := self._aggressor()].drew is not None
        ):
            odds = f"as they {drew(rival, self._view)}, {odds}"
        gap = self._spot.value_of(self._best) - self._spot.value_of(self._other)
        if gap <= self._spot.error_bb:
            odds += "; with the betting to come, the two are close"
        elif self._best == STAND and hitting > standing:
            odds += ", but a hand that stands looks stronger in the betting"
        elif self._best == HIT and standing > hitting:
            odds += ", but the best hands that a hit makes win more in the betting"
        return [risk if busts else f"a hit cannot bust your {self._hand}", odds]

    def in_round_3(self) -> list[str]:
        pair = (self._best, self._other)
        bet = next((action for action in pair if action.kind == "raise"), None)
        if FOLD in pair and not self._legal.call:
            return [self._reading(), "checking is free, so a fold gives that up for nothing"]
        is_value_folded = self._other == FOLD and self._wins() >= 0.5
        if self._legal.call and (bet is None or is_value_folded):
            return self._calling()
        return [self._reading(), self._betting(bet) if bet else self._comparison()]

    def _calling(self) -> list[str]:
        needed, wins = chances.needed_to_call(self._view), self._wins()
        price = (
            f"you need{'ed' if self._played else ''} to win {percent(needed)} of the time to call"
        )
        reading = self._reading()
        if abs(self._spot.value_of(CALL)) <= self._spot.error_bb:
            reading += ", so it is close"
        elif (self._spot.value_of(CALL) > 0) != (wins > needed):
            reading += ", but others' bets and side pots change the sum"
        return [price, reading]

    def _reading(self) -> str:
        """What the rival's play says, and how this hand fares against it."""
        rival, wins, is_alone = self._aggressor(), self._wins(), len(self._rivals) == 1
        who = "they are" if is_alone else f"{self._names[rival]} is"
        busts = chances.bust_chance(self._rivals[rival])
        if self._view.players[rival].drew:
            belief = f"{who} bust {percent(busts)} of the time"
        else:
            belief = f"{who} never bust"
        if wins:
            fate = f"wins {percent(wins)}{'' if is_alone else ' against everyone'}"
            is_tied = self._rivals[rival].get(self._view.score.strength, 0) >= _WORTH_A_WORD
            fate += ", with ties shared" if is_tied else ""
        else:
            fate = "cannot win a showdown"
        return f"after {story_of(rival, self._view)}, {belief}, and your {self._hand} {fate}"

    def _betting(self, bet: Action) -> str:
        callers = self._spot.study.callers.get(bet)
        if callers is None or self._best.kind == self._other.kind:
            return self._comparison()
        staying = sum(callers.values())
        effect = f"{doing(bet, self._view)} makes them fold {percent(1 - staying)} of the time"
        wins = chances.share_of_pot(self._view.score.strength, [callers]) / max(staying, 1e-9)
        if self._wins() >= _WORTH_A_WORD and staying >= _WORTH_A_WORD:
            effect += f", and you win {percent(wins)} when they stay"
        return f"{effect}; {self._comparison(subject=bet)}"

    def _comparison(self, subject: Action | None = None) -> str:
        """Of the best action and the other. A `subject` has just been named."""
        first, second = self._best, self._other
        if first == second:
            return "there is nothing else to do"
        if subject == second:
            first, second = second, first
        lead = self._spot.value_of(first) - self._spot.value_of(second)
        this, that = "it" if subject else doing(first, self._view), doing(second, self._view)
        if abs(lead) <= self._spot.error_bb:
            return f"{this} is worth about the same as {that}"
        return f"{this} is worth {big_blinds(lead)} {'more' if lead > 0 else 'less'} than {that}"

    def _wins(self) -> float:
        return chances.share_of_pot(self._view.score.strength, self._rivals.values())

    def _aggressor(self) -> int:
        """Whoever bet last, or else the likeliest to be ahead."""
        bets = [e.player for e in this_round(self._view) if e.verb in ("bet", "raise")]
        if bets and bets[-1] in self._rivals:
            return bets[-1]
        own = self._view.score.strength
        return min(self._rivals, key=lambda p: chances.share_of_pot(own, [self._rivals[p]]))
