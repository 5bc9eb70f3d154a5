"""Everything the `odds` bot works out before it decides."""

from ...engine.pots import form_pots
from ...engine.view import View
from ...model.events import Phase
from ...model.scores import least_pips
from ..base import choices_in
from .chances import PLACES, ByPlace, DrawPlan, place_of, shares_against, unseen_odds
from .ranges import Ranges


class Spot:
    def __init__(self, view: View) -> None:
        self.view = view
        self.legal = choices_in(view)
        assert view.player is not None
        self.me = view.player
        self.odds = unseen_odds(view)
        self.ranges = Ranges(view, self.odds)
        self.rivals = [player for player in self.ranges.now if player != self.me]
        self.rivals_with_chips = [player for player in self.rivals if view.players[player].stack]
        self.shares = shares_against(self.ranges.now[player] for player in self.rivals)
        cards = view.cards
        self.hand = (least_pips(cards), any(card.points == 1 for card in cards), len(cards))
        self.place = place_of(*self.hand[:2], len(cards) >= view.rules.charlie)

    def plan(self, worth: ByPlace) -> DrawPlan:
        return DrawPlan(worth, self.odds, self.view.rules.charlie)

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
        winnings = [0.0] * PLACES
        for pot in form_pots(paid, (*all_in, self.me)):
            rivals = {*pot.eligible, *self.rivals_with_chips} - {self.me}
            for place, share in enumerate(shares_against(self.ranges.now[r] for r in rivals)):
                winnings[place] += share * pot.chips
        return winnings

    def last_round_bet(self) -> int:
        """How large a bet in round 3 is likely to be."""
        players, rules = self.view.players, self.view.rules
        theirs = max((players[rival].stack for rival in self.rivals_with_chips), default=0)
        mine = players[self.me].stack - self.legal.call
        return min(mine, theirs, rules.spread[1] * rules.big_blind, 2 * self.view.pot)
