"""`hbj play`: a game against bots, and the screens that show it."""
