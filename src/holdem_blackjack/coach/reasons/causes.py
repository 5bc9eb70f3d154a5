"""What can decide a spot besides the showdown chances, and when each is there to be named."""

from collections.abc import Callable
from enum import Enum, auto

from ...engine.view import View
from ...model.events import Phase
from .. import chances
from ..assessing import Assessment
from ..phrases import this_round

WORTH_NAMING = 0.05
"""A chance below this is no cause."""
_FELT_RISK_AVERSION = 0.01
"""Over the whole pot."""
_NEVER_FOLD, _NEVER_FOLD_EARLY = {"caller"}, {"caller", "beginner"}
_DRAW_BY_RULE = {"caller", "beginner", "random"}


class Cause(Enum):
    PRIZES = auto()
    SIDE_POT = auto()
    # Of a call.
    RAISE_BEHIND = auto()
    YET_TO_PAY = auto()
    LATER_BETS_COST = auto()
    LATER_BETS_PAY = auto()
    # Of a bet.
    BIGGER_POT_PAYS = auto()
    BIGGER_POT_COSTS = auto()
    BUILDS_THE_POT = auto()
    DRIVES_OTHERS_OUT = auto()
    KEEPS_OTHERS_IN = auto()
    CAN_WAIT = auto()
    WORSE_HANDS_PAY = auto()
    FEW_WORSE_HANDS_PAY = auto()
    BETTER_HANDS_FOLD = auto()
    FEW_BETTER_HANDS_FOLD = auto()
    LETS_OTHERS_PAY = auto()
    CHECK_INVITES_A_BET = auto()
    # Of its size.
    LARGER_IS_PAID = auto()
    SMALLER_IS_PAID = auto()
    LARGER_BLUFF_WORKS = auto()
    SMALLER_BLUFF_RISKS_LESS = auto()
    # Of the draw.
    CHARLIE = auto()
    ONLY_THE_BEST_WINS = auto()
    CAN_ONLY_IMPROVE = auto()
    MOST_CARDS_HURT = auto()
    HIT_BETS_BETTER = auto()
    STANDING_LOOKS_STRONG = auto()
    OTHERS_STAND_LOW = auto()
    OTHERS_DRAW_TO_BEAT_IT = auto()
    OTHERS_MUST_RISK_A_BUST = auto()


def with_chips(view: View) -> list[int]:
    """The rivals who could put in more than the player will have after calling."""
    stake = chances.stake_after_calling(view)
    return [seat for seat in _rivals(view) if view.players[seat].starting_stack > stake]


def yet_to_pay(view: View) -> list[int]:
    stake, players = chances.stake_after_calling(view), view.players
    return [seat for seat in _rivals(view) if players[seat].stack and players[seat].in_pot < stake]


def yet_to_act(view: View) -> list[int]:
    """Those with a turn to come in this round, if the player checks or calls."""
    acted, owing = {event.player for event in this_round(view)}, yet_to_pay(view)
    return [seat for seat in with_chips(view) if seat in owing or seat not in acted]


def yet_to_draw(view: View) -> list[int]:
    return [seat for seat in _rivals(view) if view.players[seat].drew is None]


def _rivals(view: View) -> list[int]:
    return [seat for seat, p in enumerate(view.players) if seat != view.player and not p.folded]


def has_prizes_at_stake(spot: Assessment) -> bool:
    if spot.view.contest is None:
        return False
    from ...solver.multiway.tournaments import risk_aversions  # Late, because it needs NumPy.

    return risk_aversions(spot.view)[spot.view.player or 0] * spot.view.pot > _FELT_RISK_AVERSION


def _has_betting_to_come(spot: Assessment) -> bool:
    view = spot.view
    has_chips = view.players[view.player or 0].starting_stack > chances.stake_after_calling(view)
    return view.phase is not Phase.ROUND_3 and has_chips and bool(with_chips(view))


def _can_bet(spot: Assessment) -> bool:
    return bool(spot.view.legal and spot.view.legal.raise_to)


def _has_a_turn_behind(spot: Assessment) -> bool:
    return _can_bet(spot) and bool(yet_to_act(spot.view))


def _can_win_a_fold(spot: Assessment) -> bool:
    stubborn = _NEVER_FOLD if spot.view.phase is Phase.ROUND_3 else _NEVER_FOLD_EARLY
    return _can_bet(spot) and any(spot.styles[s] not in stubborn for s in with_chips(spot.view))


def _has_a_watchful_drawer(spot: Assessment) -> bool:
    return any(spot.styles[seat] not in _DRAW_BY_RULE for seat in yet_to_draw(spot.view))


def _may_all_yet_bust(spot: Assessment) -> bool:
    return bool(yet_to_draw(spot.view)) and chances.all_bust(spot.analysis.rivals) >= WORTH_NAMING


def _is_a_rival_all_in(spot: Assessment) -> bool:
    return any(spot.view.players[seat].all_in for seat in spot.styles)


_PRECONDITIONS: dict[Cause, Callable[[Assessment], bool]] = {
    Cause.PRIZES: has_prizes_at_stake,
    Cause.SIDE_POT: lambda spot: _can_bet(spot) and _is_a_rival_all_in(spot),
    Cause.RAISE_BEHIND: _has_a_turn_behind,
    Cause.YET_TO_PAY: lambda spot: bool(yet_to_pay(spot.view)),
    Cause.LATER_BETS_COST: _has_betting_to_come,
    Cause.LATER_BETS_PAY: _has_betting_to_come,
    Cause.BIGGER_POT_PAYS: _can_bet,
    Cause.BIGGER_POT_COSTS: _can_bet,
    Cause.BUILDS_THE_POT: _has_betting_to_come,
    Cause.DRIVES_OTHERS_OUT: _can_win_a_fold,
    Cause.KEEPS_OTHERS_IN: _can_win_a_fold,
    Cause.CAN_WAIT: _has_betting_to_come,
    Cause.WORSE_HANDS_PAY: _can_bet,
    Cause.FEW_WORSE_HANDS_PAY: _can_bet,
    Cause.BETTER_HANDS_FOLD: _can_win_a_fold,
    Cause.FEW_BETTER_HANDS_FOLD: _can_bet,
    Cause.LETS_OTHERS_PAY: _has_a_turn_behind,
    Cause.CHECK_INVITES_A_BET: _has_a_turn_behind,
    Cause.LARGER_IS_PAID: _can_bet,
    Cause.SMALLER_IS_PAID: _can_bet,
    Cause.LARGER_BLUFF_WORKS: _can_win_a_fold,
    Cause.SMALLER_BLUFF_RISKS_LESS: _can_bet,
    Cause.CHARLIE: lambda spot: len(spot.view.cards) + 1 == spot.view.rules.charlie,
    Cause.ONLY_THE_BEST_WINS: lambda spot: True,
    Cause.CAN_ONLY_IMPROVE: lambda spot: spot.view.score.total <= 11,
    Cause.MOST_CARDS_HURT: lambda spot: spot.view.score.soft and spot.view.score.total >= 18,
    Cause.HIT_BETS_BETTER: _has_betting_to_come,
    Cause.STANDING_LOOKS_STRONG: _has_betting_to_come,
    Cause.OTHERS_STAND_LOW: lambda spot: len(yet_to_draw(spot.view)) < len(spot.styles),
    Cause.OTHERS_DRAW_TO_BEAT_IT: _has_a_watchful_drawer,
    Cause.OTHERS_MUST_RISK_A_BUST: _may_all_yet_bust,
}


def is_present(cause: Cause, spot: Assessment) -> bool:
    return _PRECONDITIONS[cause](spot)
