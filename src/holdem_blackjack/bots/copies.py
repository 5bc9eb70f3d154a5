"""One bot in many seats."""

from collections.abc import Callable
from functools import cache

from ..engine.dealer import subseed
from .base import Bot
from .catalog import Seed
from .names import is_shipped

BySeat = Callable[[int], Bot]


def copies_of(name: str, seed: Seed, make: Callable[[str, Seed], Bot], ready: int) -> BySeat:
    """A copy for each seat's number, so that none is shown two players' cards in one hand.

    The first `ready` start now, and others when needed. Shipped bots keep no memory.
    """
    if is_shipped(name):
        bot = make(name, seed)
        return lambda _: bot
    at_seat = cache(lambda seat: make(name, subseed(seed, f"seat {seat}")))
    for seat in range(ready):
        at_seat(seat)
    return at_seat
