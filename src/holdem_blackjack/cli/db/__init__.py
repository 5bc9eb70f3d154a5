"""`hbj db`: looking after the card room's database."""
