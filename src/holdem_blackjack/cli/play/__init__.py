"""`hbj play`: a game against bots."""
