"""The shipped bots, by name."""

from collections.abc import Callable

from ..model.errors import SettingsError
from ..model.labels import split_label
from ..model.text import listed, quoted, suggestion
from .base import MixedBot
from .beginner import BeginnerBot
from .odds import BlufferBot, LooseBot, OddsBot, TightBot
from .simple import CallerBot, RandomBot

Seed = int | str | None


def _expert(seed: Seed) -> MixedBot:
    from .expert.bot import ExpertBot  # Late, because it brings in NumPy and Numba.

    return ExpertBot(seed)


_BOTS: dict[str, tuple[Callable[[Seed], MixedBot], str]] = {
    "beginner": (BeginnerBot, "Calls too much, and never bluffs"),
    "odds": (OddsBot, "Plays the odds, and bluffs a little"),
    "expert": (_expert, "The strongest, and hard to read"),
    "tight": (TightBot, "Waits for good cards"),
    "loose": (LooseBot, "Plays almost every hand"),
    "bluffer": (BlufferBot, "Often bets with nothing"),
    "caller": (CallerBot, "Never folds or raises"),
    "random": (RandomBot, "Does anything at all"),
}
_OTHER_NAMES = {"regular": "odds"}

BOT_NAMES = tuple(_BOTS)
STRONGEST = "expert"
ABOUT = {name: about for name, (_, about) in _BOTS.items()}


def shipped_name(name: str) -> str | None:
    """Whatever its label."""
    typed = split_label(name)[1].lower()
    known = _OTHER_NAMES.get(typed, typed)
    return known if known in _BOTS else None


def bot_named(name: str) -> str:
    """The one of `BOT_NAMES` that is meant. It loads nothing."""
    if (known := shipped_name(name)) is None:
        hint = suggestion(name, [*BOT_NAMES, *_OTHER_NAMES]) or "."
        raise SettingsError(
            "unknown_bot", f"there is no bot {quoted(name)}{hint} The bots are {listed(BOT_NAMES)}"
        )
    return known


def shipped_bot(name: str, seed: Seed = None) -> MixedBot:
    """Safe with anyone's text, since it knows no other bots."""
    return _BOTS[bot_named(name)][0](seed)
