"""The `odds` bot: it estimates its chance of winning and weighs that against the pot."""

from .bot import OddsBot

__all__ = ["OddsBot"]
