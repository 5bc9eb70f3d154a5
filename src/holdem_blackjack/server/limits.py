"""How much anyone may ask of the server. docs/reference/limits.md is generated from these."""

import time
from collections import OrderedDict
from dataclasses import dataclass

MESSAGE_BYTES = 16 * 1024
"""For a socket message or a request's body. A longer one gets an error."""
NESTING = 100
"""How deep the lists and objects in either may be."""
FRAME_BYTES = 1024 * 1024
"""A socket message past this is not even read: the connection is closed."""
UPLOAD_BYTES, UPLOAD_HANDS = 64 * 1024 * 1024, 300_000
"""An export cuts a longer session into files that fit."""
UNZIPPED_BYTES, ZIPPED_FILES, ZIP_RATIO = 256 * 1024 * 1024, 20_000, 300
"""The first also limits what an upload stores. No export's compression can reach the ratio."""
BYTES_PER_UPLOAD = 4 * 1024 * 1024
"""An upload counts toward `NEW_UPLOADS` again for each time that it has this many."""
COACHED_ACTIONS = 400
"""In one hand. Each verdict reads the hand from its start, so the work grows with the square."""
BACKGROUND_REQUESTS = 50
"""Under way at once, for a guest or for all the strangers at an address."""
LAST_HAND = 2**31 - 1
"""The highest number that a database's integer holds."""
OUTBOX_BYTES = 4 * 1024 * 1024
SOCKETS_PER_PERSON = 8
SOCKETS_PER_ADDRESS = 1000
SOCKETS = 20_000
REFUSALS_BEFORE_CLOSING = 200
LINK_SECONDS = 15 * 60
"""How long a link to a seat or to another device lasts."""
DEVICES_LISTED = 50
UNLIMITED = "unlimited"
"""Stands for an address whose limits the operator has lifted."""


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


MESSAGES = Rate(200, 20)
CHAT = Rate(10, 1)
REQUESTS = Rate(5000, 500)
NEW_GUESTS = Rate(500, 1)
MERGES = Rate(20, 0.02)
WRONG_KEYS = Rate(60, 0.2)
NEW_ROOMS = Rate(200, 0.2)
NEW_CLUBS = Rate(50, 0.01)
CLUB_CHANGES = Rate(300, 5)
NEW_UPLOADS = Rate(100, 0.05)


class _TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left, self._as_of = float(rate.burst), time.monotonic()

    def spend(self, cost: int) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._as_of) * self._rate.per_second)
        self._as_of = now
        if self._left < cost:
            return False
        self._left -= cost
        return True

    def refund(self, cost: int) -> None:
        self._left += cost


class RateLimiter:
    """A token bucket for each address or person. The least recently used are forgotten."""

    _MOST_BUCKETS = 50_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, _TokenBucket] = OrderedDict()

    def spend(self, key: str, cost: int = 1) -> bool:
        if key == UNLIMITED:
            return True
        if (bucket := self._buckets.get(key)) is None:
            bucket = self._buckets[key] = _TokenBucket(self._rate)
        self._buckets.move_to_end(key)
        if len(self._buckets) > self._MOST_BUCKETS:
            self._buckets.popitem(last=False)
        return bucket.spend(cost)

    def refund(self, key: str, cost: int = 1) -> None:
        if bucket := self._buckets.get(key):
            bucket.refund(cost)
