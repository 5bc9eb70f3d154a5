"""What each viewer is sent. Hidden cards enter only through that viewer's own `View`."""

from .broadcast import Broadcast

__all__ = ["Broadcast"]
