"""How much of a hand's result came from the cards.

A card's luck is the hand's value to the player once it is dealt, less the average of that value
over every card that they had not seen. So luck averages zero, however rough the values are.

Only a card that the player was sure to see may count. Whether a rival shows depends on what they
drew, so their hidden cards count only once an all-in has made the showdown certain.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import mul

from ...bots.odds.ranges import ramp
from ...engine.view import View
from ...model.events import UP_CARD, Acted, Dealt, Posted, Returned
from ...probability.deck import INFINITE_DECK, RANKS, Deck, full_deck, without
from ...probability.drawing import STRENGTHS, Total, by_total, final_strengths, total_of
from ...probability.showdown import share_of_pot, weaker_and_equal

Endings = tuple[float, ...]
"""The chance of a bust, of 15 or less, of 16 to 21 in turn, and of a Charlie."""

_ENDING_OF = [0 if strength < 0 else max(strength - 14, 1) for strength in STRENGTHS]
_HIT_CHANCES = by_total(lambda hand: 0.99 - 0.98 * ramp(hand.total - hand.soft, 14, 19))
_GROWTH = 1.6  # Of the pot, as fitted to games between bots.


@dataclass(frozen=True, slots=True)
class CardLuck:
    dealt: Dealt
    rank: int
    values: list[float]
    """What the hand would be worth had the card been of each rank."""
    unseen: Deck

    @property
    def luck(self) -> float:
        return self.values[self.rank] - sum(map(mul, self.values, self.unseen)) / sum(self.unseen)


def luck_in(view: View) -> float:
    """The big blinds that the cards gave the viewer, in a hand that is over for them."""
    return sum(card.luck for card in luck_by_card(view))


def luck_by_card(view: View) -> Iterator[CardLuck]:
    assert view.player is not None
    hand = _SeenSoFar(view, view.player)
    for event in view.history:
        match event:
            case Dealt():
                if luck := hand.deal(event):
                    yield luck
            case Acted(player, "fold"):
                if player == view.player:
                    return
                hand.live.remove(player)
            case Acted(player, "stand"):
                hand.stood.add(player)
            case Acted(player, _, chips) | Posted(player, _, chips):
                hand.paid[player] += chips
            case Returned(player, chips):
                hand.paid[player] -= chips


class _SeenSoFar:
    """What one player has seen so far, or is sure to be shown."""

    def __init__(self, view: View, me: int) -> None:
        self._view, self._me = view, me
        players = range(len(view.players))
        self.live, self.stood = list(players), set[int]()
        self.paid = [0 for _ in players]
        self._seen: list[list[int]] = [[] for _ in players]
        self._hidden = [0 for _ in players]
        self._unseen = full_deck(view.rules.decks)
        self._is_showdown_certain = False

    def deal(self, dealt: Dealt) -> CardLuck | None:
        player = dealt.player
        if dealt.index and not self._is_showdown_certain and self._is_betting_over():
            self._turn_all_face_up()
        card = self._view.players[player].cards[dealt.index]
        is_seen = player == self._me or dealt.index == UP_CARD or self._is_showdown_certain
        if not (card and is_seen):
            self._hidden[player] += 1
            return None
        luck = CardLuck(dealt, card.points - 1, self._value_of_each_rank(player), self._unseen)
        self._see(player, luck.rank)
        return luck

    def _see(self, player: int, rank: int) -> None:
        self._seen[player].append(rank)
        self._unseen = without(self._unseen, rank)

    def _behind(self, player: int) -> int:
        return self._view.players[player].starting_stack - self.paid[player]

    def _is_betting_over(self) -> bool:
        return sum(self._behind(player) > 0 for player in self.live) < 2

    def _turn_all_face_up(self) -> None:
        """Everyone is all-in before the draw, so only hole cards are hidden."""
        self._is_showdown_certain = True
        for player in self.live:
            if self._hidden[player] and (hole := self._view.players[player].cards[0]):
                self._hidden[player] = 0
                self._see(player, hole.points - 1)

    def _endings(self, player: int, *more: int) -> Endings:
        seen, charlie = [*self._seen[player], *more], self._view.rules.charlie
        cards = len(seen) + self._hidden[player]
        sizes = range(max(cards, 2), (cards if player in self.stood else charlie) + 1)
        return _endings(total_of(seen), len(seen), sizes, charlie)

    def _value_of_each_rank(self, player: int) -> list[float]:
        """To the viewer, of the card that this player is being dealt."""
        me, prize = self._me, self._prize()
        others = tuple(sorted(self._endings(p) for p in self.live if p not in (me, player)))
        shares = _shares(others)
        if player == me:
            values = list(map(prize, shares))
            return [sum(map(mul, self._endings(me, rank), values)) for rank in range(RANKS)]
        # The share is linear in this rival's chances, so two cases give it for all ten ranks.
        mine, if_tied, values = self._endings(me), _shares(others, (0.0, 1.0)), []
        for rank in range(RANKS):
            cases = zip(weaker_and_equal(self._endings(player, rank)), shares, if_tied, strict=True)
            against = [weaker * won + equal * tied for (weaker, equal), won, tied in cases]
            values.append(sum(map(mul, mine, map(prize, against))))
        return values

    def _prize(self) -> Callable[[float], float]:
        """What an ending is worth in big blinds, by its chance of being the best."""
        stack = self._view.players[self._me].starting_stack
        big_blind = self._view.rules.big_blind
        pot = sum(min(chips, stack) for chips in self.paid) / big_blind
        if self._is_showdown_certain or not self._behind(self._me):
            return lambda share: share * pot
        # With bets to come, a weak hand is driven out and a strong one is paid more.
        grown = min(_GROWTH * (pot + 1), len(self.live) * stack / big_blind)
        return lambda share: share * share * grown


@cache
def _endings(total: Total, cards: int, sizes: range, charlie: int) -> Endings:
    """A rough forecast is enough: a better one would remove more luck, but none adds bias."""
    chances = final_strengths({total: 1.0}, cards, charlie, INFINITE_DECK, _HIT_CHANCES, sizes)
    endings = [0.0] * (_ENDING_OF[-1] + 1)
    for ending, chance in zip(_ENDING_OF, chances, strict=True):
        endings[ending] += chance
    return tuple(endings)


@lru_cache(maxsize=4096)
def _shares(rivals: tuple[Endings, ...], *more: tuple[float, float]) -> list[float]:
    """Of the pot, for each ending. `more` are further rivals, as `share_of_pot` takes them."""
    chances = list(map(weaker_and_equal, rivals))
    endings = range(_ENDING_OF[-1] + 1)
    return [share_of_pot([*(rival[ending] for rival in chances), *more]) for ending in endings]
