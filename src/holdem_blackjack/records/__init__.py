"""Hand records: read, write and replay `.hbj` files."""

from .errors import RecordError
from .hand_log import HandLog
from .reading import load, loads, scan
from .record import HandRecord
from .replaying import replay, replay_steps
from .writing import dumps

__all__ = [
    "HandLog",
    "HandRecord",
    "RecordError",
    "dumps",
    "load",
    "loads",
    "replay",
    "replay_steps",
    "scan",
]
