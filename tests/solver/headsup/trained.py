"""A training run's average strategy, read straight from its tables."""

from itertools import product

import numpy as np

from holdem_blackjack import HIT, STAND, Phase
from holdem_blackjack.probability.deck import RANKS
from holdem_blackjack.solver.cfr.simd import WIDTH
from holdem_blackjack.solver.cfr.tree import FIRST_EDGE
from holdem_blackjack.solver.headsup.card_removal import showdown
from holdem_blackjack.solver.headsup.hands import code_of
from holdem_blackjack.solver.headsup.training.round_3 import bundles_of


def _policy(tree, averages):
    """From each player's [hand, edge], the chances of the actions at each node: [hand, action]."""
    policy = {}
    for player, average in enumerate(averages):
        for node in tree.turns[player]:
            weights = average[..., tree.nodes[node, FIRST_EDGE] :][..., : len(tree.children(node))]
            policy[node] = _shares(weights)
    return policy


def _shares(weights):
    weights = weights.astype(float) + 1e-300
    return weights / weights.sum(axis=-1, keepdims=True)


def _follow(tree, actions):
    """As far as that tree goes. The actions that it uses are removed."""
    node = 0
    while actions and tree.children(node):
        node = tree.child(node, actions.pop(0))
    return node


def _named(tree, node, chances):
    return {tree.actions[c]: p for c, p in zip(tree.children(node), chances, strict=True)}


class Trained:
    def __init__(self, trainer):
        self.game, self._training = trainer.game, trainer
        self._trees = [self.game.round_1, *self.game.round_2]
        rounds = zip(self._trees, *(early.rounds for early in trainer.early), strict=True)
        self._early = [
            _policy(tree, [own.average[..., :RANKS].swapaxes(1, 2) for own in players])
            for tree, *players in rounds
        ]
        self._hits = [
            [[_shares(self._by_line(c.average))[..., 1] for c in own.choices] for own in d.drawers]
            for d in trainer.draws
        ]
        self._last_trees = [self.game.round_3(line) for line in range(len(self.game.lines))]
        self._last = dict(self._last_rounds())

    def _by_line(self, table):
        return self._training.to_lines(table)

    def _last_rounds(self):
        bundles = bundles_of(self.game)
        for pair, draw in enumerate(self._training.draws):
            rest = [table.reshape(-1, WIDTH) for table in draw.round_3.average]
            sizes = [hands.sizes for hands in draw.hands]
            for bundle, hits in product(bundles, product(*(range(len(own)) for own in sizes))):
                tables, tree = [], self._last_trees[bundle.lines[0]]
                for player, edges in enumerate(tree.edges):
                    classes = sizes[player][hits[player]]
                    table, rest[player] = np.split(rest[player], [classes * edges])
                    tables.append(table.reshape(classes, edges, WIDTH))
                for lane, line in enumerate(bundle.lines):
                    yield (pair, line, hits), _policy(tree, [t[..., lane] for t in tables])

    def policies(self):
        tables = []
        for tree, policy in zip(self._trees, self._early, strict=True):
            table = np.ones((len(policy[0]), len(tree), RANKS), np.float32)
            for node, chances in policy.items():
                table[:, tree.children(node)] = chances.swapaxes(1, 2)
            tables.append(table)
        return tables

    def hit_chances(self, pair, player, hands):
        return hands.from_classes(self._by_class(pair, player))

    def _by_class(self, pair, player):
        can_hit = self._training.draws[pair].hands[player].can_hit
        return [table * may for table, may in zip(self._hits[pair][player], can_hit, strict=True)]

    def policy(self, hand):
        """Of the player who is to act in a hand of the engine's."""
        game, player = self.game, hand.actor
        ranks = [[card.points - 1 for card in cards] for cards in hand.cards]
        hole, *hit_cards = ranks[player][:1] + ranks[player][2:]
        actions = [event.action for event in hand.history if hasattr(event, "action")]
        bets = [action for action in actions if action not in (HIT, STAND)]
        node = _follow(game.round_1, bets)
        if hand.phase is Phase.ROUND_1:
            return _named(game.round_1, node, self._early[0][node][0, hole])
        index, ups = list(game.round_1.exits).index(node), (ranks[0][1], ranks[1][1])
        pair, node = game.up_cards.index(ups), _follow(game.round_2[index], bets)
        if hand.phase is Phase.ROUND_2:
            return _named(game.round_2[index], node, self._early[1 + index][node][pair, hole])
        line, hits = game.lines.index((index, node)), (len(ranks[0]) - 2, len(ranks[1]) - 2)
        level = game.hands(ups)[player].levels[hits[player]]
        held = level.classes[level.index_of(code_of([hole, *hit_cards]))]
        if hand.phase is Phase.DRAW:
            hit = self._by_class(pair, player)[hits[player]][line, player * hits[0], held]
            return {HIT: hit, STAND: 1 - hit}
        node = _follow(tree := self._last_trees[line], bets)
        return _named(tree, node, self._last[pair, line, hits][node][held])

    def best_round_3(self, player, subgame):
        """What `TrunkResponse` asks for."""
        hands, hits, other = subgame.hands, subgame.hits, 1 - player
        winning = subgame.joint * showdown(hands[player], hits[player], hands[other], hits[other])
        classes = hands[other].classes[hits[other]]

        def value(line, node, reach):
            tree = self._last_trees[line]
            if not (children := tree.children(node)):
                matrix = subgame.joint if node in tree.folds else winning
                return matrix @ reach * tree.payoffs(player)[node]
            if tree.player(node) == player:
                return np.max([value(line, child, reach) for child in children], axis=0)
            chances = self._last[subgame.pair, line, hits][node][classes].T
            return sum(value(line, c, reach * p) for c, p in zip(children, chances, strict=True))

        return np.array([value(line, 0, reach) for line, reach in enumerate(subgame.reach)])
