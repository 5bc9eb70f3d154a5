"""Solving round 3 again during play, with the real stacks and bets."""
