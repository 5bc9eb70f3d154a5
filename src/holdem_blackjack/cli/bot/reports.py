"""Telling a bot's author of its forfeits."""

import sys
from collections.abc import Iterable

from ...bots.forfeit_log import ForfeitLog, explained
from ...bots.forfeits import Forfeit


def report_forfeits(forfeits: Iterable[Forfeit]) -> None:
    """Explain the first few of each kind."""
    log = ForfeitLog()
    for forfeit in filter(log.add, forfeits):
        tell_the_author(explained(forfeit))


def tell_the_author(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)
