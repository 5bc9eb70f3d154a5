"""What a bot is."""

from abc import ABC, abstractmethod
from typing import Protocol

from ..engine.dealer import make_rng
from ..engine.legal import Legal
from ..engine.view import View
from ..model.actions import Action
from ..model.errors import Refused


class Bot(Protocol):
    def act(self, view: View, /) -> Action:
        """Choose one of `view.legal`."""


class MixedBot(ABC):
    """A bot that states its chance of taking each action, and acts by drawing from them."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._rng = make_rng(seed)

    @abstractmethod
    def policy(self, view: View) -> dict[Action, float]:
        """Legal actions with their probabilities, which sum to 1."""

    def act(self, view: View) -> Action:
        policy = self.policy(view)
        return self._rng.choices(list(policy), list(policy.values()))[0]


def notify_hand_over(bot: Bot, view: View) -> None:
    """For a bot that has the optional method `hand_over`."""
    if listen := getattr(bot, "hand_over", None):
        listen(view)


def choices_in(view: View) -> Legal:
    if view.legal is None:
        raise Refused("out_of_turn", "it is not this player's turn")
    return view.legal
