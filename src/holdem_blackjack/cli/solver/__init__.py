"""`hbj solve` and `hbj exploit`."""
