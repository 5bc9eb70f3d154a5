"""Games that a club plays at a real table, of which it keeps the clock and the score."""
