"""`expert` where no solved strategy fits: the networks of `solver.multiway`, and search."""

from .player import advise, analyse, policy

__all__ = ["advise", "analyse", "policy"]
