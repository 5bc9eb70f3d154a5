"""What the terminal in front of us can show."""

import sys


def can_show_signs() -> bool:
    """Whether standard output can carry suit signs and line drawing."""
    return (sys.stdout.encoding or "").lower().replace("-", "").startswith("utf")
