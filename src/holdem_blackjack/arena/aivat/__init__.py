"""AIVAT: scoring a hand with its luck subtracted, which lowers variance and adds no bias."""
