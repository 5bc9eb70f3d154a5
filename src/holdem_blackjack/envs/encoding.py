"""The action menu and the observation layout that every environment shares."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..engine.hand import Hand
from ..engine.view import View
from ..model.actions import Action
from ..model.checks import as_int, whole_number
from ..model.errors import Refused, bad_setting
from ..model.events import Phase
from ..model.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules, starting_stack
from ..model.text import quoted
from .layout import Layout, Observation
from .menu import Mask, Menu
from .observer import Observer

Stack = int | Sequence[int] | None


class Encoding:
    """Turns a `View` into what an environment with these settings shows, and numbers into actions.

    `stack` is everyone's chips, or each player's from the button's left. `raise_step` is the
    chips between one raise on the menu and the next: by default a big blind.
    """

    def __init__(
        self,
        players: int = 2,
        *,
        stack: Stack = None,
        rules: Rules = STANDARD_RULES,
        raise_step: int | None = None,
    ) -> None:
        players = whole_number("players", as_int(players), MIN_PLAYERS, MAX_PLAYERS)
        if not isinstance(rules, Rules):
            raise bad_setting(f"rules must be such as Rules(ante=0), not {quoted(rules)}")
        self._start = Hand(_stacks(stack, players, rules), rules)
        self._menu = Menu.of(rules, self._start.starting_stacks, as_int(raise_step))
        self._layout = Layout(rules, self._start.starting_stacks)
        self.action_count: int = self._menu.size
        self.observation_size: int = self._layout.size
        self.fields = self._layout.fields

    def observe(self, view: View) -> Observation:
        if view.player is None:
            raise Refused("no_such_player", "an observation needs a player's view")
        if len(view.players) > self._layout.players:
            encoding = f"an encoding for {self._layout.players} players"
            raise bad_setting(f"{encoding} cannot describe a hand of {len(view.players)}")
        stacks = [player.starting_stack for player in view.players]
        observer = Observer(self._layout, stacks, view.rules.big_blind)
        observer.follow(view.history)
        return observer.observe(view.player, view.cards, view.legal)

    def mask(self, view: View) -> Mask:
        return self._menu_at(view.rules).mask(view.legal, view.phase is Phase.OVER)

    def action(self, view: View, index: int) -> Action:
        if view.legal is None:
            raise Refused("out_of_turn", "it is not this player's turn")
        return self._menu_at(view.rules).action(view.legal, index)

    def _menu_at(self, rules: Rules) -> Menu:
        """At other stakes the step keeps its worth in big blinds."""
        step = self._menu.step * rules.big_blind // self._start.rules.big_blind
        return replace(self._menu, step=max(step, 1))


def _stacks(stack: Stack, players: int, rules: Rules) -> list[int]:
    stack = stack.tolist() if isinstance(stack, np.ndarray) else as_int(stack)
    if isinstance(stack, str) or not isinstance(stack, Sequence):
        return [starting_stack(stack, rules)] * players
    if len(stack) != players:
        raise bad_setting(f"stack must be one number or {players} of them, not {len(stack)}")
    return list(map(as_int, stack))
