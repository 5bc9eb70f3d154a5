"""The parts of `tests/fuzz/__main__.py`."""
