"""The order of a hand: `start` it, then `deal` while a card is due, and otherwise `act`.

Nothing here checks its arguments.
"""

from .betting import big_blind_seat, close_round, first_from, offer_turn, open_round, pay, raise_to
from .chance import draw_card
from .compiling import compiled, inlined, merged
from .showdown import award_pots
from .table import ACE, CALL, DRAW, FOLD, HIT, OVER, RAISE, ROUND_1, ROUND_3, STAND, TEN, Table


@compiled
def start(table: Table) -> None:
    """Begin a hand from the starting stacks: the stakes are posted, and the first card is due."""
    table.live = table.queue = (1 << table.players) - 1
    table.funded = table.aces = table.turn = 0
    for player in range(table.players):
        ante = min(table.ante, table.starting_stacks[player])
        table.paid[player] = ante
        table.stacks[player] = table.starting_stacks[player] - ante
        table.funded |= (table.stacks[player] > 0) << player
        table.bets[player] = table.held[player] = table.pips[player] = 0
    for points in range(TEN + 1):
        table.gone[points] = 0
    big = big_blind_seat(table)
    pay(table, 1 - big, min(table.small_blind, table.stacks[1 - big]))
    pay(table, big, min(table.big_blind, table.stacks[big]))
    table.phase = ROUND_1
    table.dealing = True


@inlined
def deal(table: Table, points: int) -> None:
    """Deal the card that is due. For one that is not known, deal an ace: it never bars a hit."""
    player = table.turn
    table.cards[player, table.held[player]] = points
    table.held[player] += 1
    table.pips[player] += points
    table.aces |= (points == ACE) << player
    table.gone[points] += 1
    if table.phase == DRAW:
        table.dealing = False
        _offer_draw(table, player)
        return
    table.queue &= table.queue - 1
    if table.queue:
        table.turn = first_from(table.queue, 0)
    else:
        table.dealing = False
        _open_betting(table)


@inlined
def deal_due(table: Table) -> None:
    """Deal at random until somebody has to act, or the hand is over."""
    while table.dealing:
        deal(table, draw_card(table))


@merged
def act(table: Table, kind: int, amount: int) -> None:
    """Take the actor's action. `amount` is a raise's total for the round."""
    player = table.turn
    if kind == HIT:
        table.dealing = True
        return
    if kind == RAISE:
        raise_to(table, player, amount)
    else:
        pay(table, player, table.call * (kind == CALL))
        table.live &= ~((kind == FOLD) << player)
    table.queue &= ~(1 << player)
    table.acted |= 1 << player
    if kind != STAND:
        if not (table.live & table.live - 1 and offer_turn(table)):
            _close_betting(table)
    elif table.queue:
        _offer_draw(table, first_from(table.queue, 0))
    else:
        table.phase = ROUND_3
        _open_betting(table)


@inlined
def _offer_draw(table: Table, player: int) -> None:
    table.turn = player
    table.call = table.least_to = table.most_to = 0
    table.may_hit = (table.held[player] < table.charlie) & (table.pips[player] <= 21)


@compiled
def _open_betting(table: Table) -> None:
    table.may_hit = False
    open_round(table)
    if not offer_turn(table):
        _close_betting(table)


@compiled
def _close_betting(table: Table) -> None:
    close_round(table)
    if table.phase == ROUND_3 or not table.live & table.live - 1:
        award_pots(table)
        table.phase = OVER
        return
    table.phase += 1
    table.queue = table.live
    table.dealing = table.phase != DRAW
    _offer_draw(table, first_from(table.live, 0))
