"""Solving the two-player game offline, as `hbj solve` does."""
