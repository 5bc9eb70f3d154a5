"""Running the wheel on Windows Python under Wine: `python -m scripts.wine`."""
