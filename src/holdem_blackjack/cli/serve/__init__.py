"""`hbj serve`."""
