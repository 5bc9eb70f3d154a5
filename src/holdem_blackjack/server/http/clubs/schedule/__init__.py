"""The routes of a club's usual games and its schedule."""
