"""Parts of a message that are JSON already."""

from orjson import Fragment

from ...store.rooms.compact import compact_json

Written = Fragment


def written(value: object) -> Written:
    """Any number of messages can take the result in as it is."""
    return Fragment(compact_json(value))
