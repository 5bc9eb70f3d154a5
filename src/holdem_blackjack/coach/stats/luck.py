"""How much of a hand's result came from the fall of the cards.

The luck of a card is what the hand was worth to the player once it fell, less the average of that
over every card that they had not seen. So luck averages zero, however rough the worth.

Only a card that the player was sure to see may count. Whether a rival shows depends on what they
drew, so their hidden cards count only once an all-in has made the showdown certain.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import mul

from ...engine.view import View
from ...model.events import UP_CARD, Acted, Dealt, Posted, Returned
from .outlooks import ENDINGS, Outlook, chances_of_beating, outlook

_GROWTH = 1.6  # Of the pot, as fitted to games between bots.


@dataclass(frozen=True, slots=True)
class Fall:
    """One card's fall. The mappings are by points, with an ace as 1."""

    dealt: Dealt
    points: int
    worth: dict[int, float]
    unseen: dict[int, int]

    @property
    def luck(self) -> float:
        average = sum(self.worth[points] * count for points, count in self.unseen.items())
        return self.worth[self.points] - average / sum(self.unseen.values())


def luck_in(view: View) -> float:
    """The big blinds that the cards gave the viewer, in a hand that is over for them."""
    return sum(fall.luck for fall in falls_in(view))


def falls_in(view: View) -> Iterator[Fall]:
    assert view.player is not None
    hand = _Knowledge(view, view.player)
    for event in view.history:
        match event:
            case Dealt():
                if fall := hand.deal(event):
                    yield fall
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


class _Knowledge:
    """What one player has seen so far, or is sure to be shown."""

    def __init__(self, view: View, me: int) -> None:
        self._view, self._me = view, me
        players = range(len(view.players))
        self.live, self.stood = list(players), set[int]()
        self.paid = [0 for _ in players]
        self._seen: list[list[int]] = [[] for _ in players]
        self._hidden = [0 for _ in players]
        self._unseen = {p: view.rules.decks * (16 if p == 10 else 4) for p in range(1, 11)}
        self._is_showdown_certain = False

    def deal(self, dealt: Dealt) -> Fall | None:
        player = dealt.player
        if dealt.index and not self._is_showdown_certain and self._is_betting_over():
            self._turn_all_face_up()
        card = self._view.players[player].cards[dealt.index]
        is_seen = player == self._me or dealt.index == UP_CARD or self._is_showdown_certain
        if not (card and is_seen):
            self._hidden[player] += 1
            return None
        fall = Fall(dealt, card.points, self._worth_of_each_card(player), self._unseen.copy())
        self._see(player, card.points)
        return fall

    def _see(self, player: int, points: int) -> None:
        self._seen[player].append(points)
        self._unseen[points] -= 1

    def _behind(self, player: int) -> int:
        return self._view.players[player].starting_stack - self.paid[player]

    def _is_betting_over(self) -> bool:
        return sum(self._behind(player) > 0 for player in self.live) < 2

    def _turn_all_face_up(self) -> None:
        """The betting ends before the draw or not at all, so only hole cards are hidden."""
        self._is_showdown_certain = True
        for player in self.live:
            if self._hidden[player] and (hole := self._view.players[player].cards[0]):
                self._hidden[player] = 0
                self._see(player, hole.points)

    def _outlook(self, player: int, *more: int) -> Outlook:
        seen, charlie = [*self._seen[player], *more], self._view.rules.charlie
        return outlook(seen, self._hidden[player], player in self.stood, charlie)

    def _worth_of_each_card(self, player: int) -> dict[int, float]:
        me = self._me
        shares: Outlook = (1.0,) * ENDINGS
        for rival in self.live:
            if rival not in (me, player):
                shares = tuple(map(mul, shares, chances_of_beating(self._outlook(rival))))
        prize = self._prize()
        if player == me:
            worths = list(map(prize, shares))
            return {p: sum(map(mul, self._outlook(me, p), worths)) for p in self._unseen}
        mine, worth = self._outlook(me), {}
        for points in self._unseen:
            beating = map(mul, shares, chances_of_beating(self._outlook(player, points)))
            worth[points] = sum(map(mul, mine, map(prize, beating)))
        return worth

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
