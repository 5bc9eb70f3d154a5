"""`hbj tournament`, and what the other commands need of tournaments."""
