"""`hbj join`: a seat in a room, from the terminal."""
