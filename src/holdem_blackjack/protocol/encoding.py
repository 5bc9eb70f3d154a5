"""Turning the protocol's structs into JSON."""

from fractions import Fraction

import msgspec


def _as_number(value: object) -> float:
    if not isinstance(value, Fraction):
        raise NotImplementedError(f"{type(value).__name__} has no JSON form")
    return float(value)


encode = msgspec.json.Encoder(enc_hook=_as_number).encode
"""Any struct, as UTF-8 bytes."""
