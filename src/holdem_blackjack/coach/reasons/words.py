"""An argument in words, for someone who knows blackjack but not poker. It decides nothing."""

from collections.abc import Sequence
from typing import assert_never

from ...model.actions import CALL, FOLD
from ...model.events import Phase
from ...model.scores import CHARLIE_STRENGTH
from ...model.text import amount, as_sentence, listed
from .. import chances
from ..assessing import Assessment, Comparison
from ..phrases import a_card, about, big_blinds, doing, own_hand, percent, story_of
from . import causes
from .causes import Cause
from .facts import (
    Answer,
    Argument,
    Because,
    Bettor,
    Bluff,
    Draw,
    Fact,
    FreeCheck,
    OnlyStand,
    OthersBust,
    Price,
    Risk,
    Strength,
    Threat,
)

_LEAST_MENTIONED = 0.005
_LEAST_SHOWN_BB = 0.005
_MOST_NAMED = 2

_CAUSES = {
    Cause.PRIZES: "near the prizes, chips that you lose hurt more than chips that you win help",
    Cause.SIDE_POT: "new bets go into a side pot against only {with_chips}, where you do better",
    Cause.RAISE_BEHIND: "a raise from {yet_to_act} could still cost you more or push you out",
    Cause.YET_TO_PAY: "the pot is not final: {yet_to_pay} must still either add to it or fold",
    Cause.LATER_BETS_COST: "you will face more bets before a showdown, and often have to give up",
    Cause.LATER_BETS_PAY: "later you can bet more when you are ahead, and give up when behind",
    Cause.BIGGER_POT_PAYS: "with a better hand than average, you want a bigger pot",
    Cause.BIGGER_POT_COSTS: "without a better hand than average, you do not want a bigger pot",
    Cause.BUILDS_THE_POT: "a bigger pot keeps {others} paying later, when you have a good total",
    Cause.DRIVES_OTHERS_OUT: "a {bet} looks strong, and can make {others} fold now or later",
    Cause.KEEPS_OTHERS_IN: "a {bet} shows strength, and is answered mostly by the better hands",
    Cause.CAN_WAIT: "you can wait for more cards, and still bet later",
    Cause.WORSE_HANDS_PAY: "enough worse hands will call a {bet}",
    Cause.FEW_WORSE_HANDS_PAY: "too few worse hands would call a {bet}",
    Cause.BETTER_HANDS_FOLD: "nobody can see your total, so a bluff can make better hands fold",
    Cause.FEW_BETTER_HANDS_FOLD: "you are probably behind, and too few would fold to a {bet}",
    Cause.LETS_OTHERS_PAY: "{calling} hides its strength, and lets {yet_to_act} put chips in",
    Cause.CHECK_INVITES_A_BET: "a check would invite a bet from {yet_to_act}, at their price",
    Cause.LARGER_IS_PAID: "enough worse hands will pay the larger {bet} too",
    Cause.SMALLER_IS_PAID: "the larger {bet} is called mostly by the hands that you fear",
    Cause.LARGER_BLUFF_WORKS: "this is a bluff, and the larger {bet} makes more hands fold",
    Cause.SMALLER_BLUFF_RISKS_LESS: "this is a bluff, and few more hands fold to the larger one",
    Cause.CHARLIE: "one more card without a bust makes a Charlie, which beats even 21",
    Cause.ONLY_THE_BEST_WINS: "there is no dealer here: to win a showdown you must beat {all}",
    Cause.CAN_ONLY_IMPROVE: "a total this low needs another card",
    Cause.MOST_CARDS_HURT: "most cards would leave you with a lower total",
    Cause.HIT_BETS_BETTER: "in round 3 your {hand} is awkward to bet or call with, while a hit"
    " makes either a hand to bet or one that is easy to fold or bluff with",
    Cause.STANDING_LOOKS_STRONG: "nobody can see your total, and standing looks strong,"
    " which helps you to bet or bluff in round 3",
    Cause.OTHERS_STAND_LOW: "there is no dealer who must reach 17, so others may have stood lower",
    Cause.OTHERS_DRAW_TO_BEAT_IT: "after seeing you stand, {yet_to_draw} can draw to beat you",
    Cause.OTHERS_MUST_RISK_A_BUST: "any total beats a bust, and {yet_to_draw} may yet bust",
}


def in_words(argument: Argument, spot: Assessment, names: Sequence[str]) -> str:
    words = _Words(spot, names)
    sentences = [words.of(fact) for fact in argument.facts]
    if argument.conclusion.higher != argument.conclusion.lower:
        sentences.append(words.conclusion(argument.conclusion, bool(sentences)))
    return " ".join(map(as_sentence, sentences))


class _Words:
    """No sentence begins with a name, which would be given a capital."""

    def __init__(self, spot: Assessment, names: Sequence[str]) -> None:
        self._spot, self._view, self._names = spot, spot.view, names
        self._ranges, self._hand = spot.analysis.rivals, own_hand(spot.view)
        self._rivals = list(self._ranges)

    def of(self, fact: Fact) -> str:
        match fact:
            case OnlyStand():
                held = "a bust" if self._view.score.bust else "a full hand"
                return f"with {held} you can only stand, and nobody else can tell what you hold"
            case FreeCheck():
                return "checking is free, so there is no need to fold"
            case Bettor():
                return self._bettor(fact)
            case Price():
                return self._price(fact)
            case Strength(wins, even):
                share = f", where the average hand wins {percent(even)}" if even else ""
                return self._showdowns(wins) + share
            case Answer(bet, folds, wins):
                who = self._names[self._rivals[0]]
                effect = f"{doing(bet, self._view)} makes {who} fold {percent(folds)} of the time"
                return effect + f", and you win {percent(wins)} of the rest" * (wins > 0)
            case Bluff():
                return self._bluff(fact)
            case Risk(busts):
                return self._risk(busts)
            case Draw():
                return self._draw(fact)
            case Threat():
                return self._threat(fact)
            case OthersBust(chance):
                who = self._all(_MOST_NAMED)
                return f"any total beats a bust, and {who} will be bust {about(chance)} of the time"
            case Because(named, outweighs):
                return "but " * outweighs + ". Also, ".join(map(self._cause, named))
        assert_never(fact)

    def conclusion(self, versus: Comparison, follows: bool) -> str:
        higher, lower = doing(versus.higher, self._view), doing(versus.lower, self._view)
        so, gap = "so " * follows, big_blinds(versus.gap_bb)
        if versus.certainty == "clear":
            return f"{so}{higher} is worth {gap} more than {lower}"
        if versus.lower == FOLD and not self._spot.cost_of(CALL):
            return "this time it made next to no difference"
        is_mixed = all(map(self._spot.is_in_the_mix, (versus.higher, versus.lower)))
        if versus.certainty == "close":
            both = ", and the coach does both" * is_mixed
            return f"{so}{higher} and {lower} are worth about the same{both}"
        if versus.margin_bb <= versus.gap_bb:
            doubt = f"the coach sometimes prefers {lower}"
        else:
            doubt = f"that could be out by {big_blinds(versus.margin_bb)}"
        if versus.gap_bb < _LEAST_SHOWN_BB:
            return f"{higher} and {lower} come out level, but {doubt}, so it is hard to tell"
        return f"{higher} comes out {gap} ahead of {lower}, but {doubt}, so it is hard to tell"

    def _bettor(self, fact: Bettor) -> str:
        usually = {CHARLIE_STRENGTH: "a Charlie", 21: "21"}.get(fact.usually or 0)
        held = [f"usually has {usually or f'{fact.usually} or better'}"] if fact.usually else []
        if fact.bust:
            is_rare = fact.bust < _LEAST_MENTIONED
            held.append(
                "is almost never bust" if is_rare else f"is bust {percent(fact.bust)} of the time"
            )
        story, who = story_of(fact.player, self._view), self._names[fact.player]
        return f"after {story}, {who} {', and '.join(held) or 'cannot be bust'}"

    def _price(self, fact: Price) -> str:
        assert self._view.legal is not None
        call = self._view.legal.call
        chips = chances.pot_after_calling(self._view) - call
        is_whole = chips == self._view.pot
        pot = f"a pot of {amount(chips)}" if is_whole else f"the {amount(chips)} that you can win"
        price = f"to call {amount(call)} for {pot}, you need to win {percent(fact.needed)}"
        return f"{price} of the time. {as_sentence(self._showdowns(fact.wins))[:-1]}"

    def _showdowns(self, wins: float) -> str:
        view, of = self._view, f"of showdowns{self._against()}"
        if view.phase is not Phase.ROUND_3:
            hand = a_card(view.cards[0]) if view.phase is Phase.ROUND_1 else self._hand
            return f"from {hand}, you go on to win {about(wins)} {of}{self._counting()}"
        if not wins:
            return f"your {self._hand} cannot win a showdown"
        how = self._counting(wins)
        if wins >= _LEAST_MENTIONED and view.score.bust:
            how += ", because the bust nearest to 21 wins if all are bust"
        elif wins >= _LEAST_MENTIONED and view.score.strength < 17:
            how += ", because it beats any bust" * (2 * chances.all_bust(self._ranges) > wins)
        return f"your {self._hand} wins {percent(wins)} {of}{how}"

    def _against(self) -> str:
        return f" against {self._all()}" if len(self._rivals) > 1 else ""

    def _counting(self, wins: float = 0.0) -> str:
        own, totals = self._view.score.strength, self._ranges.values()
        may_tie = wins >= _LEAST_MENTIONED and any(t.get(own, 0) >= 0.05 for t in totals)
        has_side_pots = len(chances.pots_after_calling(self._view)) > 1
        counted = ["split pots"] * may_tie + ["side pots"] * has_side_pots
        return f", counting {listed(counted)}" if counted else ""

    def _bluff(self, fact: Bluff) -> str:
        one = len(self._rivals) == 1
        who = self._names[self._rivals[0]] if one else "everyone"
        needs = f"to pay, it must make {who} fold {percent(fact.needed)} of the time"
        works = f"works {about(fact.folds)} of the time" if fact.folds else "never works"
        return f"{doing(fact.bet, self._view)} is a bluff: {needs}, and here it {works}"

    def _risk(self, busts: float) -> str:
        if busts:
            return f"a hit busts your {self._hand} {about(busts)} of the time"
        return f"a hit cannot bust your {self._hand}"

    def _draw(self, fact: Draw) -> str:
        wins = f"wins {about(fact.standing)} of showdowns{self._against()}{self._counting()}"
        standing = f"standing on {self._hand} {wins}"
        if waiting := causes.yet_to_draw(self._view):
            who = (
                f"{self._names[waiting[0]]} hits" if len(waiting) == 1 else "those yet to draw hit"
            )
            standing = f"if {who} to 17, {standing}"
        is_better, is_safe = fact.hitting > fact.standing, not fact.busts
        risk = "cannot bust you" if is_safe else f"busts you {percent(fact.busts)} of the time"
        link = "even though" if is_better != is_safe else "and" if is_safe else "as"
        return f"{standing}. Hitting wins {percent(fact.hitting)}, {link} the next card {risk}"

    def _threat(self, fact: Threat) -> str:
        player, who = self._view.players[fact.player], self._names[fact.player]
        assert player.up_card is not None
        showing, often = f"{a_card(player.up_card)} showing", f"{about(fact.beats)} of the time"
        if player.drew is None:
            return f"to judge by the betting and {showing}, {who} will beat you {often}"
        return f"after {story_of(fact.player, self._view)}, with {showing}, {who} beats you {often}"

    def _cause(self, cause: Cause) -> str:
        view, is_owed = self._view, bool(self._spot.cost_of(CALL))
        return _CAUSES[cause].format(
            all=self._all(),
            others=self._names[self._rivals[0]] if len(self._rivals) == 1 else "others",
            hand=self._hand,
            bet="raise" if any(player.bet for player in view.players) else "bet",
            calling="just calling" if is_owed else "checking",
            with_chips=self._some(causes.with_chips(view)),
            yet_to_act=self._some(causes.yet_to_act(view)),
            yet_to_pay=self._some(causes.yet_to_pay(view)),
            yet_to_draw=self._some(causes.yet_to_draw(view)),
        )

    def _all(self, most_named: int = 1) -> str:
        count = len(self._rivals)
        if count <= most_named:
            return "both " * (count > 1) + listed([self._names[seat] for seat in self._rivals])
        return "both others" if count == 2 else f"all {count} others"

    def _some(self, seats: list[int]) -> str:
        if len(seats) > _MOST_NAMED:
            return f"{len(seats)} players"
        return listed([self._names[seat] for seat in seats])
