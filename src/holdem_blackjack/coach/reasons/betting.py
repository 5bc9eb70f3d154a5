"""The facts that decide between folding, calling and betting."""

from dataclasses import replace

from ...model.actions import CALL, FOLD, Action
from ...model.events import Phase
from ...model.scores import CHARLIE_STRENGTH
from .. import chances
from ..assessing import MISTAKE_BB, Assessment, Comparison
from ..phrases import this_round
from .causes import Cause, has_prizes_at_stake, is_present, with_chips
from .facts import (
    Answer,
    Because,
    Bettor,
    Bluff,
    Fact,
    Price,
    Strength,
    because,
    likeliest_threat,
    outweighed,
    would_mislead,
)

_GOOD_TOTAL = 18
_USUALLY, _SAFE = 2 / 3, 0.9
_NO_CHANCE, _NEARLY_LEVEL = 0.01, 0.04
_ABOUT_EVEN = 0.15
"""A share within this ratio of an even one argues for nothing."""


def about_betting(spot: Assessment, versus: Comparison) -> list[Fact]:
    betting = _Betting(spot, versus)
    facts = betting.facts()
    return (betting.bettor() or betting.threat()) + facts if facts else []


class _Betting:
    def __init__(self, spot: Assessment, versus: Comparison) -> None:
        self._spot, self._view, self._versus = spot, spot.view, versus
        self._rivals, self._is_last_round = spot.analysis.rivals, spot.view.phase is Phase.ROUND_3
        self._wins = chances.showdown_share(spot.view, self._rivals)
        self._even = 1 / (len(self._rivals) + 1)
        self._is_strong = round(self._wins, 2) > round(self._even, 2)
        self._pot_bb = chances.pot_after_calling(spot.view) / spot.view.rules.big_blind
        self._at_a_showdown_bb = self._wins * self._pot_bb - spot.cost_of(CALL)
        """What a check or a call would be worth, if all stayed in and nobody paid any more."""

    def facts(self) -> list[Fact]:
        pair = (self._versus.higher, self._versus.lower)
        bets = [action for action in pair if action.kind == "raise"]
        if len(bets) != 1:
            return self._size() if bets else self._price()
        [bet], [other] = bets, [action for action in pair if action.kind != "raise"]
        facts = self._late_bet(bet) if self._is_last_round else self._early_bet(bet)
        # Beside a raise, a fold may be wrong for giving up a good price, or a call for a bad one.
        call_bb = self._spot.value_of(CALL)
        is_mispriced = self._spot.cost_of(CALL) and (call_bb > 0 if other == FOLD else call_bb < 0)
        is_plain = self._is_strong and not self._is_last_round
        if self._versus.leader != bet or is_plain or not (price := is_mispriced and self._price()):
            return facts
        if len(price) > 1:
            facts = [replace(f, outweighs=False) if isinstance(f, Because) else f for f in facts]
        return price + [fact for fact in facts if not isinstance(fact, Strength)]

    def bettor(self) -> list[Fact]:
        bettors = [e.player for e in this_round(self._view) if e.verb in ("bet", "raise")]
        if not (self._is_last_round and bettors and bettors[-1] in self._rivals):
            return []
        totals = self._rivals[bettors[-1]]
        good = range(CHARLIE_STRENGTH, 16, -1)
        usually = next((s for s in good if chances.chance_above(s - 1, totals) >= _USUALLY), None)
        facts: list[Fact] = [Bettor(bettors[-1], chances.bust_chance(totals), usually)]
        # A fold may be right because of someone else, however weak the bettor could be.
        beats = chances.chance_above(self._view.score.strength, totals)
        if self._versus.leader == FOLD and beats < _SAFE:
            worse = likeliest_threat(self._spot, self._rivals)
            facts += [threat for threat in worse if threat.beats > beats + _NEARLY_LEVEL]
        return facts

    def threat(self) -> list[Fact]:
        """A total that would be good against a dealer needs a reason to be given up on."""
        score = self._view.score
        is_final = self._is_last_round or not score.soft
        is_beaten = is_final and score.strength >= _GOOD_TOTAL and self._wins < self._even / 2
        return [*likeliest_threat(self._spot, self._rivals)] if is_beaten else []

    def _price(self) -> list[Fact]:
        spot, worth, needed = (
            self._spot,
            self._spot.value_of(CALL),
            chances.needed_to_call(self._view),
        )
        price: list[Fact] = [Price(needed, self._wins)]
        if worth > self._at_a_showdown_bb:
            causes = (Cause.YET_TO_PAY, Cause.LATER_BETS_PAY)
        else:
            later = Cause.RAISE_BEHIND if self._is_last_round else Cause.LATER_BETS_COST
            causes = (Cause.PRIZES, later)
        if would_mislead(self._at_a_showdown_bb, worth, spot.compare(CALL, FOLD)):
            return outweighed(spot, price, *causes)
        # Figures that are nearly level do not explain a gap.
        is_unexplained = abs(self._wins - needed) < _NEARLY_LEVEL and (
            abs(worth) > 2 * abs(self._at_a_showdown_bb) + MISTAKE_BB
        )
        return price + (because(spot, *causes) if is_unexplained else [])

    def _early_bet(self, bet: Action) -> list[Fact]:
        spot, leader = self._spot, self._versus.leader
        strength: list[Fact] = [Strength(self._wins, self._even)]
        is_average = abs(self._wins / self._even - 1) < _ABOUT_EVEN
        if leader is None and is_average:
            return strength
        if self._is_strong:
            if leader == bet:
                return strength + because(spot, Cause.BIGGER_POT_PAYS)
            cause = Cause.KEEPS_OTHERS_IN
            if FOLD in (self._versus.higher, self._versus.lower):
                cause = Cause.LATER_BETS_COST
            elif not is_present(cause, spot):
                cause = Cause.CAN_WAIT
            return outweighed(spot, strength, Cause.PRIZES, cause)
        if leader not in (bet, None):
            return strength + because(spot, Cause.BIGGER_POT_COSTS)
        pressure = outweighed(spot, strength, Cause.DRIVES_OTHERS_OUT)
        return pressure or outweighed(spot, strength, Cause.BUILDS_THE_POT)

    def _late_bet(self, bet: Action) -> list[Fact]:
        if bluff := self._bluff(bet):
            return [Strength(self._wins, None), bluff]
        leader, answer = self._versus.leader, self._answer(bet)
        # Where the values are level, the figures argue one way, so the cause is for the other.
        if leader == bet or (leader is None and not self._is_strong):
            return self._for_betting(bet, answer)
        return self._against_betting(answer)

    def _for_betting(self, bet: Action, answer: Answer | None) -> list[Fact]:
        spot = self._spot
        even = self._even if self._even < self._wins < 0.5 else None
        figures: list[Fact] = [Strength(self._wins, even), *filter(None, [answer])]
        if answer.wins >= 0.5 if answer else self._is_strong and not self._needs_folds(bet):
            return figures + because(spot, Cause.WORSE_HANDS_PAY)
        if self._is_ahead_in_a_side_pot():
            return outweighed(spot, figures, Cause.SIDE_POT)
        # A bet that wins less than a free showdown would is not gaining from folds.
        is_defensive = 0 < spot.value_of(bet) < self._at_a_showdown_bb and not spot.cost_of(CALL)
        defence = is_defensive and outweighed(spot, figures, Cause.CHECK_INVITES_A_BET)
        return defence or outweighed(spot, figures, Cause.BETTER_HANDS_FOLD)

    def _against_betting(self, answer: Answer | None) -> list[Fact]:
        spot = self._spot
        figures: list[Fact] = [Strength(self._wins, None), *filter(None, [answer])]
        if not self._is_strong:
            return figures + because(spot, Cause.FEW_BETTER_HANDS_FOLD)
        if self._wins < 0.5:
            return figures + because(spot, Cause.FEW_WORSE_HANDS_PAY)
        # A check that is worth more than its showdown gains from the bets of others.
        is_a_trap = spot.value_of(CALL) > self._at_a_showdown_bb + MISTAKE_BB / 2
        trap = is_a_trap and outweighed(spot, figures, Cause.LETS_OTHERS_PAY)
        risk = [Cause.PRIZES] if self._wins < _SAFE else []
        return trap or outweighed(spot, figures, *risk, Cause.FEW_WORSE_HANDS_PAY)

    def _size(self) -> list[Fact]:
        strength: list[Fact] = [Strength(self._wins, None)]
        is_larger = self._versus.higher.amount > self._versus.lower.amount
        if self._is_strong or self._is_ahead_in_a_side_pot():
            cause = Cause.LARGER_IS_PAID if is_larger else Cause.SMALLER_IS_PAID
        else:
            cause = Cause.LARGER_BLUFF_WORKS if is_larger else Cause.SMALLER_BLUFF_RISKS_LESS
        if self._versus.leader is None:
            return self._late_bet(self._versus.higher) if not self._is_strong else strength
        return strength + because(self._spot, cause)

    def _bluff(self, bet: Action) -> Bluff | None:
        """A hand that cannot win gets the pot or loses its bet, so its value gives the folds."""
        spot = self._spot
        if self._wins >= _NO_CHANCE or has_prizes_at_stake(spot):
            return None
        if len(with_chips(self._view)) < len(self._rivals):
            return None
        cost = spot.cost_of(bet)
        at_stake = self._pot_bb - spot.cost_of(CALL) + cost
        needed = (cost + max(0.0, spot.value_of(CALL))) / at_stake
        return Bluff(bet, needed, min(1.0, max(0.0, (cost + spot.value_of(bet)) / at_stake)))

    def _answer(self, bet: Action) -> Answer | None:
        callers = self._spot.callers_of(bet)
        if callers is None or (stays := sum(callers.values())) < _NO_CHANCE:
            return None
        wins = chances.share_against(self._view.score.strength, callers) / stays
        return Answer(bet, max(0.0, 1 - stays), wins)

    def _needs_folds(self, bet: Action) -> bool:
        """Whether the bet is worth more than it would be if everyone called it with anything."""
        view, cost = self._view, self._spot.cost_of(bet)
        added = sum(
            min(bet.amount - view.players[seat].bet, view.players[seat].stack)
            for seat in self._rivals
        )
        pot = self._pot_bb - self._spot.cost_of(CALL) + cost + added / view.rules.big_blind
        is_worth_more = self._spot.value_of(bet) > self._wins * pot - cost + MISTAKE_BB
        return (
            self._wins < 0.5 and is_worth_more and is_present(Cause.BETTER_HANDS_FOLD, self._spot)
        )

    def _is_ahead_in_a_side_pot(self) -> bool:
        rivals = [self._rivals[seat] for seat in with_chips(self._view)]
        share = chances.share_against(self._view.score.strength, *rivals)
        return is_present(Cause.SIDE_POT, self._spot) and share > 1 / (len(rivals) + 1)
