"""Private: `hbj league`, the arena with a memory and a page. `running.py` is the place to start."""
