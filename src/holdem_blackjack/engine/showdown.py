"""The end of a hand: showing cards and awarding pots."""

from collections import Counter
from typing import cast

from ..model.cards import Card, write_cards
from ..model.errors import Refused
from ..model.events import Event, Showed, label
from ..model.scores import least_pips, score
from ..model.text import counted
from . import shared_values as shared
from .drawing import take_from_deck
from .pots import Pot, form_pots, split
from .state import OVER, SHOWDOWN, State


def begin_showdown(state: State, events: list[Event]) -> None:
    state.phase = SHOWDOWN
    events.append(shared.phase_began(SHOWDOWN))
    state.queue = tuple([player for player in state.live if None in state.cards[player]])
    for player in state.live:
        if player not in state.queue:
            events.append(Showed(player, _known_cards(state, player)))
    if not state.queue:
        award_pots(state, events)


def award_pots(state: State, events: list[Event]) -> None:
    stacks = state.stacks.copy()
    # With no ante or small blind the pot can be empty, but the hand still has a winner.
    pots = form_pots(state.contributions(), state.live) or [Pot(0, state.live)]
    for index, pot in enumerate(pots):
        winners = _best_hands(state, pot.eligible)
        shares = split(pot.chips, len(winners))
        for winner, share in zip(winners, shares, strict=True):
            stacks[winner] += share
        events.append(shared.awarded(index, pot.eligible, winners, shares))
    state.stacks = stacks
    state.phase = OVER
    state.queue = ()


def _best_hands(state: State, players: tuple[int, ...]) -> tuple[int, ...]:
    if len(players) == 1:
        return players
    charlie = state.rules.charlie
    strengths = {p: score(_known_cards(state, p), charlie).strength for p in players}
    best = max(strengths.values())
    return tuple([player for player in players if strengths[player] == best])


def _known_cards(state: State, player: int) -> tuple[Card, ...]:
    return cast(tuple[Card, ...], state.cards[player])


def show(state: State, player: int, shown: tuple[Card | None, ...]) -> list[Event]:
    """Turn a hand face up, filling in its unknown cards, and settle once all are known."""
    attempt = f"{label(player)} cannot show"
    if state.phase not in (SHOWDOWN, OVER):
        raise Refused("too_early", "cards stay hidden until the showdown", attempt)
    if player not in state.live:
        raise Refused("folded", "the hand was folded", attempt)
    cards = _fill_in(state, player, shown, f"{attempt} {write_cards(shown[:8])}")
    showed = Showed(player, cards)
    events: list[Event] = [] if showed in state.history else [showed]
    state.queue = tuple(other for other in state.queue if other != player)
    if state.phase is SHOWDOWN and not state.queue:
        award_pots(state, events)
    return events


def _fill_in(
    state: State, player: int, shown: tuple[Card | None, ...], attempt: str
) -> tuple[Card, ...]:
    held = state.cards[player]
    if len(shown) != len(held):
        raise Refused("wrong_cards", f"the hand has {counted(len(held), 'card')}", attempt)
    if None in shown:
        raise Refused("wrong_cards", "a hand is shown whole, with no unknown card", attempt)
    if (Counter(held) - Counter(shown)).keys() - {None}:
        raise Refused("wrong_cards", f"the hand was dealt {write_cards(held)}", attempt)
    # Set aside the cards already known, each from its own place where it was written there.
    fresh = [None if new == old else new for old, new in zip(held, shown, strict=True)]
    for old, new in zip(held, shown, strict=True):
        if old and old != new:
            fresh[fresh.index(old)] = None
    state.cards = state.cards.copy()
    for card in filter(None, fresh):
        take_from_deck(state, card)
        at = state.cards[player].index(None)
        state.cards[player] = (*state.cards[player][:at], card, *held[at + 1 :])
    cards = _known_cards(state, player)
    if least_pips(cards[:-1]) > 21:
        raise Refused("wrong_cards", "the hand would have been bust before its last hit", attempt)
    return cards
