"""One round of betting: who must act, what they may do, and what each action changes."""

from functools import cache

from ..model.errors import Refused
from ..model.events import Event, label
from ..model.rules import Rules
from ..model.text import amount, counted, figure
from . import shared_values as shared
from .legal import Legal
from .state import ROUND_1, ROUND_3, State


def post_stakes(state: State) -> list[Event]:
    """Take the antes and then the blinds, from the lists of a state that nobody shares yet."""
    rules, stacks = state.rules, state.stacks
    events: list[Event] = []
    if rules.ante:
        for player, stack in enumerate(stacks):
            chips = rules.ante if rules.ante < stack else stack
            stacks[player] -= chips
            events.append(shared.posted(player, "ante", chips, chips == stack))
    small, big = rules.blinds(len(stacks))
    if chips := min(rules.small_blind, stacks[small]):
        _pay(state, small, chips)
        events.append(shared.posted(small, "small blind", chips, not state.stacks[small]))
    if chips := min(rules.big_blind, stacks[big]):
        _pay(state, big, chips)
        events.append(shared.posted(big, "big blind", chips, not state.stacks[big]))
    return events


def open_round(state: State) -> None:
    rules = state.rules
    big_blind = rules.big_blind
    state.acted = 0
    if state.phase is ROUND_1:
        state.price = state.full_bet = state.least_raise = state.most_raise = big_blind
        state.bets_left = rules.max_raises
        after = rules.blinds(len(state.stacks))[1] + 1
        state.queue = state.live[after:] + state.live[:after]
        return
    least, most = rules.spread if state.phase is ROUND_3 else (2, 2)
    state.price = state.full_bet = 0
    state.least_raise, state.most_raise = least * big_blind, most * big_blind
    state.bets_left = rules.max_raises + 1
    state.queue = state.live


def offer_turn(state: State) -> bool:
    """Find the next player with a decision and set out their choices. False ends the round."""
    stacks, bets, price, queue = state.stacks, state.bets, state.price, state.queue
    while queue and not stacks[queue[0]]:
        queue = queue[1:]
    if not queue:
        return False
    player = queue[0]
    bet, stack = bets[player], stacks[player]
    matchable = _matchable(state, player)
    call = (price if price < matchable else matchable) - bet
    if call <= 0:
        if not _opponent_has_chips(state, player):
            return False
        call = 0
    limits = None
    if call >= stack:
        call = stack
    elif matchable > price and state.bets_left and _is_open_to(state, player):
        all_in = bet + stack
        least, most = state.full_bet + state.least_raise, state.full_bet + state.most_raise
        limits = (least if least < all_in else all_in, most if most < all_in else all_in)
    state.queue = queue
    state.legal = shared.legal(False, False, call, limits)
    return True


def _matchable(state: State, player: int) -> int:
    """The most that an opponent could put in this round, or any such sum above the price."""
    most = 0
    for other in state.live:
        if other != player:
            reach = state.stacks[other] + state.bets[other]
            if reach > state.price:
                return reach
            if reach > most:
                most = reach
    return most


def _opponent_has_chips(state: State, player: int) -> bool:
    for other in state.live:  # noqa: SIM110 (a generator would double the cost)
        if other != player and state.stacks[other]:
            return True
    return False


def _is_open_to(state: State, player: int) -> bool:
    """Someone who has acted may raise again only when facing half the minimum raise."""
    has_acted = state.acted >> player & 1
    return not has_acted or 2 * (state.price - state.bets[player]) >= state.least_raise


def fold(state: State, player: int) -> Event:
    state.live = _without(state.live, player)
    state.queue = state.queue[1:]
    return shared.FOLDED[player]


def call(state: State, player: int, chips: int) -> Event:
    state.acted |= 1 << player
    state.queue = state.queue[1:]
    if not chips:
        return shared.CHECKED[player]
    _pay(state, player, chips)
    return shared.acted(player, "call", chips, state.bets[player], not state.stacks[player])


def raise_to(state: State, player: int, amount: int) -> Event:
    is_opening = not state.price
    chips = amount - state.bets[player]
    _pay(state, player, chips)
    step = amount - state.full_bet
    if 2 * step >= state.least_raise:
        state.full_bet = amount
        state.bets_left -= 1
        if step > state.least_raise and state.rules.raise_at_least_last:
            state.least_raise = step
    state.price = amount
    state.acted |= 1 << player
    state.queue = _in_turn_after(state.live, player)
    all_in = not state.stacks[player]
    return shared.acted(player, "bet" if is_opening else "raise", chips, amount, all_in)


@cache
def _without(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(other for other in players if other != player)


@cache
def _in_turn_after(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    at = players.index(player)
    return players[at + 1 :] + players[:at]


def _pay(state: State, player: int, chips: int) -> None:
    state.stacks = stacks = [*state.stacks]
    state.bets = bets = [*state.bets]
    stacks[player] -= chips
    bets[player] += chips


def refuse_raise(state: State, legal: Legal, player: int, chips: int) -> Refused:
    """Say why a raise that was not on offer is refused."""
    verb = "raise to" if state.price else "bet"
    attempt = f"{label(player)} cannot {verb} {figure(chips)}"
    all_in = state.bets[player] + state.stacks[player]
    if legal.raise_to:
        least, most = legal.raise_to
        code = "raise_too_large" if chips > most else "raise_too_small"
        if least == most:
            reason = f"you can only {verb} {amount(most)}"
        elif chips > most:
            reason = f"the most you can {verb} is {amount(most)}"
        else:
            return Refused(code, f"the least you can {verb} is {amount(least)}", attempt)
        return Refused(code, reason + (", which is all-in" if most == all_in else ""), attempt)
    if all_in <= state.price:
        return Refused("too_few_chips", "you have no chips beyond the call", attempt)
    if _matchable(state, player) <= state.price:
        return Refused("nobody_to_raise", "no opponent has the chips to call a raise", attempt)
    if not state.bets_left:
        cap = counted(state.rules.max_raises, "raise")
        return Refused("betting_capped", f"the round is capped at one bet and {cap}", attempt)
    reason = "an all-in of less than half a raise does not reopen the betting"
    return Refused("not_reopened", reason, attempt)


def most_at_stake(rules: Rules) -> int:
    """The most chips that one hand can cost a player, with every round capped."""
    return rules.ante + (1 + rules.max_raises) * (1 + 2 + rules.spread[1]) * rules.big_blind
