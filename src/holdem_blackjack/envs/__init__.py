"""Environments for learning: see `pettingzoo`, `gymnasium`, `openspiel` and `batched`."""

from .encoding import Encoding

__all__ = ["Encoding"]
