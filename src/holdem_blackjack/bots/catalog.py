"""The shipped bots, by name."""

from ..model.errors import SettingsError
from ..model.text import listed, quoted, suggestion
from .base import MixedBot
from .odds import OddsBot
from .simple import CallerBot, RandomBot

_BOTS: dict[str, type[MixedBot]] = {"random": RandomBot, "caller": CallerBot, "odds": OddsBot}

BOT_NAMES = tuple(_BOTS)
STRONGEST = "odds"
ABOUT = {
    "odds": "Plays the odds, and bluffs",
    "caller": "Never folds or raises",
    "random": "Does anything at all",
}


def make_bot(name: str, seed: int | str | None = None) -> MixedBot:
    """A shipped bot. The same seed gives the same choices."""
    if (kind := _BOTS.get(name.strip().lower())) is None:
        hint = suggestion(name, BOT_NAMES) or "."
        raise SettingsError(
            "unknown_bot", f"there is no bot {quoted(name)}{hint} The bots are {listed(BOT_NAMES)}"
        )
    return kind(seed)
