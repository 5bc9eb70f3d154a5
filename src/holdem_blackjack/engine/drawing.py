"""Cards leaving the deck, and the choice to hit or stand."""

from ..model.cards import Card
from ..model.errors import Refused
from ..model.events import UP_CARD, Event, label
from ..model.scores import least_pips
from . import shared_values as shared
from .legal import Legal
from .state import State

_HIT_OR_STAND = Legal(drawing=True, hit=True)
_STAND_ONLY = Legal(drawing=True)


def take_from_deck(state: State, card: Card) -> None:
    if state.dealt_bits & card._bit and state.copies_dealt(card) >= state.rules.decks:
        decks = state.rules.decks
        times = f" {decks} times, and there are {decks} decks" if decks > 1 else ""
        raise Refused("card_already_dealt", f"{card} has already been dealt{times}")
    state.dealt_bits |= card._bit


def give_card(state: State, player: int, card: Card | None) -> Event:
    if card is not None:
        take_from_deck(state, card)
    state.cards = cards = [*state.cards]
    held = cards[player]
    cards[player] = held + (card,)  # noqa: RUF005 (faster than unpacking)
    if len(held) == UP_CARD:
        return shared.dealt(player, UP_CARD, card)
    return shared.DEALT_FACE_DOWN[player][len(held)]


def offer_draw(state: State) -> None:
    """A player who cannot hit is asked all the same, or the others would learn of the bust."""
    cards = state.cards[state.queue[0]]
    may_hit = len(cards) < state.rules.charlie and least_pips(cards) <= 21
    state.legal = _HIT_OR_STAND if may_hit else _STAND_ONLY


def refuse_hit(state: State, player: int) -> Refused:
    attempt = f"{label(player)} cannot hit"
    if least_pips(state.cards[player]) > 21:
        return Refused("bust", "the hand is bust", attempt)
    return Refused("hand_full", f"a hand holds at most {state.rules.charlie} cards", attempt)
