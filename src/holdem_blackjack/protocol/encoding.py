"""Turning the protocol's structs into JSON."""

from numbers import Real
from typing import TypeVar, cast

import msgspec

T = TypeVar("T")


def _as_float(value: object) -> float:
    """The coach's chances and values are exact fractions, or NumPy's floats."""
    if not isinstance(value, Real):
        raise NotImplementedError(f"{type(value).__name__} has no JSON form")
    return float(value)


encode = msgspec.json.Encoder(enc_hook=_as_float).encode
"""Any struct, as UTF-8 bytes."""


def encoded(part: T) -> T:
    """A part of several messages, as JSON that `encode` copies into each. It cannot be read."""
    return cast(T, msgspec.Raw(encode(part)))
