"""Integers that come from other libraries."""

import operator
from typing import Any


def as_int(value: Any) -> Any:
    """One of NumPy's integers as a plain one; anything else as it is, for its checker to refuse."""
    try:
        return value if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return value
