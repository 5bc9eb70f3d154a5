"""From a name, or an object, to a bot in its seat."""

import warnings
from collections.abc import Callable

from ..engine.view import View
from ..model.actions import Action
from ..model.errors import SettingsError
from ..model.text import quoted
from .answers import Policy, ask, guarded, is_bot
from .base import Bot, MixedBot
from .catalog import Seed, shipped_bot
from .guarded import Decision, GuardedBot
from .names import checked_name, is_shipped
from .outside.limits import SECONDS, checked_seconds
from .outside.output import to_standard_error
from .outside.program import ProgramSeat


def make_bot(name: str, seed: Seed = None) -> MixedBot:
    """The bot of that name. The same seed gives the same choices."""
    if is_shipped(name):
        return shipped_bot(name, seed)
    seat = seat_bot(name, seed)
    seat.on_forfeit = lambda forfeit: warnings.warn(forfeit.summary, RuntimeWarning, stacklevel=1)
    return seat


def seat_bot(
    bot: str | Bot,
    seed: Seed = None,
    *,
    seconds: float = SECONDS,
    output: Callable[[str], object] = to_standard_error,
) -> GuardedBot:
    """A name may run any code, so it must come from the user and never from a visitor.

    A bot in a process of its own has `seconds` for each decision, and `output` gets each line
    that it prints. One that cannot start is a `SettingsError`.
    """
    checked_seconds(seconds)
    if not isinstance(bot, str):
        return _ObjectSeat(bot, seed)
    name = checked_name(bot)
    if is_shipped(name):
        return _ShippedSeat(name, seed)
    return ProgramSeat(name, seed, seconds, output)


class _ShippedSeat(GuardedBot):
    def __init__(self, name: str, seed: Seed) -> None:
        super().__init__(name, seed)
        self._bot = shipped_bot(name, 0)  # Only its mix is used; the seed lets it be copied.

    def decide(self, view: View, seed: int | None = None) -> Decision:
        return super().decide(view, 0)  # It needs no seed, so none is drawn.

    def answer(self, view: View, seed: int) -> Policy:
        return self._bot.policy(view)


class _ObjectSeat(GuardedBot):
    def __init__(self, bot: Bot, seed: Seed) -> None:
        if isinstance(bot, type) or not is_bot(bot):
            raise SettingsError(
                "bad_bot", f"a bot is a name, or an object with act(view), not {quoted(bot)}"
            )
        super().__init__(bot.name if isinstance(bot, GuardedBot) else type(bot).__name__, seed)
        self._bot = bot

    def answer(self, view: View, seed: int) -> Action | Policy:
        if isinstance(self._bot, GuardedBot):
            return self._bot.answer(view, seed)
        return ask(self._bot, view)

    def send_result(self, view: View) -> None:
        if isinstance(self._bot, GuardedBot):
            self._bot.send_result(view)
        elif listen := getattr(self._bot, "hand_over", None):
            guarded(listen, view)
