"""Players. A bot is any object with `act(view) -> Action`."""

from ..solver.advice import Advice
from .base import Bot, MixedBot
from .catalog import BOT_NAMES
from .playing import play_hand
from .seating import make_bot

__all__ = ["BOT_NAMES", "Advice", "Bot", "MixedBot", "make_bot", "play_hand"]
