"""JSON with no spaces, written quickly. A dataclass is written as an object of its fields."""

import json
from dataclasses import asdict

import orjson


def compact_json(value: object) -> str:
    try:
        return orjson.dumps(value).decode()  # Its bytes, however few, would hold on to 4 kB.
    except TypeError:  # It refuses integers past 64 bits, half characters, and numbers as keys.
        return json.dumps(value, separators=(",", ":"), default=asdict)
