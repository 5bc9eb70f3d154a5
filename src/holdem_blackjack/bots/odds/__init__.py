"""The `odds` bot: it estimates its chance of winning and weighs that against the pot."""

from .bot import BlufferBot, LooseBot, OddsBot, TightBot

__all__ = ["BlufferBot", "LooseBot", "OddsBot", "TightBot"]
