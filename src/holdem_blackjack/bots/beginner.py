"""The `beginner` bot: a blackjack player who is new to betting against other people."""

from ..engine.legal import Legal
from ..engine.view import PlayerView, View
from ..model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from ..model.events import Phase
from .base import MixedBot, choices_in


class BeginnerBot(MixedBot):
    """Pays to see the cards, bets only what it has, and draws as it would against a dealer."""

    def policy(self, view: View) -> dict[Action, float]:
        legal = choices_in(view)
        if legal.drawing:
            return {HIT if legal.hit and _wants_a_card(view) else STAND: 1.0}
        stays, raises = (_late if view.phase is Phase.ROUND_3 else _early)(view, legal)
        stays, raises = stays if legal.call else 1.0, raises if legal.raise_to else 0.0
        policy = {FOLD: (1 - raises) * (1 - stays), CALL: (1 - raises) * stays}
        if legal.raise_to:
            least, most = legal.raise_to
            policy[raise_to(max(least, min(_mine(view).bet + view.pot // 2, most)))] = raises
        return {action: chance for action, chance in policy.items() if chance}


def _mine(view: View) -> PlayerView:
    assert view.player is not None
    return view.players[view.player]


def _rivals(view: View) -> list[PlayerView]:
    return [p for seat, p in enumerate(view.players) if seat != view.player and not p.folded]


def _wants_a_card(view: View) -> bool:
    total = view.score.total
    if view.score.soft:
        return total < 18
    # A dealer who shows a low card often busts. Rivals need not, but the habit stays.
    all_show_low = all(p.up_card and 2 <= p.up_card.points <= 6 for p in _rivals(view))
    return total < (14 if all_show_low else 17)


def _early(view: View, legal: Legal) -> tuple[float, float]:
    """How often it stays in, and how often it raises."""
    total = view.score.total
    if view.phase is Phase.ROUND_1:
        is_cheap = legal.call <= view.rules.big_blind
        return 1.0 if total >= 8 or is_cheap else 0.9, 0.5 * (total == 11 and is_cheap)
    is_stiff = 13 <= total <= 16 and not view.score.soft
    return 0.9 if is_stiff else 1.0, 0.6 * (total >= 20 + bool(legal.call))


def _late(view: View, legal: Legal) -> tuple[float, float]:
    strength = view.score.strength
    if strength >= 21:
        return 1.0, 0.6 if legal.call else 0.9
    if strength == 20:
        return 1.0, 0.0 if legal.call else 0.7
    # A large bet, a raise and a crowd each make it want a point more.
    extra_points = (3 * legal.call > view.pot) + (_mine(view).bet > 0) + (len(_rivals(view)) > 1)
    margin = strength - 16 - extra_points
    return 1.0 if margin > 0 else 0.5 if margin == 0 else 0.0, 0.0
