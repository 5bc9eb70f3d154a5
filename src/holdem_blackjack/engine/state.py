"""The working state behind a `Hand`.

A step copies the state once and changes the copy. The copy shares its lists with the original,
so they are replaced, never changed in place.
"""

from __future__ import annotations

from dataclasses import dataclass
from operator import sub

from ..model.cards import Card
from ..model.events import Event, Phase
from ..model.rules import Rules
from .legal import Legal

_allocate = object.__new__
# Looking a member up on its enum is slow.
ROUND_1, ROUND_2, DRAW, ROUND_3, SHOWDOWN, OVER = Phase


@dataclass(slots=True, eq=False)
class State:
    rules: Rules
    starting_stacks: tuple[int, ...]
    stacks: list[int]
    bets: list[int]
    """Each player's chips in this round."""
    cards: list[tuple[Card | None, ...]]
    live: tuple[int, ...]
    """The players who have not folded."""
    dealt_bits: int = 0
    """A bit for each card of which at least one copy has left the deck."""
    history: tuple[Event, ...] = ()
    phase: Phase = Phase.ROUND_1
    queue: tuple[int, ...] = ()
    """Who is still to be dealt to, or to act. The first of them is next."""
    dealing: bool = False
    legal: Legal | None = None
    price: int = 0
    """The highest bet of the round; in round 1, never less than the big blind."""
    full_bet: int = 0
    """The last full bet, from which raises are measured."""
    bets_left: int = 0
    least_raise: int = 0
    most_raise: int = 0
    acted: int = 0
    """A bit for each player who has acted in this round."""

    def copy(self) -> State:
        # Spelled out because every step pays for it, and `copy.copy` is far slower.
        new: State = _allocate(State)
        new.rules = self.rules
        new.starting_stacks = self.starting_stacks
        new.stacks = self.stacks
        new.bets = self.bets
        new.cards = self.cards
        new.live = self.live
        new.dealt_bits = self.dealt_bits
        new.history = self.history
        new.phase = self.phase
        new.queue = self.queue
        new.dealing = self.dealing
        new.legal = self.legal
        new.price = self.price
        new.full_bet = self.full_bet
        new.bets_left = self.bets_left
        new.least_raise = self.least_raise
        new.most_raise = self.most_raise
        new.acted = self.acted
        return new

    def copies_dealt(self, card: Card) -> int:
        return sum([cards.count(card) for cards in self.cards])

    def contributions(self) -> list[int]:
        """Each player's chips in the middle, ante and present bet included."""
        if self.phase is OVER:
            return [0] * len(self.stacks)
        return list(map(sub, self.starting_stacks, self.stacks))
