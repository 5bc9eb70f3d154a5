"""AIVAT in full, for two players of whom one is `expert` playing a solution.

The rival's winnings are averaged over every hand that `expert` could have played the same way.
From that is taken each piece of luck: the value after a card or a randomised action, less the
mean value over all that might have come instead. The chances are exact, so each piece has a mean
of zero however rough the values are.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...bots.expert.solved import start_of_round_3
from ...engine.hand import Hand
from ...model.actions import FOLD, HIT, STAND, Action
from ...model.events import Acted, Awarded, Phase, PhaseBegan
from ...solver.hands import RANKS, code_of, without
from ...solver.playbook import Board, Playbook
from ...solver.round_3 import Spot
from .early_values import EarlyValues
from .possible_hands import PossibleHands, Reals

Policy = dict[Action, float]
Turn = tuple[int, Action, Policy | None]

_HARDLY_EVER = 1e-4


def rivals_winnings(
    hand: Hand, book: Playbook, expert: int, policies: Sequence[Policy | None]
) -> float:
    """In big blinds. `policies` has the actor's mix at each action of the hand, where known."""
    return _Account(hand, book, expert, policies).settle()


class _Account:
    def __init__(
        self, hand: Hand, book: Playbook, expert: int, policies: Sequence[Policy | None]
    ) -> None:
        self._hand, self._book, self._expert, self._rival = hand, book, expert, 1 - expert
        self._turns, self._luck = _turns_by_phase(hand, policies), 0.0
        self._ranks = [[card.points - 1 for card in cards if card] for cards in hand.cards]
        self._hidden = self._ranks[self._rival][:1]
        self._early = EarlyValues(book, self._rival, self._hidden[0])

    def settle(self) -> float:
        hand, rival = self._hand, self._rival
        result = (hand.stacks[rival] - hand.starting_stacks[rival]) / hand.rules.big_blind
        if before_the_draw := self._bet_early():
            board, possible = before_the_draw
            possible = self._bet_in_round_3(board, self._draw(board, possible))
            if not any(player.folded for player in hand.view().players):
                result = self._showdown(possible)
        return result - self._luck

    def _count_luck(self, weights: ArrayLike, values: ArrayLike, outcome: int) -> None:
        weights, values = np.asarray(weights, float), np.asarray(values, float)
        self._luck += values[outcome] - weights @ values / weights.sum()

    def _count_own_luck(self, turn: Turn, value_of: Callable[[Action], float]) -> None:
        _, action, policy = turn
        if policy:
            values = [value_of(alternative) for alternative in policy]
            self._count_luck(list(policy.values()), values, list(policy).index(action))

    def _bet_early(self) -> tuple[Board, PossibleHands] | None:
        book, early = self._book, self._early
        worth = [EarlyValues(book, self._rival, hole).at(0, 0)[0] for hole in range(RANKS)]
        self._count_luck(book.game.deck, worth, early.hole)
        if (node := self._bet(0, 0, Phase.ROUND_1)) is None:
            return None
        round_, ups = early.round_after(node), (self._ranks[0][1], self._ranks[1][1])
        pair = book.game.up_cards.index(ups)
        self._count_luck(early.weight(round_, 0), early.at(round_, 0), pair)
        if (node := self._bet(round_, pair, Phase.ROUND_2)) is None:
            return None
        return early.board(round_, pair, node), self._possible_holes(round_, pair, node)

    def _possible_holes(self, round_: int, pair: int, node: int) -> PossibleHands:
        game = self._book.game
        ups, reach = game.up_cards[pair], self._book.early_reaches[self._expert][round_][pair, node]
        unseen = without(game.deck, *ups, *self._hidden)
        return PossibleHands(game.hands(ups)[self._expert].levels, 0, reach.astype(float), unseen)

    def _bet(self, round_: int, pair: int, phase: Phase) -> int | None:
        """The node at which the round ends; None after a fold."""
        early, tree, node = self._early, self._early.tree(round_), 0
        for turn in self._turns.get(phase, ()):
            children, (player, action, _) = tree.children(node), turn
            kinds = [tree.actions[child].kind for child in children]
            if player == self._rival:
                values = dict(zip(kinds, early.own_actions(round_, node)[pair], strict=True))
                values["fold"] = self._folding(tree.states[node])
                self._count_own_luck(turn, lambda choice, v=values: v[choice.kind])
            else:
                weights = [early.weight(round_, child)[pair] for child in children]
                worth = [self._after_early_action(round_, pair, child) for child in children]
                self._count_luck(weights, worth, kinds.index(action.kind))
            if action == FOLD:
                return None
            node = children[kinds.index(action.kind)]
        return node

    def _folding(self, state: Hand) -> float:
        return (
            state.stacks[self._rival] - state.starting_stacks[self._rival]
        ) / state.rules.big_blind

    def _after_early_action(self, round_: int, pair: int, node: int) -> float:
        if not (round_ and node in self._early.tree(round_).exits):
            return float(self._early.at(round_, node)[pair])
        board = self._early.board(round_, pair, node)
        if self._rival == 0:
            return self._best_draw(board, 0, self._hidden)
        stood = self._experts_draws(board, self._possible_holes(round_, pair, node))
        weights = np.array([possible.weights.sum() for possible in stood])
        return float(weights @ self._after_experts_draw(board, weights) / (weights.sum() + 1e-30))

    def _draw(self, board: Board, possible: PossibleHands) -> PossibleHands:
        for player in (0, 1):
            if player == self._rival:
                possible = self._own_draw(board, possible)
                continue
            stood, hits = self._experts_draws(board, possible), len(self._ranks[player]) - 2
            weights = np.array([outcome.weights.sum() for outcome in stood])
            self._count_luck(weights, self._after_experts_draw(board, weights), hits)
            possible = stood[hits]
        return possible

    def _experts_draws(self, board: Board, possible: PossibleHands) -> list[PossibleHands]:
        return possible.draws(self._book.hit_chances(board, self._expert, len(self._hidden) - 1))

    def _after_experts_draw(self, board: Board, weights: Reals) -> list[float]:
        """For each number of hits. One that is hardly ever taken is not worth valuing."""
        book, own_hits, values = self._book, len(self._hidden) - 1, []
        for hits, weight in enumerate(weights):
            if weight <= _HARDLY_EVER * weights.sum():
                values.append(0.0)
            elif self._expert == 0:
                values.append(self._best_draw(board, hits, self._hidden))
            else:
                worth = book.strategy.round_3_values(board.pair, 0, (own_hits, hits))[board.line]
                values.append(float(np.nan_to_num(worth[self._class(board, self._hidden)])))
        return values

    def _own_draw(self, board: Board, possible: PossibleHands) -> PossibleHands:
        first_hits, cards = possible.hits, iter(self._ranks[self._rival][2:])
        for turn in (t for t in self._turns[Phase.DRAW] if t[0] == self._rival):
            self._count_own_luck(
                turn, self._draw_values(board, first_hits, self._hidden).__getitem__
            )
            if turn[1] == HIT:
                rank, chances = next(cards), possible.next_card()
                worth = [
                    self._best_draw(board, first_hits, [*self._hidden, other]) if chance else 0.0
                    for other, chance in enumerate(chances)
                ]
                self._count_luck(chances, worth, rank)
                self._hidden, possible = [*self._hidden, rank], possible.after_rival_drew(rank)
        return possible

    def _draw_values(self, board: Board, first_hits: int, hidden: list[int]) -> Policy:
        worth = self._book.draws(board, self._rival, first_hits)[len(hidden) - 1]
        own = self._class(board, hidden)
        return {STAND: float(worth.standing[own]), HIT: float(worth.hitting[own])}

    def _best_draw(self, board: Board, first_hits: int, hidden: list[int]) -> float:
        return max(self._draw_values(board, first_hits, hidden).values())

    def _class(self, board: Board, hidden: list[int]) -> int:
        level = self._book.hands(board)[self._rival].levels[len(hidden) - 1]
        return int(level.classes[level.index_of(code_of(hidden))])

    def _bet_in_round_3(self, board: Board, possible: PossibleHands) -> PossibleHands:
        turns, hits = self._turns.get(Phase.ROUND_3, ()), tuple(len(r) - 2 for r in self._ranks)
        start, played = start_of_round_3(self._hand.view()), ()
        for turn in turns:
            spot = self._book.round_3(board, hits, self._expert, start, played)
            values = self._round_3_values(spot)
            if turn[0] == self._rival:
                self._count_own_luck(turn, lambda choice, v=values: _interpolated(v, choice))
            else:
                groups = spot.solution.matchup.ranges[self._expert].groups
                policy = {action: chances[groups] for action, chances in spot.policy().items()}
                weights = [possible.weights @ chances for chances in policy.values()]
                self._count_luck(weights, [values[a] for a in policy], list(policy).index(turn[1]))
                possible = possible.after_acting(policy[turn[1]])
            played += (turn[1],)
        return possible

    def _round_3_values(self, spot: Spot) -> Policy:
        """To the rival, after each action."""
        solution, matchup = spot.solution, spot.solution.matchup
        own = matchup.ranges[self._rival].group_of(code_of(self._hidden))
        masses = solution.reaches[self._expert] @ matchup.together[self._rival][own]
        worth = solution.their_values[:, own] / (masses + 1e-30)
        values = {
            spot.tree.actions[child]: float(worth[child]) for child in spot.tree.children(spot.node)
        }
        return {FOLD: self._folding(spot.hand)} | values

    def _showdown(self, possible: PossibleHands) -> float:
        hand, rival = self._hand, self._rival
        strength, weights = hand.view(rival).score.strength, possible.weights
        lead = weights @ np.sign(strength - possible.level.strengths) / weights.sum()
        pot = sum(sum(event.shares) for event in hand.history if isinstance(event, Awarded))
        return float(lead * pot / 2 / hand.rules.big_blind)


def _interpolated(values: Policy, action: Action) -> float:
    if action in values:
        return values[action]
    sizes = [known for known in values if known.kind == "raise"]
    return float(np.interp(action.amount, [s.amount for s in sizes], [values[s] for s in sizes]))


def _turns_by_phase(hand: Hand, policies: Sequence[Policy | None]) -> dict[Phase, list[Turn]]:
    turns, known = dict[Phase, list[Turn]](), iter(policies)
    for event in hand.history:
        if isinstance(event, PhaseBegan):
            turns[phase := event.phase] = []
        elif isinstance(event, Acted):
            turns[phase].append((event.player, event.action, next(known)))
    return turns
