"""Everything unpredictable that rooms use, so that a test can replace it: time, cards and bots."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from ..engine.dealer import Dealer, make_rng
from ..rooms.step import Chance
from .room.house_bots import HouseBots, Think, think


@dataclass(frozen=True)
class Dependencies:
    now: Callable[[], float] = time.time
    """Nodes that share a database take its time instead, carried forward by `monotonic`."""
    monotonic: Callable[[], float] = time.monotonic
    chance: Chance = field(default_factory=lambda: Chance(Dealer().draw, make_rng(None).random))
    think: Think = think
    bots: HouseBots = field(default_factory=HouseBots)
    new_node_id: Callable[[], str] = lambda: secrets.token_hex(4)
