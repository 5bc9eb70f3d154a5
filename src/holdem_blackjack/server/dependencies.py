"""What a test may replace in a server: time, cards, bots and the release of the browser client."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from ..engine.dealer import Dealer, make_rng
from ..rooms.step import Chance
from .http.client_files import ClientFiles, load_client_files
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
    client_files: ClientFiles = field(default_factory=load_client_files)
