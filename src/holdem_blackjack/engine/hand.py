"""One hand of Hold'em Blackjack, as an immutable value."""

from __future__ import annotations

from collections.abc import Iterable

from ..model.actions import Action
from ..model.cards import Card, parse_cards
from ..model.checks import whole_number
from ..model.errors import Refused, bad_setting
from ..model.events import Event, Phase, label
from ..model.rules import MAX_CHIPS, MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules
from ..model.text import quoted
from . import flow, showdown
from .legal import Legal
from .state import OVER, State
from .view import View, build_view, with_own_cards

_allocate = object.__new__


class Hand:
    """A hand, hidden cards and all. Give players and bots a `view` of it, never the hand.

    Players are numbered from 0 at the button's left, so the last one has the button.
    """

    __slots__ = ("_state",)
    _state: State

    def __init__(self, stacks: Iterable[int], rules: Rules = STANDARD_RULES) -> None:
        """Begin a hand: the antes and blinds are posted, and the first card is due."""
        stacks = tuple(stacks)
        if not MIN_PLAYERS <= len(stacks) <= MAX_PLAYERS:
            raise bad_setting(
                f"a hand needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(stacks)}"
            )
        for player, stack in enumerate(stacks):
            if type(stack) is not int or not 1 <= stack <= MAX_CHIPS:
                whole_number(f"{label(player)}'s stack", stack, 1, MAX_CHIPS)
        self._state = flow.start(rules, stacks)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def is_over(self) -> bool:
        return self._state.phase is OVER

    @property
    def actor(self) -> int | None:
        """The player who is to act; None when a card is due or the hand is over."""
        state = self._state
        return state.queue[0] if state.legal else None

    @property
    def legal(self) -> Legal | None:
        """What the actor may do."""
        return self._state.legal

    @property
    def dealing_to(self) -> int | None:
        """The player who is due a card, if anyone is."""
        state = self._state
        return state.queue[0] if state.dealing else None

    @property
    def starting_stacks(self) -> tuple[int, ...]:
        return self._state.starting_stacks

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips in front of each player; once the hand is over, with their winnings."""
        return tuple(self._state.stacks)

    @property
    def pot(self) -> int:
        """Every chip in the middle, this round's bets included."""
        return sum(self._state.contributions())

    @property
    def cards(self) -> tuple[tuple[Card | None, ...], ...]:
        """Every player's cards, hidden ones too. None is a card that was dealt as unknown."""
        return tuple(self._state.cards)

    @property
    def history(self) -> tuple[Event, ...]:
        """Everything that has happened, as anyone at the table saw it."""
        return self._state.history

    def view(self, player: int | None = None) -> View:
        """What that player may see; with no player, what a spectator may."""
        if player is not None:
            self._require_player(player)
        return build_view(self._state, player)

    def apply(self, action: Action | str, *, player: int | None = None) -> HandStep:
        """Take the actor's action. Naming the `player` also checks that it is their turn."""
        if not isinstance(action, Action):
            action = Action.parse(action)
        legal = self._state.legal
        if legal is None or (player is not None and player != self.actor):
            raise self._out_of_turn(player, "{} cannot act", "nobody can act")
        state = self._state.copy()
        return _step(state, flow.act(state, legal, action))

    def deal(self, card: Card | str | None, *, player: int | None = None) -> HandStep:
        """Deal the card that is due; None is one that the caller did not see."""
        if not isinstance(card, Card) and card is not None:
            card = Card(card)
        if not self._state.dealing or (player is not None and player != self.dealing_to):
            raise self._out_of_turn(player, "{} cannot be dealt a card", "no card is due")
        state = self._state.copy()
        return _step(state, flow.deal(state, card))

    def show(self, player: int, cards: Iterable[Card | str] | str | None = None) -> HandStep:
        """Show a hand after the last bet. `cards` fills in any that were dealt as unknown."""
        self._require_player(player)
        if cards is None:
            shown = self._state.cards[player]
        else:
            shown = parse_cards(cards) if isinstance(cards, str) else tuple(map(Card, cards))
        state = self._state.copy()
        return _step(state, showdown.show(state, player, shown))

    def _require_player(self, player: int) -> None:
        players = len(self._state.stacks)
        if type(player) is not int or not 0 <= player < players:
            name = label(player) if type(player) is int and 0 <= player < 1000 else quoted(player)
            raise Refused("no_such_player", f"there is no {name} in a hand of {players} players")

    def _out_of_turn(self, player: int | None, by_player: str, by_anyone: str) -> Refused:
        if player is not None:
            self._require_player(player)
        attempt = by_anyone if player is None else by_player.format(label(player))
        if self.is_over:
            return Refused("hand_over", "the hand is over", attempt)
        next_up = label(self._state.queue[0])
        if self.phase is Phase.SHOWDOWN:
            reason = f"the betting is over, and {next_up} has yet to show"
        elif self._state.dealing:
            reason = f"the next card goes to {next_up}"
        else:
            reason = f"it is {next_up}'s turn"
        return Refused("out_of_turn", reason, attempt)

    def _identity(self) -> tuple[object, ...]:
        return self.rules, self.starting_stacks, self.history, self.cards

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Hand) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __deepcopy__(self, memo: object) -> Hand:
        return self

    def __repr__(self) -> str:
        # No cards: a repr tends to end up in logs.
        return f"<Hand: {self.phase}, pot {self.pot}, stacks {list(self.stacks)}>"


def own_view(hand: Hand, public: View, player: int) -> View:
    """The same as `hand.view(player)`, but quicker, given the spectator's view `public`."""
    state = hand._state
    return with_own_cards(public, player, state.cards[player], state.legal)


HandStep = tuple[Hand, tuple[Event, ...]]
"""The next hand, and what happened on the way to it."""


def _step(state: State, happened: list[Event]) -> HandStep:
    events = tuple(happened)
    state.history += events
    hand: Hand = _allocate(Hand)
    hand._state = state
    return hand, events
