"""The `expert` bot. Its parts are imported late, since NumPy and Numba are slow to load."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.view import View
from ...model.actions import Action
from ...solver.shipped import STANDARD
from ..base import MixedBot, choices_in
from .advice import Advice, Analysis

if TYPE_CHECKING:
    from .headsup import Fit, SolvedSpot


def own_strategy() -> Path | None:
    """It is read at once, so that a bad file is refused before play begins."""
    if not (name := os.environ.get("HBJ_STRATEGY")):
        return None
    from ...solver.headsup.blueprint import load_blueprint

    load_blueprint(path := Path(name).expanduser())
    return path


class ExpertBot(MixedBot):
    """Plays the solved game where a strategy fits, and by self-play and search elsewhere."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self._paths = [path for path in (own_strategy(), STANDARD) if path]

    def policy(self, view: View) -> dict[Action, float]:
        if analysis := (spot := self._solved(view)) and spot.analyse():
            return analysis.advice.policy
        from . import multiway

        return multiway.policy(view)

    def advise(self, view: View) -> Advice:
        return self.analyse(view).advice

    def analyse(self, view: View) -> Analysis:
        if analysis := (spot := self._solved(view)) and spot.analyse():
            return analysis
        from . import multiway

        return multiway.analyse(view)

    def _solved(self, view: View) -> "SolvedSpot | None":
        choices_in(view)
        if (found := self.fit(view)) is None:
            return None
        from .headsup import SolvedSpot

        return SolvedSpot(found, view)

    def fit(self, view: View) -> "Fit | None":
        """The solution that it plays in this hand, if any."""
        if len(view.players) != 2:
            return None
        from ...solver.headsup.blueprint import load_blueprint
        from .headsup import fit

        return fit(view, [load_blueprint(path) for path in self._paths])
