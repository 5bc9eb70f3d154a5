"""AIVAT's control variates for any bots, seats, stacks and rules.

The luck of a card, or of an action drawn from a known mix, is the forecast after it less the mean
forecast over all that might have come instead. The chances are exact, so its mean is zero.
"""

from collections.abc import Sequence

import numpy as np

from ...bots.answers import Policy
from ...engine.hand import Hand
from ...model.actions import Action
from ...model.events import Acted, Dealt, Phase, PhaseBegan, Posted
from ...probability.deck import full_deck
from ...probability.drawing import AFTER_HIT, total_of
from . import forecast
from .forecast import FOLDED, Reals

_CARD_WEIGHT, _ACTION_WEIGHT = 1.1, 0.75
_MOST_SIZES = 4


def luck_in(hand: Hand, mixes: Sequence[Policy | None]) -> list[float]:
    """Each player's, in big blinds. `mixes` has the actor's at each action, where it is known."""
    tracker, known = _TableLuck(hand), iter(mixes)
    for event in hand.history:
        if isinstance(event, Acted):
            tracker.act(event, next(known))
        elif isinstance(event, Dealt):
            tracker.deal(event)
        elif isinstance(event, PhaseBegan):
            tracker.begin(event.phase)
        elif isinstance(event, Posted):
            tracker.post(event)
    return tracker.settle()


class _TableLuck:
    """Follows a hand and collects the points to be valued, so that NumPy values them at once."""

    def __init__(self, hand: Hand) -> None:
        players, rules = len(hand.stacks), hand.rules
        self._hand, self._cards, self._phase = hand, hand.cards, Phase.ROUND_1
        self._deck = np.array(full_deck(rules.decks), float)
        self._held = [(total_of([]), 0, rules.charlie)] * players
        self._all_endings = [forecast.on_hitting(*self._held[0])] * players
        self._paid, self._before_the_round = [0] * players, [0] * players
        self._points: list[tuple[float, list[Reals], list[int], bool]] = []

    def post(self, posted: Posted) -> None:
        self._paid[posted.player] += posted.chips
        if posted.stake == "ante":
            self._before_the_round[posted.player] += posted.chips

    def begin(self, phase: Phase) -> None:
        if phase is not Phase.ROUND_1:
            self._phase, self._before_the_round = phase, self._paid.copy()

    def deal(self, dealt: Dealt) -> None:
        player, card = dealt.player, self._cards[dealt.player][dealt.index]
        assert card is not None
        rank, (total, cards, charlie) = card.points - 1, self._held[player]
        all_endings = forecast.after_each_card(total, cards, charlie)
        deviation = all_endings[rank] - self._deck @ all_endings / self._deck.sum()
        self._note(_CARD_WEIGHT, player, deviation, self._paid[player])
        self._deck[rank] -= 1
        self._all_endings[player] = all_endings[rank]
        self._held[player] = (AFTER_HIT[total][rank], cards + 1, charlie)

    def act(self, acted: Acted, mix: Policy | None) -> None:
        player, taken = acted.player, acted.action
        if mix and len(mix) > 1:
            for action, deviation in _deviations(mix, taken).items():
                self._note(_ACTION_WEIGHT * deviation, player, *self._after(player, action))
        self._all_endings[player] = self._after(player, taken)[0]
        self._paid[player] += acted.chips

    def _after(self, player: int, action: Action) -> tuple[Reals, int]:
        """The chance of each ending for the player, and their chips in the pot."""
        endings, paid = self._all_endings[player], self._paid[player]
        match action.kind:
            case "fold":
                return FOLDED, paid
            case "call":
                return endings, min(max(self._paid), self._hand.starting_stacks[player])
            case "raise":
                return endings, self._before_the_round[player] + action.amount
            case "hit":
                return forecast.on_hitting(*self._held[player]), paid
            case "stand":
                return forecast.on_standing(*self._held[player]), paid

    def _note(self, weight: float, player: int, endings: Reals, chips: int) -> None:
        all_endings, paid = self._all_endings.copy(), self._paid.copy()
        all_endings[player], paid[player] = endings, chips
        self._points.append((weight, all_endings, paid, self._phase is Phase.ROUND_3))

    def settle(self) -> list[float]:
        weights, all_endings, paid, is_round_3 = map(np.array, zip(*self._points, strict=True))
        big_blind = self._hand.rules.big_blind
        stacks = np.array(self._hand.starting_stacks) / big_blind
        values = forecast.winnings(all_endings, paid / big_blind, stacks, is_round_3)
        return [float(value) for value in weights @ values]


def _deviations(mix: Policy, taken: Action) -> dict[Action, float]:
    """For each action, whether it was taken less its chance. Many sizes count as the middle one."""
    sizes = [action for action in mix if action.kind == "raise"]
    middle = sizes[len(sizes) // 2] if len(sizes) > _MOST_SIZES else None
    deviations: dict[Action, float] = {}
    for action, chance in (*mix.items(), (taken, -1.0)):
        counted = middle if middle and action.kind == "raise" else action
        deviations[counted] = deviations.get(counted, 0.0) - chance
    return deviations
