"""What one seat's response wins from a table of one bot, with every range carried whole.

Only up cards and actions are sampled. Each time, the expected value over all that might have come
is added, and that of what came is subtracted. However poor those values are, such control variates
narrow the interval without bias.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ...kernels.table import OVER, ROUND_3
from ...model.actions import FOLD, Action
from ...model.rules import MAX_PLAYERS
from ..blas import on_one_thread
from ..mixing import follow_values, tolerance
from . import lookahead
from .advisor import RAREST, has_something_to_hide
from .hands import HANDS, STRENGTHS, Array
from .history import Position, opening
from .network import Network, values_of
from .ranges import AS_DEALT, after_move, normalised
from .search import Search
from .showdown import showdown
from .spots import MOVES
from .states import WORTH_ASKING, Game, Rival, States, in_order, move_of

Way = Literal["learned", "searched", "bot"]

_OTHER_DEALS = 4
_WORTH_FOLLOWING = 0.5
"""Once less of the range than this is still in, the hand is sometimes dropped to save time."""


@dataclass(frozen=True)
class Challenge:
    """A response, and the bot that it plays."""

    game: Game
    """Its rivals are the bot. The response takes each of their seats in turn."""
    response: Network
    """Its learned values, of which it takes the highest."""
    bot_searches: bool = True
    """False for the expert's networks alone."""
    early: Way = "learned"
    late: Way = "searched"
    """How the response plays before round 3, and in it."""


@on_one_thread()
def winnings(challenge: Challenge, seat: int, rng: np.random.Generator) -> float:
    """An unbiased estimate from one hand, in big blinds."""
    game = challenge.game
    rivals = tuple(Rival() if at == seat else rival for at, rival in enumerate(game.rivals))
    start, ranges = opening(replace(game, rivals=rivals)), np.tile(AS_DEALT, (MAX_PLAYERS, 1))
    return Playout(challenge, seat, start, ranges, rng).play()


class Playout:
    """The rest of one hand. `ranges` are the true ones; a position has those that are believed.

    The seat's own range is not normalised: its sum is the weight that this playout carries.
    """

    def __init__(
        self,
        challenge: Challenge,
        seat: int,
        position: Position,
        ranges: Array,
        rng: np.random.Generator,
    ) -> None:
        self._challenge, self._seat, self._bot = challenge, seat, challenge.game.rivals[seat]
        self._position, self._ranges, self._rng = position, ranges.copy(), rng
        self._total = 0.0

    def play(self, first: Action | None = None) -> float:
        """What the seat wins over the whole hand, perhaps after an action of its own."""
        if first:
            self._own[:] = self._moved([first], self._own[None])[0]
            self._position = self._position.after(first)
        while self._position.phase != OVER and self._own.any():
            if self._position.table["dealing"]:
                self._turn_up()
            elif self._position.actor == self._seat:
                self._own_turn()
            else:
                self._rivals_turn()
        if not self._own.any():
            return self._total
        return self._total + float(self._at_showdown(self._position.states, self._ranges[None])[0])

    @property
    def _own(self) -> Array:
        return self._ranges[self._seat]

    @property
    def _way(self) -> Way:
        return self._challenge.late if self._position.phase == ROUND_3 else self._challenge.early

    def _turn_up(self) -> None:
        deals = [self._position.with_random_up_cards(self._rng) for _ in range(1 + _OTHER_DEALS)]
        ranges = np.concatenate([d.states.holes_with_up_cards(self._ranges[None]) for d in deals])
        ranges[:, self._seat] *= self._own.sum()
        values = self._at_showdown(States.joined(*(deal.states for deal in deals)), ranges)
        self._total += float(values[1:].mean() - values[0])
        self._position, self._ranges = deals[0], ranges[0]

    def _own_turn(self) -> None:
        """Folds are counted in full, and never sampled."""
        position, values = self._position, self._values()
        policy = self._bots_policy() if self._way == "bot" else self._best(values)
        weights = {action: self._own * chances for action, chances in policy.items()}
        self._total += sum(float(part @ values[self._move(a)]) for a, part in weights.items())
        masses = {action: float(part.sum()) for action, part in weights.items() if action != FOLD}
        # A fold is already counted, so here it stands for following the hand no further.
        masses[FOLD] = max(0, _WORTH_FOLLOWING - sum(masses.values()))
        action, chance = self._sample(masses)
        if action == FOLD:
            self._own[:] = 0
            return
        self._total -= float(weights[action] @ values[self._move(action)]) / chance
        self._own[:] = self._moved([action], weights[action][None] / chance)[0]
        self._position = position.after(action)

    def _rivals_turn(self) -> None:
        position, actor = self._position, self._position.actor
        weights = {a: self._ranges[actor] * chances for a, chances in self._bots_policy().items()}
        masses = {action: float(part.sum()) for action, part in weights.items() if part.any()}
        actions, (action, _) = list(masses), self._sample(masses)
        ranges, moves = np.tile(self._ranges, (len(actions), 1, 1)), list(map(self._move, actions))
        ranges[:, actor] = normalised(self._moved(actions, np.array([weights[a] for a in actions])))
        if len(actions) > 1:
            if position.phase == ROUND_3:
                values = self._searched_values()[moves] @ self._own
            else:
                rows = np.zeros(len(moves), int)
                states = position.states.after(position.choices, rows, np.array(moves))
                values = self._at_showdown(states, ranges)
            mean = np.average(values, weights=list(masses.values()))
            self._total += float(mean - values[actions.index(action)])
        self._position, self._ranges = position.after(action), ranges[actions.index(action)]

    def _sample(self, masses: dict[Action, float]) -> tuple[Action, float]:
        chances = np.array(list(masses.values())) / sum(masses.values())
        pick = self._rng.choice(len(chances), p=chances)
        return list(masses)[pick], float(chances[pick])

    def _move(self, action: Action) -> int:
        return move_of(action, self._position.choices.amounts[0])

    def _moved(self, actions: Sequence[Action], weights: Array) -> Array:
        moves = np.array([self._move(action) for action in actions])
        return after_move(self._position.choices.spots, moves, weights)

    def _at_showdown(self, states: States, ranges: Array) -> Array:
        """What the seat wins at each if nobody bets again. It is exact once the hand is over."""
        seats = np.full(len(ranges), self._seat)
        spots, _ = states.observed(seats, np.zeros_like(seats))
        outlook = showdown(spots, in_order(spots, ranges))
        best = np.maximum(outlook.standing, outlook.hitting)
        values = np.where(spots.has_drawn[:, :1] > 0, outlook.standing, best)
        return ((np.maximum(values, 0) - spots.paid[:, :1]) * ranges[:, self._seat]).sum(axis=1)

    def _values(self) -> Array:
        """The seat's at its own turn, by move and hand, for the whole hand."""
        position, choices = self._position, self._position.choices
        if position.phase == ROUND_3 and self._way != "learned":
            values = self._searched_values()
        else:
            styles = position.states.styles(choices.spots)
            values = values_of(self._challenge.response, choices.situation, styles)[0]
        return values - choices.spots.paid[0, 0]

    def _searched_values(self) -> Array:
        if self._challenge.bot_searches and not self._bot.ask:
            search = lookahead.equilibrium(self._position)[1]
        else:
            search = lookahead.against_known_rivals(self._position)
        present, is_best = search.tree.path[-1], self._way != "bot"
        return _by_move(search, search.values(self._seat, present, self._ranges, is_best))

    def _best(self, values: Array) -> dict[Action, Array]:
        allowed = self._position.choices.situation.allowed[0]
        return self._by_action(np.eye(MOVES)[:, np.where(allowed, values, -np.inf).argmax(axis=0)])

    def _bots_policy(self) -> dict[Action, Array]:
        """At the present turn, whoever's it is."""
        position, choices = self._position, self._position.choices
        if self._bot.ask:
            hands = self._ranges[position.actor]
            return self._bot.ask(position.states.hands[0], hands > WORTH_ASKING * hands.sum())
        chances, values = choices.policy[0], choices.values[0]
        if not self._challenge.bot_searches:
            return self._by_action(chances)
        if not has_something_to_hide(position):
            return self._best(values)
        if position.phase == ROUND_3:
            root, search = lookahead.equilibrium(position)
            present, ranges = search.tree.path[-1], search.narrowed(root.states.ranges[0])
            chances = _by_move(search, search.policy[search.tree.children(present)])
            values = _by_move(search, search.values(position.actor, present, ranges, is_best=False))
        values = np.where(choices.situation.allowed[0], values, -1e9)
        most_loss = tolerance(float(choices.spots.paid.sum()), 1)
        return self._by_action(follow_values(chances, values, most_loss, RAREST))

    def _by_action(self, policy: Array) -> dict[Action, Array]:
        moves = np.flatnonzero(policy.any(axis=1)).tolist()
        return {self._position.choices.action(0, move): policy[move] for move in moves}


def _by_move(search: Search, by_child: Array) -> Array:
    """Moves that the tree lacks get 0."""
    table, children = np.zeros((MOVES, HANDS)), search.tree.children(search.tree.path[-1])
    table[search.tree.nodes["move"][children], : len(STRENGTHS)] = by_child[:, : len(STRENGTHS)]
    return table
