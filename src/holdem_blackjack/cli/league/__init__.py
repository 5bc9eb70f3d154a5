"""`hbj league`."""
