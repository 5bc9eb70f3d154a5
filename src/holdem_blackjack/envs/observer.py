"""Observations, built from public events and the viewer's own cards, and from nothing else."""

from collections.abc import Iterable, Sequence

import numpy as np

from ..engine.legal import Legal
from ..model.cards import Card
from ..model.events import (
    UP_CARD,
    Acted,
    Awarded,
    Dealt,
    Event,
    Phase,
    PhaseBegan,
    Posted,
    Returned,
)
from ..model.scores import score_points
from .layout import LEAST_TOTAL, ROUNDS, Layout, Observation

_PHASES = {Phase.ROUND_1: 0, Phase.ROUND_2: 1, Phase.DRAW: 2, Phase.ROUND_3: 3}
_OVER = 4
_ROUND_3 = ROUNDS - 1


class Observer:
    """Follows one hand as a spectator does."""

    def __init__(self, layout: Layout, stacks: Sequence[int], big_blind: int) -> None:
        self._layout, self._at = layout, layout.at
        self._per_chip = 1 / big_blind
        self._stacks = list(stacks)
        self._phase = self._pot = 0
        self._next_size = self._at.sizes
        self._public = np.zeros(layout.size, np.float32)
        self._rows = [player * layout.at.row for player in range(len(stacks))]
        for row, stack in zip(self._rows, stacks, strict=True):
            self._public[row + self._at.live] = 1
            self._public[row + self._at.stack] = stack * self._per_chip

    def follow(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Acted:
                self._acted(event)
            elif type(event) is Dealt:
                self._dealt(event)
            elif type(event) is PhaseBegan:
                self._phase = _PHASES.get(event.phase, _OVER)
            elif type(event) is Posted:
                self._into_pot(event.player, event.chips)
                if event.stake != "ante":
                    self._paid(event.player, event.chips)
            elif type(event) is Returned:
                self._into_pot(event.player, -event.chips)
            elif type(event) is Awarded:
                self._phase = _OVER
                for winner, share in zip(event.winners, event.shares, strict=True):
                    self._into_pot(winner, -share)

    def observe(
        self, player: int, cards: Iterable[Card | None], legal: Legal | None
    ) -> Observation:
        at, per_chip = self._at, self._per_chip
        seen = self._public[self._layout.from_seat[player]]
        seen[at.phase + self._phase] = seen[at.position + player] = 1
        seen[at.pot] = self._pot * per_chip
        if held := [card.points for card in cards if card]:
            for points in held:
                seen[at.cards + points - 1] = held.count(points)
            score = score_points(sum(held), 1 in held, False)
            seen[at.total + score.total - LEAST_TOTAL] = 1
            seen[at.soft] = score.soft
        if legal:
            seen[at.call] = legal.call * per_chip
            if legal.raise_to:
                seen[at.raise_to] = legal.raise_to[0] * per_chip
                seen[at.raise_to + 1] = legal.raise_to[1] * per_chip
        return seen

    @property
    def _round(self) -> int:
        return min(self._phase, _ROUND_3)

    def _acted(self, event: Acted) -> None:
        if event.verb == "fold":
            self._public[self._rows[event.player] + self._at.live] = 0
        elif event.chips:
            self._into_pot(event.player, event.chips)
            self._paid(event.player, event.to)
            if event.verb != "call":
                self._raised(event.player, event.to)

    def _raised(self, player: int, to: int) -> None:
        self._public[self._rows[player] + self._at.raises + self._round] += 1
        # A hand under other rules may have more raises than there are places.
        if self._round == _ROUND_3 and self._next_size < self._at.live:
            self._public[self._next_size] = to * self._per_chip
            self._next_size += 1

    def _dealt(self, event: Dealt) -> None:
        if event.card:
            self._public[self._rows[event.player] + self._at.up_card + event.card.points - 1] = 1
        elif event.index > UP_CARD:
            self._public[self._rows[event.player] + self._at.drew] = event.index - UP_CARD

    def _paid(self, player: int, chips: int) -> None:
        self._public[self._rows[player] + self._at.paid + self._round] = chips * self._per_chip

    def _into_pot(self, player: int, chips: int) -> None:
        self._pot += chips
        self._stacks[player] -= chips
        self._public[self._rows[player] + self._at.stack] = self._stacks[player] * self._per_chip
