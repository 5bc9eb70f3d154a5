"""Games and their results, and the standings and records that a season makes of them."""
