"""`hbj arena`."""
