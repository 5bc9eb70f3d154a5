"""A Hold'em Blackjack bot. It plays as it is, and has plenty of room to improve.

Print whatever helps you. For chance use the `random` module, which is seeded for you before
each decision, so that a match or a failure can be repeated.
"""

import random

from holdem_blackjack import CALL, FOLD, HIT, STAND, Action, Legal, Phase, View, raise_to


class MyBot:
    def act(self, view: View) -> Action:
        """Called on each of your turns, with all that your seat may see.

        view.cards, view.score   your cards; and their total, soft, bust, charlie and strength
        view.players             everyone's stack, bet, up_card, drew, folded and all_in
        view.player              your own place in that list
        view.pot, view.history   the chips in the middle, and everything that has happened
        view.rules               the stakes and the house rules
        """
        legal = view.legal
        assert legal is not None
        if legal.drawing:
            return self.draw(view, legal)
        if view.phase is Phase.ROUND_3:
            return self.last_bet(view, legal)
        return self.early_bet(view, legal)

    def early_bet(self, view: View, legal: Legal) -> Action:
        """Round 1 has one card and round 2 has two. A raise has a fixed size."""
        # raise_to is None when you may not raise: you are too short, or the raises are used up.
        if legal.raise_to and view.score.total >= 20:
            return raise_to(legal.raise_to[0])
        return CALL  # With nothing to call, this is a check.

    def draw(self, view: View, legal: Legal) -> Action:
        """You are asked even when you are bust or your hand is full, and must then stand."""
        enough = 18 if view.score.soft else 17
        return HIT if legal.hit and view.score.total < enough else STAND

    def last_bet(self, view: View, legal: Legal) -> Action:
        """Nobody knows whether you are bust, so you can still bluff."""
        strength = view.score.strength  # The higher wins. A bust is lowest, a Charlie highest.
        bluffs = view.score.bust and not legal.call and random.random() < 0.15
        if legal.raise_to and (strength >= (21 if legal.call else 20) or bluffs):
            least, most = legal.raise_to  # Your total for this round may be anything between.
            return raise_to(max(least, min(view.pot, most)))
        return CALL if strength >= 19 or not legal.call else FOLD

    def hand_over(self, view: View) -> None:
        """Optional: called when a hand has ended. Cards that were shown are in view.players."""
