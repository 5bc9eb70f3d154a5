"""Parts of a message that are JSON already."""

import json
from dataclasses import asdict

from orjson import Fragment, dumps

Written = Fragment


def written(value: object) -> Written:
    """Any number of messages can take the result in as it is."""
    try:
        return Fragment(dumps(value).decode())
    except TypeError:  # It refuses integers past 64 bits, and numbers as keys.
        return Fragment(json.dumps(value, separators=(",", ":"), default=asdict))
