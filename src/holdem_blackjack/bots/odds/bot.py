"""The `odds` bot's decisions. Near a threshold it mixes, so that it is hard to read.

The constants were set by duplicate matches between copies of the bot that differed in one each.
"""

from dataclasses import dataclass

from ...engine.view import View
from ...model.actions import CALL, FOLD, HIT, STAND, raise_to
from ...model.events import Phase
from ...model.scores import least_pips
from ..answers import Policy
from ..base import MixedBot, choices_in
from .ranges import ramp, stays_in
from .spot import OddsSpot


@dataclass(frozen=True)
class Style:
    """How a bot departs from the play of `odds`. The defaults change nothing."""

    early_optimism: float = 1.0
    """Multiplies what a hand seems worth when it has to pay to reach the draw."""
    late_optimism: float = 1.0
    """The same in round 3."""
    early_raise_margin: float = 0.0
    """The further edge, in fair shares of the pot, that it wants for a raise before the draw."""
    random_bets: float = 0.0
    """How often it opens the betting with a poor hand, however many rivals it has."""
    bluffs: float = 1.0
    """Multiplies how often it stands on a stiff hand, and how often it bets a lost one."""


NEUTRAL = Style()
TIGHT = Style(early_optimism=0.6, late_optimism=0.85, early_raise_margin=0.1, bluffs=0.3)
LOOSE = Style(early_optimism=2.2, late_optimism=1.4, early_raise_margin=-0.1)
BLUFFER = Style(random_bets=0.3, bluffs=4.0)


_STRONG_HANDS_WIN = 0.6  # Of a round 3 bet, on top of the pot.
_AVERAGE_HAND_PAYS = 0.2  # Of a round 3 bet, shared around the table.
_DISCOUNT_FOR_A_RIVAL = 0.008  # Of a hand's early value, for each rival beyond the first.
_EARLY_RAISE_EDGE = 1.1  # Times a fair share of the pot.
_EARLY_RERAISE_EDGE = 1.3
_LATE_RAISE_EDGE = 0.3  # Chips of profit for each chip bet.
_LATE_CALL_MARGIN = 1.15  # Times the price, since a raise may follow.
_SMALL_BET, _BIG_BET = 0.8, 2.0  # Times the pot.
_SLOW_PLAY = 0.06
_PAT_BLUFF = 0.3
_LOST_SHARE = 0.2
_MOST_BLUFFS = 0.85


class OddsBot(MixedBot):
    """Weighs its chance of winning against the pot, bets its good hands, and bluffs a little."""

    style = NEUTRAL

    def policy(self, view: View) -> Policy:
        legal = choices_in(view)
        if legal.drawing:
            policy = _draw(OddsSpot(view), self.style) if legal.hit else {STAND: 1.0}
        elif view.phase is Phase.ROUND_3:
            policy = _last_round(OddsSpot(view), self.style)
        else:
            policy = _early_round(OddsSpot(view), self.style)
        return {action: chance for action, chance in policy.items() if chance > 1e-9}


class TightBot(OddsBot):
    style = TIGHT


class LooseBot(OddsBot):
    style = LOOSE


class BlufferBot(OddsBot):
    style = BLUFFER


def _final_values(spot: OddsSpot) -> list[float]:
    """Each final hand in chips: its share of the pot, and what it earns in round 3."""
    earnings = _STRONG_HANDS_WIN * spot.last_round_bet()
    return [
        chips + earnings * ramp(share, 0.5, 1.0)
        for chips, share in zip(spot.winnings(), spot.shares, strict=True)
    ]


def _draw(spot: OddsSpot, style: Style) -> Policy:
    values = _final_values(spot)
    gain = (spot.hitting(values) - values[spot.strength]) / spot.view.pot
    if gain <= 0:
        return {STAND: 1.0}
    # Standing on a weak total behind a high up card looks strong, which sets up a bluff.
    up_card, cards = spot.view.players[spot.me].up_card, spot.view.cards
    is_credible = len(cards) == 2 and least_pips(cards) >= 13 and up_card and up_card.points >= 8
    pat = _PAT_BLUFF * _room_to_bluff(spot) * (1 - ramp(gain, 0.3, 0.9)) if is_credible else 0.0
    pat = min(style.bluffs * pat, _MOST_BLUFFS)
    return {HIT: 1 - pat, STAND: pat}


def _early_round(spot: OddsSpot, style: Style) -> Policy:
    view, legal = spot.view, spot.legal
    fair_share = 1 / (len(spot.rivals) + 1)
    kept = 1 - _DISCOUNT_FOR_A_RIVAL * (len(spot.rivals) - 1)
    stays = 1.0
    if legal.call:
        value = kept * spot.after_the_draw(_final_values(spot))
        value -= _AVERAGE_HAND_PAYS * spot.last_round_bet() * fair_share
        stays = ramp(style.early_optimism * value / legal.call, 0.9, 1.1)
    if not legal.raise_to:
        return _mix(stays, {})
    edge = kept * spot.after_the_draw(spot.shares) / fair_share
    has_raised = view.players[spot.me].bet > view.rules.big_blind
    enough = (_EARLY_RERAISE_EDGE if has_raised else _EARLY_RAISE_EDGE) + style.early_raise_margin
    raises = (1 - _SLOW_PLAY) * ramp(edge, enough - 0.08, enough + 0.08)
    return _mix(stays, {legal.raise_to[0]: max(raises, _random_bets(spot, style))})


def _last_round(spot: OddsSpot, style: Style) -> Policy:
    legal = spot.legal
    stays = 1.0
    if legal.call:
        margin = (_LATE_CALL_MARGIN if spot.rivals_with_chips else 1.0) / style.late_optimism
        stays = ramp(spot.winnings()[spot.strength] / (margin * legal.call), 0.9, 1.1)
        stays = max(stays, _minimum_defence(spot))
    if not legal.raise_to:
        return _mix(stays, {})
    small, big = _size(spot, _SMALL_BET), _size(spot, _BIG_BET)
    edge = _edge_when_called(spot) - (_LATE_RAISE_EDGE if legal.call else 0.0)
    raises, goes_big = ramp(edge, 0.0, 0.12), 0.85 * ramp(edge, 0.05, 0.3)
    if not legal.call and spot.me < max(spot.rivals_with_chips):
        raises *= 1 - _SLOW_PLAY
    if not raises and spot.shares[spot.strength] < _LOST_SHARE:
        bluffs = max(style.bluffs * _bluffs(spot, big), _random_bets(spot, style))
        raises, goes_big = min(bluffs, _MOST_BLUFFS), 0.7
    sizes = {small: raises * (1 - goes_big)}
    sizes[big] = sizes.get(big, 0.0) + raises * goes_big
    return _mix(stays, sizes)


def _minimum_defence(spot: OddsSpot) -> float:
    """Against one rival, call with enough of its hands that betting any cards cannot pay."""
    if len(spot.rivals) > 1 or spot.view.score.bust:
        return 0.0
    mine = spot.ranges.now[spot.me]
    better = sum(mine[spot.strength + 1 :]) + mine[spot.strength] / 2
    needed = 1 - spot.legal.call / spot.view.pot
    return 1 - ramp(better / needed, 0.75, 1.05)


def _edge_when_called(spot: OddsSpot) -> float:
    """The profit on each further chip bet: worse hands that call, less better ones that do."""
    unbeaten, worse_callers = 1.0, 0.0
    for rival in spot.rivals_with_chips:
        hands = zip(spot.ranges.now[rival], spot.ranges.perceived_shares(rival), strict=True)
        calling = [chance * stays_in(share) for chance, share in hands]
        not_better = 1 - sum(calling[spot.strength + 1 :])
        if not_better <= 0:
            return -1.0
        unbeaten *= not_better
        worse_callers += sum(calling[: spot.strength]) / not_better
    return unbeaten * worse_callers - (1 - unbeaten)


def _bluffs(spot: OddsSpot, size: int) -> float:
    """How often to bet a lost hand: in step with the good hands that its cards could be."""
    good_share, bluff_factor = (0.8, 0.25) if spot.legal.call else (0.6, 1.0)
    mine = list(zip(spot.ranges.now[spot.me], spot.shares, strict=True))
    good = sum(chance for chance, share in mine if share > good_share)
    lost = sum(chance for chance, share in mine if share < _LOST_SHARE)
    risk = size - spot.view.players[spot.me].bet
    balanced = good * risk / (spot.view.pot + risk) / max(lost, 0.05)
    return bluff_factor * min(balanced, 0.5) * _room_to_bluff(spot)


def _random_bets(spot: OddsSpot, style: Style) -> float:
    view = spot.view
    is_unopened = all(player.bet <= view.rules.big_blind for player in view.players)
    return style.random_bets if is_unopened and _room_to_bluff(spot) else 0.0


def _room_to_bluff(spot: OddsSpot) -> float:
    """Every rival has to fold, and one who is all-in cannot."""
    if len(spot.rivals_with_chips) < len(spot.rivals) or not spot.view.players[spot.me].stack:
        return 0.0
    return 0.3 ** (len(spot.rivals) - 1)


def _size(spot: OddsSpot, pots: float) -> int:
    """The legal raise nearest to this multiple of the pot, in whole half big blinds."""
    assert spot.legal.raise_to is not None
    least, most = spot.legal.raise_to
    view, call = spot.view, spot.legal.call
    unit = max(1, view.rules.big_blind // 2)
    wanted = view.players[spot.me].bet + call + round(pots * (view.pot + call) / unit) * unit
    return max(least, min(wanted, most))


def _mix(stays: float, raises: dict[int, float]) -> Policy:
    """Raise to each size that often; of the rest, call `stays` and fold the remainder."""
    rest = 1 - sum(raises.values())
    policy = {FOLD: rest * (1 - stays), CALL: rest * stays}
    return policy | {raise_to(size): chance for size, chance in raises.items()}
