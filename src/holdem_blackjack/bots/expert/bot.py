"""The `expert` bot. Its parts are imported late, since NumPy and Numba are slow to load."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.view import View
from ...model.actions import STAND, Action
from ...solver.advice import Advice, Analysis
from ...solver.shipped import STANDARD
from ...solver.sure_pots import keeping_a_sure_pot
from ..base import MixedBot, choices_in

if TYPE_CHECKING:
    from .headsup import Fit

Rivals = str | Mapping[int, str]
"""The name of a shipped bot or a profile: for every rival, or by seat."""


def own_strategy() -> Path | None:
    """It is read at once, so that a bad file is refused before play begins."""
    if not (name := os.environ.get("HBJ_STRATEGY")):
        return None
    from ...solver.headsup.blueprint import load_blueprint

    load_blueprint(path := Path(name).expanduser())
    return path


class ExpertBot(MixedBot):
    """Plays the solved game where a strategy fits, and by self-play and search elsewhere."""

    def __init__(self, seed: int | str | None = None, strategy: Path | None = None) -> None:
        super().__init__(seed)
        self._paths = [path for path in (strategy, own_strategy(), STANDARD) if path]

    def policy(self, view: View) -> dict[Action, float]:
        if choices_in(view).choices == (STAND,):
            return {STAND: 1.0}
        return self.advise(view).policy

    def advise(self, view: View, rivals: Rivals = "expert") -> Advice:
        """Against rivals who are not experts, the policy is the best reply to them."""
        return self.analyse(view, rivals).advice

    def analyse(self, view: View, rivals: Rivals = "expert") -> Analysis:
        """Play, hints, reviews and the explorer all come from here, so they cannot disagree."""
        from ...solver.multiway.advisor import analyse
        from ..rivals import rivals_in
        from .headsup import SolvedSpot

        choices_in(view)
        models = rivals_in(view, rivals)
        fit = None if models else self.fit(view)
        found = (fit and SolvedSpot(fit, view).analyse()) or analyse(view, models)
        return keeping_a_sure_pot(view, found)

    def fit(self, view: View) -> "Fit | None":
        """The solution that it plays in this hand, if any."""
        if len(view.players) != 2:
            return None
        from ...solver.headsup.blueprint import load_blueprint
        from .headsup import fit

        return fit(view, [load_blueprint(path) for path in self._paths])
