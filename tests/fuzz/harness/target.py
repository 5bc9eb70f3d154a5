"""What is fuzzed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

SAMPLES = Path(__file__).parents[2] / "data" / "formats"


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], object]
    """Returns if it accepts the input, and raises `GameError` to refuse. All else is a fault."""
    seeds: Sequence[bytes]
    longest: int = 2**16


Setup = Callable[[Path], Target]
"""It is given an empty folder."""


def sample(name: str) -> bytes:
    return (SAMPLES / name).read_bytes()


def as_typed(data: bytes) -> str:
    """As Python gives a program its arguments: a byte that is not UTF-8 is a lone surrogate."""
    return data.decode(errors="surrogateescape")
