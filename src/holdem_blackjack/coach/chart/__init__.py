"""A simple two-player strategy. The page and the bot that measures it read the same tables."""
