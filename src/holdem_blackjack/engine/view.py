"""A hand as one player, or a spectator, may see it."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import sub

from ..model.cards import Card
from ..model.events import UP_CARD, Acted, Event, Phase, PhaseBegan, Showed
from ..model.rules import Rules
from ..model.scores import Score, score
from .legal import Legal
from .pots import Pot, form_pots
from .state import DRAW, OVER, ROUND_1, ROUND_2, SHOWDOWN, State


@dataclass(frozen=True, slots=True)
class PlayerView:
    starting_stack: int
    stack: int
    bet: int
    """Chips put in during this round."""
    in_pot: int
    """Chips put in during this hand, the ante and `bet` included. 0 once it is over."""
    folded: bool
    cards: tuple[Card | None, ...]
    """In the order dealt, with None for each card that the viewer cannot see."""
    drew: int | None
    """How many cards the player has hit; None until they first hit or stand."""
    id: str | None = field(default=None, compare=False)
    """For a bot: the same for this player in every hand of a match or a game. It names nobody."""

    @property
    def all_in(self) -> bool:
        return not self.stack and self.in_pot > 0

    @property
    def up_card(self) -> Card | None:
        return self.cards[UP_CARD] if len(self.cards) > UP_CARD else None


@dataclass(frozen=True, slots=True)
class Contest:
    """The rest of a tournament, as its lobby shows it."""

    other_stacks: tuple[int, ...]
    """Of everyone who is still in and was not dealt into this hand."""
    prizes: tuple[int, ...]
    """Those still to be won, from first place down."""


@dataclass(frozen=True, slots=True)
class View:
    player: int | None
    """Whose view this is; None for a spectator."""
    rules: Rules
    phase: Phase
    actor: int | None
    legal: Legal | None
    """The viewer's choices; None unless it is their turn."""
    players: tuple[PlayerView, ...]
    pots: tuple[Pot, ...]
    """The main pot and the side pots, without this round's bets."""
    history: tuple[Event, ...]
    contest: Contest | None = None
    """In a tournament, once the prizes are near; otherwise None."""

    @property
    def pot(self) -> int:
        """Every chip in the middle, this round's bets included."""
        return sum([player.in_pot for player in self.players])

    @property
    def cards(self) -> tuple[Card, ...]:
        """The viewer's own cards."""
        if self.player is None:
            return ()
        return tuple(filter(None, self.players[self.player].cards))

    @property
    def score(self) -> Score:
        """What the viewer's own cards are worth."""
        return score(self.cards, self.rules.charlie)


# From one turn to the next most players are as they were, and a look-up beats building one.
_player_view = lru_cache(maxsize=8192)(PlayerView)


def build_view(state: State, viewer: int | None) -> View:
    may_be_shown = state.phase is SHOWDOWN or state.phase is OVER
    seen = cards_seen(state.cards, state.history if may_be_shown else (), viewer)
    in_pot, live, drawers = state.contributions(), state.live, _players_who_have_drawn(state)
    began, stacks, bets = state.starting_stacks, state.stacks, state.bets
    players = [
        _player_view(
            began[player],
            stacks[player],
            bets[player],
            in_pot[player],
            player not in live,
            cards,
            len(cards) - 2 if player in drawers else None,
        )
        for player, cards in enumerate(seen)
    ]
    actor = state.queue[0] if state.legal else None
    return View(
        player=viewer,
        rules=state.rules,
        phase=state.phase,
        actor=actor,
        legal=state.legal if viewer == actor else None,
        players=tuple(players),
        pots=tuple(form_pots(list(map(sub, in_pot, bets)), live)),
        history=state.history,
    )


def with_own_cards(
    public: View, viewer: int, cards: tuple[Card | None, ...], legal: Legal | None
) -> View:
    me, players = public.players[viewer], list(public.players)
    players[viewer] = _player_view(
        me.starting_stack, me.stack, me.bet, me.in_pot, me.folded, cards, me.drew
    )
    return View(
        viewer,
        public.rules,
        public.phase,
        public.actor,
        legal if viewer == public.actor else None,
        tuple(players),
        public.pots,
        public.history,
    )


def with_ids(view: View, ids: Sequence[str | None]) -> View:
    players = [
        _player_view(p.starting_stack, p.stack, p.bet, p.in_pot, p.folded, p.cards, p.drew, name)
        for p, name in zip(view.players, ids, strict=True)
    ]
    return View(
        view.player,
        view.rules,
        view.phase,
        view.actor,
        view.legal,
        tuple(players),
        view.pots,
        view.history,
        view.contest,
    )


@lru_cache(maxsize=4096)
def anonymous_id(*parts: str | int) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def price_of_call(view: View) -> int | None:
    """What a call would cost the viewer now, on their turn or not; None if they cannot bet."""
    if view.player is None or view.actor is None or view.phase is DRAW:
        return None
    me = view.players[view.player]
    if me.folded or not me.stack:
        return None
    price, matchable = view.rules.big_blind if view.phase is ROUND_1 else 0, 0
    for index, player in enumerate(view.players):
        if player.bet > price:
            price = player.bet
        if index != view.player and not player.folded and player.stack + player.bet > matchable:
            matchable = player.stack + player.bet
    return max(0, min(min(price, matchable) - me.bet, me.stack))


def cards_seen(
    hands: Sequence[tuple[Card | None, ...]], history: Sequence[Event], viewer: int | None
) -> list[tuple[Card | None, ...]]:
    """The viewer's own cards, hands that `history` shows, and everyone else's up card."""
    face_up = {viewer, *[event.player for event in history if isinstance(event, Showed)]}
    return [
        cards if player in face_up else _seen_across_the_table(cards)
        for player, cards in enumerate(hands)
    ]


def _seen_across_the_table(cards: tuple[Card | None, ...]) -> tuple[Card | None, ...]:
    seen: list[Card | None] = [None] * len(cards)
    if len(cards) > UP_CARD:
        seen[UP_CARD] = cards[UP_CARD]
    return tuple(seen)


def _players_who_have_drawn(state: State) -> set[int]:
    if state.phase is ROUND_1 or state.phase is ROUND_2:
        return set()
    return {e.player for e in state.history if type(e) is Acted and e.verb in ("hit", "stand")}


def actions_by_phase(history: Sequence[Event]) -> defaultdict[Phase, list[Acted]]:
    actions = defaultdict[Phase, list[Acted]](list)
    for event in history:
        if isinstance(event, PhaseBegan):
            phase = event.phase
        elif isinstance(event, Acted):
            actions[phase].append(event)
    return actions
