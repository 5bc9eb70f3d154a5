"""A club's usual settings, and its scheduled games."""
