"""Everything unpredictable that rooms draw on."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from ..engine.dealer import Dealer, make_rng
from ..rooms.step import Chance
from .room import bot_turns
from .room.house_bots import HouseBots


@dataclass(frozen=True)
class Dependencies:
    now: Callable[[], float] = time.time
    """Nodes that share a database take its time instead, carried forward by `monotonic`."""
    monotonic: Callable[[], float] = time.monotonic
    chance: Chance = field(default_factory=lambda: Chance(Dealer().draw, make_rng(None).random))
    think: bot_turns.Think = bot_turns.think
    bots: HouseBots = field(default_factory=HouseBots)
