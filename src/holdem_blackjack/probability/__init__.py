"""Private: card arithmetic. The unseen deck, final totals, the best draw and shares of a pot."""
