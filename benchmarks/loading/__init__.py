"""Real servers and real players, for `load.py` and `growth.py`."""
