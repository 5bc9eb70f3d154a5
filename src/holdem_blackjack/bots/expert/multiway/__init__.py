"""`expert` where no solved strategy fits: the networks of `solver.multiway`, and search."""

from .player import advise, analyse, policy, warm_up

__all__ = ["advise", "analyse", "policy", "warm_up"]
