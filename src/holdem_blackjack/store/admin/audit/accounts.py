"""Chips, followed through a hand and from one hand to the next."""

from collections import Counter, deque
from collections.abc import Iterator

from ....model.events import Acted, Awarded, Posted, Returned
from ...documents.hands import StoredHand


class Account:
    """One member's ledger entries and winnings."""

    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()
        """Chips, by kind of entry."""
        self.winnings = 0
        self._stack = 0
        self._to_come: deque[int] = deque()

    @property
    def balance(self) -> int:
        return sum(self.totals.values()) + self.winnings

    def enter(self, kind: str, chips: int) -> None:
        """Every entry, in order, before any hand."""
        self.totals[kind] += chips
        self._to_come.append(chips)

    def play(self, began_with: int, ended_with: int) -> bool:
        """Whether the last hand's stack, and any entries that come next, lead to `began_with`."""
        stack, used = self._stack, 0
        for chips in self._to_come:
            if stack == began_with:
                break
            stack, used = stack + chips, used + 1
        if stack == began_with:
            for _ in range(used):
                self._to_come.popleft()
        self._stack = ended_with
        self.winnings += ended_with - began_with
        return stack == began_with


def hand_faults(hand: StoredHand) -> Iterator[tuple[str | None, str]]:
    """Each is a member, or None for the whole hand, and what is wrong."""
    if (before := sum(hand.starting_stacks)) != (after := sum(hand.stacks)):
        yield None, f"it began with {before} chips and ended with {after}"
    stacks = list(hand.starting_stacks)
    for event in hand.history:
        if isinstance(event, Posted | Acted):
            stacks[event.player] -= event.chips
        elif isinstance(event, Returned):
            stacks[event.player] += event.chips
        elif isinstance(event, Awarded):
            for winner, share in zip(event.winners, event.shares, strict=True):
                stacks[winner] += share
    for member, due, stored in zip(hand.members, stacks, hand.stacks, strict=True):
        if due != stored or stored < 0:
            yield member, f"their bets and awards leave {due}, but they ended with {stored}"
