"""The two-player game as the solver sees it. Its betting trees are read from the engine."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np

from ...engine.hand import Hand
from ...engine.view import actions_by_phase
from ...model.actions import CALL, FOLD, STAND, Action, raise_to
from ...model.checks import whole_number
from ...model.errors import SettingsError
from ...model.events import Phase
from ...model.rules import STANDARD_RULES, Rules
from ...probability.deck import RANKS, Deck, full_deck, without
from ..cfr.simd import Floats
from ..cfr.tree import DecisionNode, Leaf, Tree, build_tree
from .hands import Hands

USUAL_SIZES = 4
MAX_LINES = 2000
_FEWEST_CARDS = 4
_COMMON_HITS = 2

Sizes = tuple[int, ...]
"""How many sizes a round's bet may have, then its first raise, and so on. After that, one."""
FINE_SIZES = (6, 2, 2)
_SIZES_IN_PLAY = (4, 2, 2)


@dataclass(frozen=True)
class HeadsUpGame:
    rules: Rules = STANDARD_RULES
    stack: int = 100 * STANDARD_RULES.big_blind
    sizes: int = USUAL_SIZES
    """How many sizes an opening bet in round 3 may have. A raise is always the largest allowed."""
    small_deck: Deck | None = None
    """In place of the rules' own, to make a game that is small enough to check."""
    is_fine: bool = False
    """Whether round 3 has all of `FINE_SIZES` after the commonest draws."""

    def __post_init__(self) -> None:
        whole_number("stack", self.stack, 1)
        whole_number("sizes", self.sizes, 1, 20)

    @property
    def deck(self) -> Deck:
        return self.small_deck or full_deck(self.rules.decks)

    def as_json(self) -> dict[str, Any]:
        keys: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return keys

    @classmethod
    def from_json(cls, keys: dict[str, Any]) -> Self:
        deck = keys["small_deck"] and tuple(
            whole_number("a rank's copies", n, 0, 128) for n in keys["small_deck"]
        )
        if deck is not None and (len(deck) != RANKS or sum(deck) < _FEWEST_CARDS):
            raise SettingsError("bad_setting", "that is not a deck to play with")
        return cls(
            Rules(**keys["rules"]), keys["stack"], keys["sizes"], deck, bool(keys.get("is_fine"))
        )

    @cached_property
    def round_1(self) -> Tree[Hand]:
        return betting_tree(deal_unknown_cards(Hand([self.stack] * 2, self.rules)), Phase.ROUND_1)

    @cached_property
    def round_2(self) -> list[Tree[Hand]]:
        """One for each exit from round 1."""
        trees = []
        for node in self.round_1.exits:
            trees.append(betting_tree(self.round_1.states[node], Phase.ROUND_2))
            if sum(len(tree.exits) for tree in trees) > MAX_LINES:
                raise SettingsError("too_large", "that game has too many ways to bet to be solved")
        return trees

    @cached_property
    def lines(self) -> list[tuple[int, int]]:
        """The ways to reach the draw: which of `round_2`, and which node of it."""
        return [
            (index, int(node)) for index, tree in enumerate(self.round_2) for node in tree.exits
        ]

    @cached_property
    def rounds(self) -> list[Tree[Hand]]:
        """Round 1 and then each round 2, as a strategy numbers them."""
        return [self.round_1, *self.round_2]

    def round_after(self, exit_of_round_1: int) -> int:
        return 1 + int(self.round_1.exits.tolist().index(exit_of_round_1))

    def line_at(self, round_: int, node: int) -> int:
        return self.lines.index((round_ - 1, node))

    def lines_after(self, round_: int, node: int) -> list[int]:
        """Those that pass through that node of a round 2."""
        tree = self.rounds[round_]
        if node in tree.exits:
            return [self.line_at(round_, node)]
        return [line for child in tree.children(node) for line in self.lines_after(round_, child)]

    @cached_property
    def stakes(self) -> Floats:
        """The big blinds that each player has put in by the draw, on each line."""
        return np.array([self.round_2[index].stakes[node] for index, node in self.lines])

    @property
    def sizes_in_play(self) -> Sizes:
        """Re-solving needs small raises, and is safest with the sizes that were trained."""
        return FINE_SIZES if self.is_fine else _SIZES_IN_PLAY

    def sizes_after(self, hits: tuple[int, int]) -> Sizes:
        return FINE_SIZES if self.is_fine and max(hits) <= _COMMON_HITS else (self.sizes,)

    def start_of_round_3(self, line: int) -> Hand:
        index, node = self.lines[line]
        return after_the_draw(self.round_2[index].states[node])

    def round_3(self, line: int, sizes: Sizes | None = None) -> Tree[Hand]:
        return betting_tree(self.start_of_round_3(line), Phase.ROUND_3, sizes or (self.sizes,))

    @cached_property
    def up_cards(self) -> list[tuple[int, int]]:
        pairs = ((first, second) for first in range(RANKS) for second in range(RANKS))
        return [pair for pair in pairs if min(without(self.deck, *pair)) >= 0]

    def chance_of(self, ups: tuple[int, int]) -> float:
        cards = sum(self.deck)
        return self.deck[ups[0]] * without(self.deck, ups[0])[ups[1]] / (cards * (cards - 1))

    @cached_property
    def holes_and_ups(self) -> Floats:
        """The chance of each deal: [pair of up cards, one hole card, the other]."""
        return np.array(
            [
                self.chance_of(ups) * hole_card_chances(without(self.deck, *ups))
                for ups in self.up_cards
            ]
        )

    def hands(self, ups: tuple[int, int], is_exact: bool = False) -> tuple[Hands, Hands]:
        return (_exact_hands if is_exact else _grouped_hands)(
            self.deck, ups, self.rules.charlie, is_exact
        )


def _hands(deck: Deck, ups: tuple[int, int], charlie: int, is_exact: bool) -> tuple[Hands, Hands]:
    first, second = (Hands(without(deck, *ups), up, charlie, is_exact) for up in ups)
    return first, second


_grouped_hands = lru_cache(maxsize=16)(_hands)
_exact_hands = lru_cache(maxsize=2)(_hands)  # They are large.


def hole_card_chances(deck: Deck) -> Floats:
    """Of each pair of hole cards."""
    counts = np.array(deck, np.float32)
    ways = np.outer(counts, counts) - np.diag(counts)
    return np.asarray(ways / ways.sum(), np.float32)


def deal_unknown_cards(hand: Hand) -> Hand:
    """Legal bets do not depend on the cards, so the solver deals unknown ones."""
    while hand.dealing_to is not None:
        hand, _ = hand.deal(None)
    return hand


def after(hand: Hand, actions: Iterable[Action]) -> Hand:
    for action in actions:
        hand = deal_unknown_cards(hand.apply(action)[0])
    return hand


def after_the_draw(hand: Hand) -> Hand:
    return after(hand, [STAND, STAND])


@lru_cache(maxsize=96)
def betting_tree(start: Hand, phase: Phase, sizes: Sizes = ()) -> Tree[Hand]:
    """The rest of that round, with stakes in big blinds."""

    def expand(hand: Hand) -> DecisionNode[Hand] | Leaf:
        if hand.phase is phase and hand.actor is not None:
            return DecisionNode(hand.actor, [(a, after(hand, [a])) for a in _menu(hand, sizes)])
        paid = [before - now for before, now in zip(hand.starting_stacks, hand.stacks, strict=True)]
        return Leaf(hand.is_over, (-paid[0] if hand.is_over else min(paid)) / hand.rules.big_blind)

    return build_tree(start, expand)


def _menu(hand: Hand, sizes: Sizes) -> list[Action]:
    assert hand.legal is not None
    actions = [FOLD, CALL] if hand.legal.call else [CALL]
    return actions + [raise_to(size) for size in bet_sizes(hand, sizes)]


def bet_sizes(hand: Hand, sizes: Sizes) -> list[int]:
    """Sizes in geometric steps, up to the most that the opponent could match."""
    assert hand.legal is not None and hand.actor is not None
    if hand.legal.raise_to is None:
        return []
    players, (least, most) = hand.view().players, hand.legal.raise_to
    price, opponent = players[hand.actor].bet + hand.legal.call, players[1 - hand.actor]
    most = max(least, min(most, opponent.stack + opponent.bet))
    made = sum(a.action.kind == "raise" for a in actions_by_phase(hand.history)[hand.phase])
    count = sizes[made] if made < len(sizes) else 1
    low, high, unit = least - price, most - price, max(1, hand.rules.big_blind // 2)
    steps = (low * (high / low) ** (index / (count - 1)) for index in range(1, count - 1))
    between = {price + round(step / unit) * unit for step in steps}
    ends = {least, most} if count > 1 else {most}
    return sorted(ends | {size for size in between if least < size < most})
