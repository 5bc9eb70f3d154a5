"""Players. A bot is any object with `act(view) -> Action`."""

from .base import Bot, MixedBot
from .catalog import BOT_NAMES, make_bot
from .expert.advice import Advice
from .playing import play_hand

__all__ = ["BOT_NAMES", "Advice", "Bot", "MixedBot", "make_bot", "play_hand"]
