"""A player's choices, with their prices, in words."""

from ..engine.view import View
from ..model.actions import Action
from ..model.text import amount


def action_in_words(action: Action, view: View) -> str:
    """'check', 'call 40', 'raise to 80, all-in', for the player whose turn it is in `view`."""
    assert view.legal is not None and view.player is not None
    me = view.players[view.player]
    if action.kind == "call":
        chips = view.legal.call
        words = f"call {amount(chips)}" if chips else "check"
    elif action.kind == "raise":
        chips, words = action.amount - me.bet, f"{raise_verb(view)} {amount(action.amount)}"
    else:
        return action.kind
    return f"{words}, all-in" if chips == me.stack else words


def raise_verb(view: View) -> str:
    owes = view.legal is not None and view.legal.call > 0
    return "raise to" if owes or any(player.bet for player in view.players) else "bet"


def pot_sized_raise(view: View, fraction: float = 1.0) -> int:
    """The legal raise nearest to calling and then raising by that fraction of the pot."""
    assert view.legal is not None and view.legal.raise_to and view.player is not None
    call, (least, most) = view.legal.call, view.legal.raise_to
    wanted = view.players[view.player].bet + call + round(fraction * (view.pot + call))
    return max(least, min(wanted, most))
