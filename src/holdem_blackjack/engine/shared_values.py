"""Constructors that reuse frozen values, which cost far more to build than to look up."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from ..model.events import Acted, Dealt, PhaseBegan, Posted
from .legal import Legal

P = ParamSpec("P")
T = TypeVar("T")


def _shared(make: Callable[P, T]) -> Callable[P, T]:
    return cast(Callable[P, T], lru_cache(maxsize=4096)(make))


acted = _shared(Acted)
dealt = _shared(Dealt)
phase_began = _shared(PhaseBegan)
posted = _shared(Posted)
legal = _shared(Legal)
