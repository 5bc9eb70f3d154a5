"""A wrapper that turns any bot's failures into forfeits. `seating.seat_bot` makes one."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from ..engine.dealer import make_rng
from ..engine.view import View
from ..model.actions import Action
from ..model.labels import split_label
from .answers import Policy
from .base import MixedBot, choices_in
from .forfeits import BotError, Forfeit


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    """Always legal: after a forfeit it is `legal.on_timeout`."""
    policy: Policy | None = None
    """The mix that the action was drawn from, when that is known for sure."""
    forfeit: Forfeit | None = None


class GuardedBot(MixedBot):
    """A bot whose failures become forfeits, so it cannot stop a game.

    It is for one thread at a time.
    """

    def __init__(self, name: str, seed: int | str | None) -> None:
        super().__init__(seed)
        label, self.source = split_label(name)
        """The name that runs it."""
        self.name = label or self.source
        self.seconds: float | None = None
        self.on_forfeit: Callable[[Forfeit], object] | None = None

    def reseed(self, seed: int | str | None) -> None:
        """From here on, a bot that keeps no memory depends on this seed and its views alone."""
        self._rng = make_rng(seed)

    def decide(self, view: View, seed: int | None = None) -> Decision:
        """`seed` is that of a forfeit which is to be repeated."""
        legal = choices_in(view)
        seed = self._rng.getrandbits(31) if seed is None else seed
        try:
            answer = self.answer(view, seed)
        except BotError as error:
            return Decision(legal.on_timeout, forfeit=self._forfeit(error, view, seed))
        if isinstance(answer, Action):
            return Decision(answer)
        return Decision(self._rng.choices(list(answer), list(answer.values()))[0], answer)

    def hand_over(self, view: View) -> Forfeit | None:
        """Tell it how a hand ended, if it wants to know."""
        try:
            self.send_result(view)
        except BotError as error:
            return self._forfeit(error, view, 0)
        return None

    def act(self, view: View) -> Action:
        return self.decide(view).action

    def policy(self, view: View) -> Policy:
        decision = self.decide(view)
        return decision.policy or {decision.action: 1.0}

    def close(self) -> None:
        """Stop its process, if it has one."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def answer(self, view: View, seed: int) -> Action | Policy:
        """Ask the bot. Raises `BotError`, which `decide` turns into a forfeit."""

    def send_result(self, view: View) -> None:
        """Show a finished hand to a bot that wants to see it. Raises `BotError`."""

    def _forfeit(self, error: BotError, view: View, seed: int) -> Forfeit:
        cause, detail = error.cause, error.detail
        forfeit = Forfeit(self.name, cause, detail, view, seed, self.seconds, self.source)
        if self.on_forfeit:
            self.on_forfeit(forfeit)
        return forfeit
