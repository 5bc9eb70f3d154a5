"""The luck of the draw: the rival's cards and choices, and how many cards `expert` takes."""

import numpy as np

from ....model.actions import HIT, STAND, Action
from ....model.events import Phase
from ....solver.headsup.blueprint import PublicState
from .luck import LuckTracker, PossibleHands, Reals

_RARE = 1e-4


class DrawLuck:
    def __init__(self, tracker: LuckTracker, public: PublicState) -> None:
        self._tracker, self._blueprint, self._public = tracker, tracker.blueprint, public
        self._hidden, game = tracker.hidden[:1], tracker.blueprint.game
        self._hands = game.hands(game.up_cards[public.pair])[tracker.rival]

    def opening_value(self, possible: PossibleHands) -> float:
        if self._tracker.rival == 0:
            return self._best(0, self._hidden)
        _, weights, values = self._experts_draws(possible)
        return float(weights @ values / (weights.sum() + 1e-30))

    def follow(self, possible: PossibleHands) -> PossibleHands | None:
        """None if `expert` does not draw by the solution."""
        tracker = self._tracker
        for player in (0, 1):
            if player == tracker.rival:
                possible = self._follow_rival(possible)
                continue
            if not self._blueprint.has_draw_values(
                self._public, player, (len(self._hidden) - 1, 0)
            ):
                return None
            stood, weights, values = self._experts_draws(possible)
            hits = len(tracker.ranks[player]) - 2
            tracker.count_luck(weights, values, hits)
            possible = stood[hits]
        return possible

    def _experts_draws(self, possible: PossibleHands) -> tuple[list[PossibleHands], Reals, Reals]:
        """For each number of hits: its hands, their weight, and a value unless it is rare."""
        expert = self._tracker.expert
        draw = self._blueprint.draw(self._public, expert, expert * (len(self._hidden) - 1))
        stood = possible.draws([chances[0] for chances in draw.hit_chances])
        weights = np.array([hands.weights.sum() for hands in stood])
        likely = weights > _RARE * weights.sum()
        values = [self._after_expert(hits) if likely[hits] else 0.0 for hits in range(len(stood))]
        return stood, weights, np.array(values)

    def _after_expert(self, hits: int) -> float:
        if self._tracker.expert == 0:
            return self._best(hits, self._hidden)
        both = (len(self._hidden) - 1, hits)
        worth = self._blueprint.strategy.round_3_values(self._public.pair, 0, both)[
            self._public.line
        ]
        return float(
            np.nan_to_num(
                worth[self._hands.levels[both[0]].classes[self._hands.index_of(self._hidden)]]
            )
        )

    def _follow_rival(self, possible: PossibleHands) -> PossibleHands:
        tracker, first_hits = self._tracker, possible.hits
        for turn in (turn for turn in tracker.turns[Phase.DRAW] if turn.player == tracker.rival):
            tracker.count_rivals_choice(turn, self._values(first_hits, self._hidden).__getitem__)
            if turn.action == HIT:
                rank, chances = tracker.hidden[len(self._hidden)], possible.next_card()
                worth = [
                    self._best(first_hits, [*self._hidden, other]) if chance else 0.0
                    for other, chance in enumerate(chances)
                ]
                tracker.count_luck(chances, worth, rank)
                self._hidden, possible = [*self._hidden, rank], possible.after_rival_drew(rank)
        return possible

    def _values(self, first_hits: int, hidden: list[int]) -> dict[Action, float]:
        rival = self._tracker.rival
        draw = self._blueprint.draw(self._public, rival, rival * first_hits)
        stand, hit = draw.values[len(hidden) - 1][:, 0, self._hands.index_of(hidden)].tolist()
        return {STAND: stand, HIT: hit}

    def _best(self, first_hits: int, hidden: list[int]) -> float:
        return max(self._values(first_hits, hidden).values())
