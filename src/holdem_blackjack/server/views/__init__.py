"""What each viewer is sent. A hidden card enters only its holder's own message."""

from .backdrop import Backdrop
from .broadcast import Broadcast

__all__ = ["Backdrop", "Broadcast"]
