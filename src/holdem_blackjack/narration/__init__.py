"""Private: the game in words, for every screen that tells it."""
