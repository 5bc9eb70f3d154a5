"""The `expert` bot. Its parts are imported late, since NumPy and Numba are slow to load."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.view import View
from ...model.actions import FOLD, Action
from ...solver.shipped import STANDARD
from ..base import MixedBot, choices_in
from .advice import Advice

if TYPE_CHECKING:
    from .solved import Fit


def own_strategy() -> Path | None:
    name = os.environ.get("HBJ_STRATEGY")
    return Path(name).expanduser() if name else None


class ExpertBot(MixedBot):
    """Plays the solved game where a strategy fits, and by self-play and search elsewhere."""

    def __init__(self, seed: int | str | None = None, strategy: Path | None = None) -> None:
        super().__init__(seed)
        self._paths = [path for path in (strategy or own_strategy(), STANDARD) if path]

    def policy(self, view: View) -> dict[Action, float]:
        choices_in(view)
        if fit := self._fit(view):
            from .solved import SolvedSpot

            return SolvedSpot(fit.playbook, view).policy()
        from . import general

        return general.policy(view)

    def advise(self, view: View) -> Advice:
        from . import general
        from .solved import SolvedSpot

        legal = choices_in(view)
        if (fit := self._fit(view)) is None:
            return general.advise(view)
        spot = SolvedSpot(fit.playbook, view)
        if (values := spot.values()) is None:
            return Advice(spot.policy(), general.advise(view).ev, exact=False)
        assert view.player is not None
        paid, big_blind = view.players[view.player].in_pot, view.rules.big_blind
        ev = {action: value * big_blind + paid for action, value in values.items()}
        return Advice(spot.policy(), ev if legal.drawing else ev | {FOLD: 0.0}, fit.is_exact)

    def _fit(self, view: View) -> "Fit | None":
        if len(view.players) != 2:
            return None
        from ...solver.playbook import playbook_in
        from .solved import fit

        return fit(view, [playbook_in(path) for path in self._paths])
