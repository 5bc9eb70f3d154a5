"""Scoring a hand with the luck taken out, and no bias put in."""
