"""Any table, one public spot at a time: what `expert` does with each hand, and every range."""

import os
from collections.abc import Mapping, Sequence

from ...model.rules import Rules
from ..steps import finish
from .position import Position


def explore(
    line: str = "",
    up: str | None = None,
    *,
    at: int | None = None,
    seats: int | None = None,
    stacks: int | Sequence[int] | None = None,
    rules: Rules | None = None,
    rivals: str | Mapping[int, str] = "expert",
    held: str = "",
    prizes: Sequence[int] = (),
    other_stacks: Sequence[int] = (),
    strategy: str | os.PathLike[str] | None = None,
) -> Position:
    """The spot after `line`, such as "call, raise 40, call", or after its first `at` actions.

    `up` and `stacks` go by seat from the button's left. Unless they are given, there are two seats
    with 100 big blinds and the standard rules, or else the table that `strategy` was solved for.
    """
    # Late, because they bring in NumPy and Numba.
    from .describing import describe
    from .spots import read_spot

    spot = read_spot(
        line,
        up,
        at=at,
        seats=seats,
        stacks=stacks,
        rules=rules,
        rivals=rivals,
        held=held,
        prizes=prizes,
        other_stacks=other_stacks,
        strategy=strategy,
    )
    return finish(describe(spot))
