"""The luck of the first two cards, and of the betting on them."""

from ....model.actions import FOLD
from ....model.events import Phase
from ....solver.hands import RANKS, without
from ....solver.playbook import Board
from .account import Account, Turn
from .drawing import Draw
from .early_values import EarlyValues
from .possible_hands import PossibleHands


class EarlyRounds:
    def __init__(self, account: Account) -> None:
        self._account, self._book = account, account.book
        self._values = EarlyValues(account.book, account.rival, account.hidden[0])

    def follow(self) -> tuple[Board, PossibleHands] | None:
        """How things stand as the draw begins; None after a fold."""
        account, book, values = self._account, self._book, self._values
        worth = [EarlyValues(book, account.rival, hole).at(0, 0)[0] for hole in range(RANKS)]
        account.count_luck(book.game.deck, worth, values.hole)
        if (node := self._bet(0, 0, Phase.ROUND_1)) is None:
            return None
        round_ = values.round_after(node)
        pair = book.game.up_cards.index((account.ranks[0][1], account.ranks[1][1]))
        account.count_luck(values.weight(round_, 0), values.at(round_, 0), pair)
        if (node := self._bet(round_, pair, Phase.ROUND_2)) is None:
            return None
        return values.board(round_, pair, node), self._possible_holes(round_, pair, node)

    def _bet(self, round_: int, pair: int, phase: Phase) -> int | None:
        """The node at which the round ends; None after a fold."""
        account, tree, node = self._account, self._values.tree(round_), 0
        for turn in account.turns[phase]:
            children = {tree.actions[child].kind: child for child in tree.children(node)}
            if turn.player == account.rival:
                self._count_rivals_choice(turn, round_, pair, node)
            else:
                weights = [self._values.weight(round_, child)[pair] for child in children.values()]
                worth = [self._value_at(round_, pair, child) for child in children.values()]
                account.count_luck(weights, worth, list(children).index(turn.action.kind))
            if turn.action == FOLD:
                return None
            node = children[turn.action.kind]
        return node

    def _count_rivals_choice(self, turn: Turn, round_: int, pair: int, node: int) -> None:
        tree = self._values.tree(round_)
        kinds = [tree.actions[child].kind for child in tree.children(node)]
        worth = dict(zip(kinds, self._values.own_actions(round_, node)[pair], strict=True))
        worth["fold"] = self._account.net_in(tree.states[node])  # The tree has no needless folds.
        self._account.count_rivals_choice(turn, lambda action: worth[action.kind])

    def _value_at(self, round_: int, pair: int, node: int) -> float:
        if not (round_ and node in self._values.tree(round_).exits):
            return float(self._values.at(round_, node)[pair])
        draw = Draw(self._account, self._values.board(round_, pair, node))
        return draw.opening_value(self._possible_holes(round_, pair, node))

    def _possible_holes(self, round_: int, pair: int, node: int) -> PossibleHands:
        game, expert = self._book.game, self._account.expert
        ups, reach = game.up_cards[pair], self._book.early_reaches[expert][round_][pair, node]
        unseen = without(game.deck, *ups, self._values.hole)
        return PossibleHands(game.hands(ups)[expert].levels, 0, reach.astype(float), unseen)
