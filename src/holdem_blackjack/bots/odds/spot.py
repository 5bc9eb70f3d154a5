"""Everything the `odds` bot works out before it decides."""

from ...engine.pots import form_pots
from ...engine.view import View
from ...model.events import Phase
from ...probability.deck import card_odds, ranks_of, unseen_deck
from ...probability.drawing import STRENGTHS, ByStrength, total_of, value_of_hitting
from ...probability.showdown import shares_by_strength
from ..base import choices_in
from .ranges import Ranges


class OddsSpot:
    def __init__(self, view: View) -> None:
        self.view = view
        self.legal = choices_in(view)
        assert view.player is not None
        self.me = view.player
        self.odds = card_odds(unseen_deck(view))
        self.ranges = Ranges(view, self.odds)
        self.rivals = [player for player in self.ranges.now if player != self.me]
        self.rivals_with_chips = [player for player in self.rivals if view.players[player].stack]
        self.shares = shares_by_strength(self.ranges.now[player] for player in self.rivals)
        self.strength = STRENGTHS.index(view.score.strength)
        """As an index into any list that is by strength."""

    def hitting(self, values: ByStrength) -> float:
        ranks = ranks_of(self.view.cards)
        return value_of_hitting(
            values, total_of(ranks), len(ranks), self.view.rules.charlie, self.odds
        )

    def after_the_draw(self, values: ByStrength) -> float:
        """The value of this hand, before the draw, to a player who will draw best."""
        if self.view.phase is Phase.ROUND_1:
            return self.hitting(values)
        return max(values[self.strength], self.hitting(values))

    def winnings(self) -> list[float]:
        """The chips each final hand would take back after a call, side pots apart."""
        players = self.view.players
        mine = players[self.me].in_pot + self.legal.call
        paid = [min(player.in_pot, mine) for player in players]
        paid[self.me] = mine
        if self.view.phase is not Phase.ROUND_3:
            # Before the draw every rival is counted as staying in, so count their calls too.
            for rival in self.rivals:
                paid[rival] = min(players[rival].starting_stack, mine)
        all_in = [rival for rival in self.rivals if rival not in self.rivals_with_chips]
        if not all_in:
            return [share * sum(paid) for share in self.shares]
        winnings = [0.0] * len(STRENGTHS)
        for pot in form_pots(paid, (*all_in, self.me)):
            rivals = {*pot.eligible, *self.rivals_with_chips} - {self.me}
            for index, share in enumerate(shares_by_strength(self.ranges.now[r] for r in rivals)):
                winnings[index] += share * pot.chips
        return winnings

    def last_round_bet(self) -> int:
        """How large a bet in round 3 is likely to be."""
        players, rules = self.view.players, self.view.rules
        theirs = max((players[rival].stack for rival in self.rivals_with_chips), default=0)
        mine = players[self.me].stack - self.legal.call
        return min(mine, theirs, rules.spread[1] * rules.big_blind, 2 * self.view.pot)
