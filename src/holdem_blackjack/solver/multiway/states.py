"""Public states in a batch: a table, every player's range, and what the actor would do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from ...engine.hand import Hand
from ...kernels.compiling import compiled
from ...kernels.flow import deal, start
from ...kernels.table import DRAW, TABLE, Table, Tables, set_up
from ...model import actions
from ...model.actions import Action
from ...model.cards import Card
from ...model.rules import MAX_PLAYERS, Rules
from .features import Situation, situation_of
from .hands import HANDS, Array
from .network import Networks, answer
from .ranges import AS_DEALT, after_move, after_up_cards, normalised
from .spots import (
    CALL,
    FOLD,
    HIT,
    LEAST_RAISE,
    MIDDLE_RAISE,
    MOST_RAISE,
    MOVES,
    SPOT,
    Spots,
    as_matrix,
    deal_hidden_cards,
    observe,
    play_move,
    unpack,
    usual_middle,
)
from .styles import with_profiles

Ask = Callable[[Hand, Array], dict[Action, Array]]
"""A bot's chance of each action with each hand, asked only of the hands that are marked."""

_DOUBT = 1e-6
"""The chance given to an action that a bot never takes, so that its range cannot become empty."""
_OTHER_SIZE = 1e-3
"""The same for a size that it never bets, which is so read like the sizes that it does."""
WORTH_ASKING = 1e-5


class Rival(NamedTuple):
    style: int = 0
    """Its index in `STYLES`."""
    ask: Ask | None = None
    """A bot's real policy. Without it, the style must be the expert's or a profile."""


@dataclass(frozen=True)
class Game:
    """All that stays the same through a hand."""

    rules: Rules
    stacks: tuple[int, ...]
    risk_aversions: tuple[float, ...]
    rivals: tuple[Rival, ...]
    """By seat."""
    networks: Networks = field(compare=False)

    @property
    def is_all_experts(self) -> bool:
        return not any(rival.style for rival in self.rivals)


class Choices(NamedTuple):
    """The decision at each state. The last three are by move and hand."""

    spots: Spots
    situation: Situation
    amounts: Array
    """What each raise is to, in chips."""
    values: Array
    policy: Array
    believed: Array

    def action(self, row: int, move: int) -> Action:
        if self.spots.phase[row] == DRAW:
            return actions.HIT if move == HIT else actions.STAND
        if move >= LEAST_RAISE:
            return actions.raise_to(int(self.amounts[row, move]))
        return actions.CALL if move == CALL else actions.FOLD


def move_of(action: Action, amounts: Array) -> int:
    """Any size between the ends of the spread is the middle raise."""
    if action.kind != "raise":
        return {"fold": FOLD, "hit": HIT}.get(action.kind, CALL)
    if action.amount == amounts[LEAST_RAISE]:
        return LEAST_RAISE
    return MOST_RAISE if action.amount == amounts[MOST_RAISE] else MIDDLE_RAISE


@dataclass(frozen=True, eq=False)
class States:
    game: Game
    tables: Tables
    ranges: Array
    """By seat, like the next."""
    risk_aversions: Array
    """They are kept with each state so that training can batch states of different games."""
    hands: Sequence[Hand]
    """The engine's own, with no hidden cards. They are kept only if there is a bot to ask."""

    @classmethod
    def opening(cls, game: Game) -> Self:
        tables = np.zeros(1, TABLE)
        set_up(tables, game.rules, game.stacks)
        _start(tables)
        is_asking = any(rival.ask for rival in game.rivals)
        hands = [_with_hidden_cards(Hand(game.stacks, game.rules))] if is_asking else []
        risk_aversions = np.zeros((1, MAX_PLAYERS))
        risk_aversions[0, : len(game.stacks)] = game.risk_aversions
        return cls(game, tables, np.tile(AS_DEALT, (1, MAX_PLAYERS, 1)), risk_aversions, hands)

    def __getitem__(self, rows: Array) -> "States":
        hands = [self.hands[row] for row in rows] if self.hands else []
        arrays = self.tables[rows], self.ranges[rows], self.risk_aversions[rows]
        return States(self.game, *arrays, hands)

    def joined(self, *others: "States") -> "States":
        """With more states of the same game."""
        parts = (self, *others)
        return States(
            self.game,
            np.concatenate([part.tables for part in parts]),
            np.concatenate([part.ranges for part in parts]),
            np.concatenate([part.risk_aversions for part in parts]),
            [hand for part in parts for hand in part.hands],
        )

    def observed(self, actors: Array, middles: Array) -> tuple[Spots, Array]:
        """With the amounts of the raises. A middle raise of 0 stands for the usual one."""
        records, amounts = np.zeros(len(actors), SPOT), np.zeros((len(actors), MOVES), np.int64)
        _observe_all(self.tables, actors, middles, self.risk_aversions, records, amounts)
        return unpack(as_matrix(records)), amounts

    def styles(self, spots: Spots) -> Array:
        """In the order of `spots`."""
        by_seat = [rival.style for rival in self.game.rivals]
        return np.array(by_seat + [0] * MAX_PLAYERS)[spots.seats.astype(int)]

    def choices(self, middles: Array = None) -> Choices:
        """Where a middle raise is given, it is the size that was really bet."""
        actors = self.tables["turn"].copy()
        middles = np.zeros_like(actors) if middles is None else middles
        spots, amounts = self.observed(actors, middles)
        situation = situation_of(spots, in_order(spots, self.ranges))
        values, policy, believed = answer(self.game.networks, situation)
        if not self.game.is_all_experts:
            # Such rivals have no trembles of their own, so these two are one array.
            policy = believed = with_profiles(spots, situation, believed, self.styles(spots)[:, 0])
        for row, actor in enumerate(actors.tolist()):
            if ask := self.game.rivals[actor].ask:
                told = ask(self.hands[row], self.ranges[row, actor] > WORTH_ASKING)
                policy[row] = _grouped(told, amounts[row], int(middles[row]))
                believed[row] += _DOUBT * situation.allowed[row]
                raising = sum(chances for action, chances in told.items() if action.amount)
                believed[row, LEAST_RAISE:] += (
                    _OTHER_SIZE * raising * situation.allowed[row, LEAST_RAISE:]
                )
        return Choices(spots, situation, amounts, values, policy, believed)

    def after(self, choices: Choices, rows: Array, moves: Array) -> "States":
        """One state for each of those rows and moves."""
        tables, ranges, each = self.tables[rows], self.ranges[rows], np.arange(len(rows))
        actors, spots = tables["turn"].copy(), Spots(*(array[rows] for array in choices.spots))
        weights = ranges[each, actors] * np.maximum(choices.believed[rows, moves], 1e-20)
        ranges[each, actors] = normalised(after_move(spots, moves, weights))
        # Numba would compile it a second time for an array with gaps.
        _play_all(tables, np.ascontiguousarray(moves), choices.amounts[rows, MIDDLE_RAISE])
        hands = [
            _with_hidden_cards(self.hands[row].apply(choices.action(row, move))[0])
            for row, move in (zip(rows, moves, strict=True) if self.hands else ())
        ]
        return States(self.game, tables, ranges, self.risk_aversions[rows], hands)

    def with_up_cards(self, cards: Sequence[Card]) -> "States":
        """For a single state, with a card for each player who is still in."""
        tables, hands = self.tables.copy(), list(self.hands)
        _deal_all(tables, np.array([card.points for card in cards]))
        for card in cards:
            hands = [hand.deal(card)[0] for hand in hands]
        turned_up = replace(self, tables=tables, hands=hands)
        return replace(turned_up, ranges=turned_up.holes_with_up_cards(self.ranges))

    def holes_with_up_cards(self, ranges: Array) -> Array:
        """Those ranges of round 1, now that the up cards are known."""
        spots, _ = self.observed(self.tables["turn"].copy(), np.zeros(1, np.int64))
        return after_up_cards(ranges, self.tables["cards"][..., 1], spots.odds)


def in_order(spots: Spots, ranges: Array) -> Array:
    """From ranges by seat."""
    return ranges[np.arange(len(ranges))[:, None], spots.seats.astype(int)]


def _grouped(told: dict[Action, Array], amounts: Array, middle: int) -> Array:
    """Unless one was really bet, a bot's middle sizes become their mean, in `amounts`."""
    policy, chips = np.zeros((MOVES, HANDS), np.float32), 0.0
    for action, chances in told.items():
        move = move_of(action, amounts)
        if move != MIDDLE_RAISE or middle in (0, action.amount):
            policy[move] += chances
            chips += (move == MIDDLE_RAISE) * action.amount * float(chances.sum())
    if chips and not middle:
        mean = round(chips / float(policy[MIDDLE_RAISE].sum()))
        amounts[MIDDLE_RAISE] = min(max(mean, amounts[LEAST_RAISE]), amounts[MOST_RAISE])
    return policy


def _with_hidden_cards(hand: Hand) -> Hand:
    while (seat := hand.dealing_to) is not None and len(hand.cards[seat]) != 1:
        hand, _ = hand.deal(None)
    return hand


@compiled
def _start(tables: Tables) -> None:
    start(tables[0])
    deal_hidden_cards(tables[0])


@compiled
def _deal_all(tables: Tables, points: Array) -> None:
    for index in range(len(points)):
        deal(tables[0], points[index])


@compiled
def _observe_all(
    tables: Tables,
    actors: Array,
    middles: Array,
    risk_aversions: Array,
    spots: Array,
    amounts: Array,
) -> None:
    for row in range(len(tables)):
        table: Table = tables[row]
        is_between = table.least_to < middles[row] < table.most_to
        middle = middles[row] if is_between else usual_middle(table)
        observe(table, actors[row], middle, risk_aversions[row], spots[row])
        amounts[row, LEAST_RAISE], amounts[row, MOST_RAISE] = table.least_to, table.most_to
        amounts[row, MIDDLE_RAISE] = middle


@compiled
def _play_all(tables: Tables, moves: Array, middles: Array) -> None:
    for row in range(len(tables)):
        play_move(tables[row], moves[row], middles[row])
