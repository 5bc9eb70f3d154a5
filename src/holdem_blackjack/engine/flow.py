"""The order of a hand: deal, bet, deal, bet, draw, bet, show.

`act` and `deal` change a private copy of the state, and return what happened.
"""

from ..model.actions import Action
from ..model.cards import Card
from ..model.errors import Refused
from ..model.events import Event, Phase, label
from ..model.rules import Rules
from . import betting, drawing, showdown
from . import shared_values as shared
from .legal import Legal
from .state import DRAW, ROUND_1, ROUND_2, ROUND_3, State


def start(rules: Rules, stacks: tuple[int, ...]) -> State:
    players = len(stacks)
    state = State(rules, stacks, list(stacks), [0] * players, [()] * players, tuple(range(players)))
    events = betting.post_stakes(state)
    _begin(state, ROUND_1, events)
    state.history = tuple(events)
    return state


def deal(state: State, card: Card | None) -> list[Event]:
    events = [drawing.give_card(state, state.queue[0], card)]
    if state.phase is DRAW:
        state.dealing = False
        drawing.offer_draw(state)
    elif len(state.queue) > 1:
        state.queue = state.queue[1:]
    else:
        state.dealing = False
        _open_betting(state, events)
    return events


def act(state: State, legal: Legal, action: Action) -> list[Event]:
    player, kind = state.queue[0], action.kind
    state.legal = None
    if legal.drawing:
        return _draw(state, legal, player, action)
    if kind == "call":
        events = [betting.call(state, player, legal.call)]
    elif kind == "fold":
        events = [betting.fold(state, player)]
    elif kind != "raise":
        reason = f"this is the betting of {state.phase}, not the draw"
        raise Refused("not_the_draw", reason, f"{label(player)} cannot {kind}")
    elif legal.raise_to and legal.raise_to[0] <= action.amount <= legal.raise_to[1]:
        events = [betting.raise_to(state, player, action.amount)]
    else:
        raise betting.refuse_raise(state, legal, player, action.amount)
    if len(state.live) == 1 or not betting.offer_turn(state):
        _close_betting(state, events)
    return events


def _draw(state: State, legal: Legal, player: int, action: Action) -> list[Event]:
    if action.kind == "hit":
        if not legal.hit:
            raise drawing.refuse_hit(state, player)
        state.dealing = True
        return [shared.acted(player, "hit")]
    if action.kind != "stand":
        verb = {"call": "check or call", "raise": "bet"}.get(action.kind, action.kind)
        reason = "there is no betting in the draw, only hit or stand"
        raise Refused("no_betting_in_draw", reason, f"{label(player)} cannot {verb}")
    events: list[Event] = [shared.acted(player, "stand")]
    state.queue = state.queue[1:]
    if state.queue:
        drawing.offer_draw(state)
    else:
        _begin(state, ROUND_3, events)
    return events


def _begin(state: State, phase: Phase, events: list[Event]) -> None:
    state.phase = phase
    state.queue = state.live
    events.append(shared.phase_began(phase))
    if phase is DRAW:
        drawing.offer_draw(state)
    elif phase is ROUND_3:
        _open_betting(state, events)
    else:
        state.dealing = True


def _open_betting(state: State, events: list[Event]) -> None:
    betting.open_round(state)
    if not betting.offer_turn(state):
        _close_betting(state, events)


def _close_betting(state: State, events: list[Event]) -> None:
    if state.bets.count(state.price) < 2:
        _return_unmatched_chips(state, events)
    state.bets = [0] * len(state.bets)
    if len(state.live) == 1:
        showdown.award_pots(state, events)
    elif state.phase is ROUND_3:
        showdown.begin_showdown(state, events)
    else:
        _begin(state, ROUND_2 if state.phase is ROUND_1 else DRAW, events)


def _return_unmatched_chips(state: State, events: list[Event]) -> None:
    contributions = state.contributions()
    second, most = sorted(contributions)[-2:]
    if most > second:
        player = contributions.index(most)
        state.stacks = state.stacks.copy()
        state.stacks[player] += most - second
        events.append(shared.returned(player, most - second))
