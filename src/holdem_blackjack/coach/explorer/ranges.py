"""What each seat may hold, given the up cards and the line of play."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ...bots.rivals import rivals_in
from ...engine.hand import Hand
from ...engine.view import View
from ...model.actions import HIT, Action
from ...model.errors import Refused
from ...model.events import label
from ...model.scores import CHARLIE_STRENGTH
from ...probability.counting import score_of
from ...probability.deck import RANKS, Deck, unseen_deck
from ...solver.multiway.advisor import game_of
from ...solver.multiway.hands import hand_index
from ...solver.multiway.history import follow
from ...solver.multiway.holdings import hidden_cards
from ..odds.typed import rank_names
from ..steps import Steps
from .cells import Answer, Range, frequencies, grid_at, score_with
from .spots import Spot

Bars = tuple[tuple[str, float], ...]

_RARE = 0.005
_FLOOR = 1e-6
"""Keeps a hand possible after an action that it never takes."""
_LOWEST_BAR = 15


class Narrowed(NamedTuple):
    holdings: Range
    unusual: int | None
    """The first of the seat's steps that is hardly ever taken."""


def narrowed(spot: Spot, hands: Sequence[Hand], seat: int) -> Steps[Narrowed]:
    """By Bayes' rule, from the seat's own earlier grids. `hands` goes from the start to now."""
    deck, unusual = unseen_deck(hands[-1].view()), None
    holdings = _with_a_card({(): 1.0}, deck)
    for index, (hand, action) in enumerate(zip(hands[:-1], spot.line, strict=False)):
        if hand.actor != seat:
            continue
        view = spot.view(hand)
        grid = yield from grid_at(spot, view, holdings)
        often = frequencies(grid)
        if unusual is None and often.get(action, 0) < _RARE:
            unusual = index
        alike = _read_as(action, often)
        for answer in grid:
            taken = sum(answer.analysis.advice.policy.get(each, 0) for each in alike)
            holdings |= {way: chance * (taken + _FLOOR) for way, chance in answer.ways.items()}
        if action == HIT:
            live = {way: c for way, c in holdings.items() if not score_with(view, way).bust}
            if not (holdings := _with_a_card(live, deck)):
                reason = "with these up cards, every hand is bust by then"
                raise Refused("bust", reason, f"{label(seat)} cannot hit")
        holdings = _normalised(holdings)
    return Narrowed(holdings, unusual)


def _read_as(action: Action, often: dict[Action, float]) -> list[Action]:
    """A size that is never bet says as much as any bet does."""
    return [action] if often.get(action) else [each for each in often if each.kind == action.kind]


def _with_a_card(holdings: Range, deck: Deck) -> Range:
    grown = defaultdict[tuple[int, ...], float](float)
    for holding, chance in holdings.items():
        for rank, copies in enumerate(deck):
            if left := copies - holding.count(rank):
                grown[tuple(sorted((*holding, rank)))] += chance * left
    return _normalised(grown)


def _normalised(weights: Range) -> Range:
    whole = sum(weights.values())
    return {holding: max(weight / whole, 1e-200) for holding, weight in weights.items()}


def believed_hole_cards(spot: Spot, view: View, seat: int) -> Range:
    """Of a rival who has yet to draw, as the advisor sees them where no solution applies."""
    game = game_of(view, rivals_in(view, dict(enumerate(spot.styles))))
    unseen = np.array(unseen_deck(view), float)
    by_hand, _ = hidden_cards(follow(game, view.history), seat, unseen)
    up = [card.points for card in view.players[seat].cards if card]
    scores = (score_of([rank + 1, *up], view.rules.charlie) for rank in range(RANKS))
    return {(rank,): float(by_hand[hand_index(score)]) for rank, score in enumerate(scores)}


def hole_card_bars(holdings: Range) -> Bars:
    ranks = (*range(1, RANKS), 0)
    return tuple((rank_names([rank]), holdings.get((rank,), 0.0)) for rank in ranks)


def own_total_bars(view: View, holdings: Range) -> Bars:
    return _total_bars((score_with(view, way).strength, c) for way, c in holdings.items())


def rivals_total_bars(grid: list[Answer], seat: int) -> Bars:
    """Of a rival who has drawn: the advisor's own belief, averaged over those cells."""
    whole = sum(answer.chance for answer in grid)
    return _total_bars(
        (strength, chance * answer.chance / whole)
        for answer in grid
        for strength, chance in answer.analysis.rivals[seat].items()
    )


def _total_bars(strengths: Iterable[tuple[int, float]]) -> Bars:
    low = f"≤{_LOWEST_BAR - 1}"
    bars = dict.fromkeys(["Bust", low, *map(str, range(_LOWEST_BAR, CHARLIE_STRENGTH))], 0.0)
    for strength, chance in strengths:
        name = "Bust" if strength < 0 else low if strength < _LOWEST_BAR else str(strength)
        name = "Charlie" if strength == CHARLIE_STRENGTH else name
        bars[name] = bars.get(name, 0.0) + chance
    return tuple(bars.items())
