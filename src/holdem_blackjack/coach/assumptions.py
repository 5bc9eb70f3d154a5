"""What a verdict takes for granted, in words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ..model.text import listed

_PROFILES = {
    "never bluffs": "never bluff",
    "calls too much": "call too much",
    "bluffs too much": "bluff too much",
}
_TITLES = {"odds": "Regular (odds)"}
"""The browser offers this bot by another name than the terminal does."""
_PRIZES = "Values allow for the prizes of the tournament."


def assumption(styles: Mapping[int, str], names: Sequence[str], has_prizes: bool = False) -> str:
    """'Assumes that Ana never bluffs, and that Bo and Cy play like the beginner bot.'"""
    groups = defaultdict[str, list[str]](list)
    for seat, style in styles.items():
        groups[style].append(names[seat])
    clauses = []
    for style, who in groups.items():
        subject = "your rivals" if len(who) == len(styles) > 1 else listed(who)
        if style in _PROFILES:
            clauses.append(f"{subject} {_PROFILES[style] if len(who) > 1 else style}")
        else:
            title = _TITLES.get(style, style)
            clauses.append(f"{subject} play{'s' * (len(who) == 1)} like the {title} bot")
    return f"Assumes that {', and that '.join(clauses)}.{f' {_PRIZES}' * has_prizes}"
