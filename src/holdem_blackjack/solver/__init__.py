"""Private: solving games by regret minimisation, and judging strategies."""
