"""The solved two-player game, one public spot at a time."""

from ...model.actions import Action
from ...model.errors import NotationError
from ...model.text import quoted
from ..odds.typed import read_cards
from .position import Position


def explore(line: str = "", up: str = "T T", *, at: int | None = None) -> Position:
    """The spot after `line`, such as "call, raise 40, call", or after its first `at` actions.

    `up` is the small blind's up card and then the big blind's. The stakes are the standard ones.
    """
    if len(ups := read_cards(up)) != 2:
        raise NotationError("bad_card", f'name both up cards, such as "T 6", not {quoted(up)}')
    actions = [Action.parse(word) for word in line.split(",") if word.strip()]
    from .describing import describe  # Late, because it brings in NumPy and Numba.

    return describe(actions, (ups[0].points - 1, ups[1].points - 1), at)
