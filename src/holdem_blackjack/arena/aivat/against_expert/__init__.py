"""AIVAT in full, for two players of whom one is `expert` playing a solution.

The rival's winnings are averaged over every hand that `expert` could have played the same way.
From that is taken each piece of luck: the value after a card or a randomised action, less the
mean value over all that might have come instead. The chances are exact, so each piece has a mean
of zero however rough the values are.
"""

from collections.abc import Sequence

from ....bots.answers import Policy
from ....engine.hand import Hand
from ....solver.headsup.blueprint import Playbook
from .draw import Draw
from .early_rounds import EarlyRounds
from .luck import Account
from .round_3 import follow_round_3, showdown


def rivals_winnings(
    hand: Hand, book: Playbook, expert: int, policies: Sequence[Policy | None]
) -> float:
    """In big blinds. `policies` has the actor's mix at each action of the hand, where known."""
    account = Account(hand, book, expert, policies)
    return averaged_result(account) - account.luck


def averaged_result(account: Account) -> float:
    """It counts the luck on its way through the hand."""
    if before_the_draw := EarlyRounds(account).follow():
        board, possible = before_the_draw
        possible = follow_round_3(account, board, Draw(account, board).follow(possible))
        if not any(player.folded for player in account.hand.view().players):
            return showdown(account, possible)
    return account.net_in(account.hand)
