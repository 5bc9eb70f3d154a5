"""Bots for tables at which people are waiting."""

from ..engine.view import View
from ..model.actions import Action
from .base import Bot
from .catalog import shipped_bot
from .expert.bot import ExpertBot
from .expert.warmup import readiness, warm_up


def live_bot(name: str, seed: int | str | None = None) -> Bot:
    """Until `expert` has been compiled, `odds` stands in: unless a seed asks for the same game."""
    bot = shipped_bot(name, seed)
    if not isinstance(bot, ExpertBot):
        return bot
    if seed is None:
        readiness()
        return _OddsUntilReady(bot)
    warm_up()
    return bot


class _OddsUntilReady:
    def __init__(self, expert: ExpertBot) -> None:
        self._expert = expert

    def act(self, view: View) -> Action:
        return (self._expert if readiness().is_set() else shipped_bot("odds")).act(view)
