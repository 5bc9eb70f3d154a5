"""A bot that follows the coach's charts to the letter, to test and measure them."""

from collections.abc import Container, Mapping

from holdem_blackjack.coach.chart import six_seats
from holdem_blackjack.coach.chart import two_seats as tables
from holdem_blackjack.engine.view import View
from holdem_blackjack.model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from holdem_blackjack.model.events import Acted, Phase, PhaseBegan
from holdem_blackjack.model.scores import Score, score_points
from holdem_blackjack.solver.multiway.hands import HANDS, hand_index

_BY_INDEX = {
    hand_index(score): score
    for score in (
        score_points(pips, has_ace, is_full)
        for pips in range(1, 32)
        for has_ace, is_full in ((True, True), (True, False), (pips == 1, False))
    )
}
SCORES = [_BY_INDEX[index] for index in range(HANDS)]
"""Of each hand, in the order of the networks' ranges."""


class ChartBot:
    def act(self, view: View) -> Action:
        return chart_action(view, view.score)


def chart_action(view: View, score: Score) -> Action:
    """All that it takes from the player's own cards is `score`."""
    return _for_two(view, score) if len(view.players) == 2 else _for_six(view, score)


def _for_six(view: View, score: Score) -> Action:
    assert view.legal is not None
    grid, row = six_seats.place_of(view)
    letter = six_seats.letters()[grid.name][row][grid.column_of(score)]
    if view.legal.drawing:
        return HIT if letter == "H" and view.legal.hit and not score.bust else STAND
    return {"F": view.legal.on_timeout, "C": CALL, "R": _raise(view)}[letter]


def _for_two(view: View, score: Score) -> Action:
    assert view.legal is not None
    if view.phase is Phase.DRAW:
        return HIT if view.legal.hit and _hits(view, score) else STAND
    if view.phase is Phase.ROUND_1:
        return CALL if view.legal.call else _raise(view)
    return _round_2(view, score) if view.phase is Phase.ROUND_2 else _round_3(view, score)


def _round_2(view: View, score: Score) -> Action:
    row = next(row for row in tables.ROUND_2 if row.has(score))
    order, bets = row.orders[_column(view, tables.ROUND_2_UP_CARDS)], _bets_so_far(view)
    if (order, bets) in (("Bet", 0), ("Raise", 0), ("Raise", 1)):
        return _raise(view)
    return FOLD if order == "Fold" and bets else CALL


def _hits(view: View, score: Score) -> bool:
    standing = tables.DRAW[_their_draw(view)][_column(view, tables.LATER_UP_CARDS)]
    return not score.bust and score.total < (standing.soft if score.soft else standing.hard)


def _round_3(view: View, score: Score) -> Action:
    assert view.legal is not None
    least = tables.ROUND_3[_their_draw(view)][_column(view, tables.LATER_UP_CARDS)]
    if price := view.legal.call:
        if score.strength >= tables.RAISE_WITH:
            return _raise(view)
        is_small = 2 * price <= view.pot - price
        calls_with = least.call_small if is_small else least.call_large
        return CALL if score.strength >= calls_with else FOLD
    bets_with = least.bet_after_a_check if view.player else least.bet_first
    is_bluff = least.bluff is not None and score.total >= least.bluff
    return _raise(view) if is_bluff or score.strength >= bets_with else CALL


def _their_draw(view: View) -> str:
    drew = view.players[_rival(view)].drew
    return tables.FIRST if drew is None else tables.AFTER_A_HIT if drew else tables.AFTER_A_PAT_HAND


def _rival(view: View) -> int:
    assert view.player is not None and len(view.players) == 2
    return 1 - view.player


def _column(view: View, up_cards: Mapping[str, Container[int]]) -> int:
    up = view.players[_rival(view)].up_card
    assert up is not None
    return next(index for index, points in enumerate(up_cards.values()) if up.points in points)


def _bets_so_far(view: View) -> int:
    events = view.history[view.history.index(PhaseBegan(view.phase)) :]
    return sum(isinstance(event, Acted) and event.verb in ("bet", "raise") for event in events)


def _raise(view: View) -> Action:
    """By the most that is allowed; a call where no raise is."""
    return raise_to(view.legal.raise_to[1]) if view.legal and view.legal.raise_to else CALL
