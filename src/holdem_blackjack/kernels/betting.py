"""One round of betting: who must act, what they may do, and what each action changes."""

import numpy as np

from ..model.rules import MAX_PLAYERS
from .compiling import inlined, merged
from .table import ROUND_1, ROUND_3, Table

_LOWEST = np.array([(bits & -bits).bit_length() - 1 for bits in range(1 << MAX_PLAYERS)], np.int8)


@merged
def first_from(players: int, seat: int) -> int:
    """The first of a set of players at that seat or beyond it, going round the table."""
    onward = players >> seat << seat
    return np.int64(_LOWEST[onward if onward else players])  # type: ignore[return-value]


@merged
def big_blind_seat(table: Table) -> int:
    return 0 if table.players == 2 and table.button_posts_small_blind else 1


@inlined
def pay(table: Table, player: int, chips: int) -> None:
    table.stacks[player] -= chips
    table.bets[player] += chips
    table.paid[player] += chips
    if not table.stacks[player]:
        table.funded &= ~(1 << player)


@merged
def open_round(table: Table) -> None:
    table.acted = 0
    table.queue = table.live
    if table.phase == ROUND_1:
        table.price = table.full_bet = table.least_raise = table.most_raise = table.big_blind
        table.bets_left = table.max_raises
        table.turn = big_blind_seat(table) + 1
        return
    table.price = table.full_bet = table.turn = 0
    table.bets_left = table.max_raises + 1
    if table.phase == ROUND_3:
        table.least_raise, table.most_raise = table.least_bet, table.most_bet
    else:
        table.least_raise = table.most_raise = 2 * table.big_blind


@inlined
def offer_turn(table: Table) -> bool:
    """Find the next player with a decision and set out their choices. False ends the round."""
    table.queue &= table.funded
    if not table.queue:
        return False
    player = first_from(table.queue, table.turn)
    bet, stack, price = table.bets[player], table.stacks[player], table.price
    rivals = table.live & ~(1 << player)
    matchable, unasked = 0, rivals
    while unasked and matchable <= price:
        rival = _LOWEST[unasked]
        matchable = max(matchable, table.stacks[rival] + table.bets[rival])
        unasked &= unasked - 1
    call = max(0, min(price, matchable) - bet)
    if not (rivals & table.funded) and not call:
        return False
    is_open = (table.acted >> player & 1 == 0) | (2 * (price - bet) >= table.least_raise)
    may_raise = (call < stack) & (matchable > price) & (table.bets_left > 0) & is_open
    table.turn = player
    table.call = min(call, stack)
    table.least_to = may_raise * min(table.full_bet + table.least_raise, bet + stack)
    table.most_to = may_raise * min(table.full_bet + table.most_raise, bet + stack)
    return True


@merged
def raise_to(table: Table, player: int, amount: int) -> None:
    pay(table, player, amount - table.bets[player])
    step = amount - table.full_bet
    if 2 * step >= table.least_raise:
        table.full_bet = amount
        table.bets_left -= 1
        if table.raise_at_least_last:
            table.least_raise = max(table.least_raise, step)
    table.price = amount
    table.queue = table.live


@merged
def close_round(table: Table) -> None:
    """Clear the bets, and hand back chips that nobody matched."""
    top = most = second = 0
    for player in range(table.players):
        table.bets[player] = 0
        paid = table.paid[player]
        second = max(second, min(most, paid))
        top = player if paid > most else top
        most = max(most, paid)
    table.paid[top] = second
    table.stacks[top] += most - second
    table.funded |= (most > second) << top
