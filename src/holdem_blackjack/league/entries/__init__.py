"""From the folders that people hand in to bots that can play."""
