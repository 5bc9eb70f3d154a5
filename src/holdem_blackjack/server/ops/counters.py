"""What a node has done since it started. `server/room` counts these, and `metrics` serves them."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Counters:
    steps: int = 0
    actions: int = 0
    """Answers to decisions, by people and bots."""
    hands: int = 0
    lost_races: int = 0
    reloads: int = 0
    outages: int = 0
    on_commit: Callable[[float, int], object] = lambda seconds, rooms: None
