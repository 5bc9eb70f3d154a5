"""`expert` at any table, with any stacks and rules: the player that self-play trained."""

from .player import advise, policy, study, warm_up

__all__ = ["advise", "policy", "study", "warm_up"]
