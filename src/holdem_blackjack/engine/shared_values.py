"""Interned events and choices: a frozen dataclass costs far more to build than to look up."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from ..model.events import Acted, Awarded, Dealt, PhaseBegan, Posted, Returned
from ..model.rules import MAX_PLAYERS
from .legal import Legal

P = ParamSpec("P")
T = TypeVar("T")


def _shared(make: Callable[P, T]) -> Callable[P, T]:
    return cast(Callable[P, T], lru_cache(maxsize=4096)(make))


acted = _shared(Acted)
dealt = _shared(Dealt)
phase_began = _shared(PhaseBegan)
posted = _shared(Posted)
awarded = _shared(Awarded)
returned = _shared(Returned)
legal = _shared(Legal)

_PLAYERS = range(MAX_PLAYERS)
FOLDED = [Acted(player, "fold") for player in _PLAYERS]
CHECKED = [Acted(player, "check") for player in _PLAYERS]
DEALT_FACE_DOWN = [[Dealt(player, index, None) for index in range(7)] for player in _PLAYERS]
