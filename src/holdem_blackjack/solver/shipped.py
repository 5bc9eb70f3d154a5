"""The strategy for the standard game, which comes with the package."""

from pathlib import Path

STANDARD = Path(__file__).with_name("standard.strategy")
