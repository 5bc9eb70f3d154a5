"""The blueprint strategy in play: looked up in its file until round 3, which is re-solved.

Whatever plays, advises or measures the solution takes its decisions from here.
"""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...engine.hand import Hand
from ...model.actions import HIT, STAND, Action
from ..cfr.simd import Floats
from .beliefs import Beliefs
from .decision import Decision, agreeing, folding, played, pot_of
from .draw import Draw
from .ranges import early_reaches
from .resolving.matchup import Matchup, Range
from .resolving.node import SubgameNode
from .strategy import Hits, Round, Strategy, read_strategy


class PublicState(NamedTuple):
    """All that is public as the draw begins."""

    pair: int
    line: int


class Blueprint:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.game, self.beliefs = strategy, strategy.game, Beliefs(strategy)
        self.round_3 = lru_cache(maxsize=16)(self._round_3)
        self.draw = lru_cache(maxsize=8)(self._draw)
        self.forecast = lru_cache(maxsize=16)(self._forecast)

    @cached_property
    def _rounds(self) -> list[Round]:
        """As they are played and shown."""
        rounds = []
        for index, (tree, stored) in enumerate(
            zip(self.game.rounds, self.strategy.rounds, strict=True)
        ):
            rounds.append(own := Round(stored.policy.copy(), stored.values.copy()))
            for node in (*tree.turns[0], *tree.turns[1]):
                children, hand = tree.children(node), tree.states[node]
                mix, values = (table[:, children].swapaxes(0, 1) for table in stored)
                values = agreeing(mix, values, folding(hand), pot := pot_of(hand))
                has_values = self.beliefs.has_values(index, node)[:, None]
                mix = np.where(has_values, played(mix, values, pot), mix)
                own.policy[:, children] = mix.swapaxes(0, 1)
                own.values[:, children] = values.swapaxes(0, 1)
        return rounds

    @property
    def policies(self) -> list[Floats]:
        """As played, by round: [pair of up cards, the node to which an action leads, hole card]."""
        return [table.policy for table in self._rounds]

    @cached_property
    def early_reaches(self) -> list[list[Floats]]:
        """As played, by player and round: [pair of up cards, node, hole card]."""
        return [early_reaches(self.game, self.policies, player) for player in (0, 1)]

    def betting(self, round_: int, pair: int, node: int) -> Decision:
        """In round 1 or 2. In round 1, `pair` is 0."""
        tree, (mix, shown) = self.game.rounds[round_], self._rounds[round_]
        stored = self.strategy.rounds[round_].values
        policy, values, cuts = (
            {tree.actions[child]: table[child] for child in tree.children(node)}
            for table in (mix[pair], shown[pair], stored[pair] - shown[pair])
        )
        return Decision(
            policy, values if self.beliefs.has_values(round_, node)[pair] else None, cuts
        )

    def _forecast(self, round_: int, pair: int, node: int) -> Floats:
        """How the rival of the player to act will finish, laid out as `Beliefs.forecast` is."""
        rival = 1 - self.game.rounds[round_].player(node)
        if not round_:
            return np.asarray(self.strategy.forecasts[rival])
        return self.beliefs.forecast(pair, rival, self.game.lines_after(round_, node))

    def _draw(self, public: PublicState, hero: int, first_hits: int) -> Draw:
        return Draw(self.beliefs, public.pair, [public.line], hero, first_hits)

    def drawing(self, public: PublicState, hero: int, hits: Hits) -> Decision:
        """Hitting is worth minus infinity where it is illegal."""
        draw, own = self.draw(public, hero, hero * hits[0]), hits[hero]
        hit, shown = draw.hit_chances[own][0], draw.agreed[own][:, 0]
        cut = np.nan_to_num(draw.values[own][:, 0]) - np.nan_to_num(shown)
        values, cuts = ({HIT: both[1], STAND: both[0]} for both in (shown, cut))
        return Decision({HIT: hit, STAND: 1 - hit}, values if draw.has_values[0] else None, cuts)

    def has_draw_values(self, public: PublicState, hero: int, hits: Hits) -> bool:
        """If not, the hero does not draw by this strategy, and round 3 has no ranges."""
        return bool(self.beliefs.has_draw_values(public.pair, [public.line], hero, hits[0])[0])

    def _round_3(
        self, public: PublicState, hits: Hits, hero: int, start: Hand, actions: tuple[Action, ...]
    ) -> SubgameNode:
        """After those actions in round 3. `start` has the real stacks, and no cards."""
        if actions:
            return self.round_3(public, hits, hero, start, actions[:-1]).follow(actions[-1])
        pair, lines, ranges = public.pair, [public.line], []
        for player, hands in enumerate(self.game.hands(self.game.up_cards[pair], is_exact=True)):
            stood = self.beliefs.standing(pair, player, hands, lines)[hits[player]]
            ranges.append(Range(hands, hits[player], stood[0, player * hits[0]]))
        [worth] = self.strategy.round_3_values(pair, 1 - hero, hits, lines)
        return SubgameNode.opening(
            Matchup(ranges, hero, self.game.sizes_in_play),
            start,
            None if np.isnan(worth[0]) else worth,
        )


@lru_cache(maxsize=4)
def load_blueprint(path: Path) -> Blueprint:
    return Blueprint(read_strategy(path))
