"""`expert` at any table, with any stacks and rules: the player that self-play trained."""

from .player import advise, analyse, policy, warm_up

__all__ = ["advise", "analyse", "policy", "warm_up"]
