"""Private: the unseen deck, final totals, the best draw, shares of a pot and 95% intervals."""
