"""A strategy that the user has solved, and an `expert` that plays it."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ...bots.expert.bot import ExpertBot, own_strategy
from ...engine.view import View
from ...model.errors import bad_setting
from ...model.rules import Rules
from ...model.text import amount, printable
from ...narration.settings import house_rules_summary, stakes_in_words

if TYPE_CHECKING:
    from ...solver.headsup.blueprint import Blueprint


@dataclass(frozen=True)
class Solution:
    """A strategy file, and the two-player table that it was solved for."""

    name: str
    stack: int
    rules: Rules


def _blueprint(path: Path) -> "Blueprint":
    from ...solver.headsup.blueprint import load_blueprint  # Late, because of NumPy and Numba.

    return load_blueprint(path)


def solution_in(path: Path) -> Solution:
    game = _blueprint(path).game
    return Solution(printable(path.name), game.stack, game.rules)


class Advisor(ExpertBot):
    """Tries `strategy` first, as `expert` does the file that HBJ_STRATEGY names."""

    def __init__(self, strategy: Path | None) -> None:
        super().__init__(0, strategy)
        self._asked_for, self._own = strategy, strategy or own_strategy()

    def own_name(self, view: View) -> str | None:
        """Of the user's strategy, where it applies. One that was asked for must."""
        fit = self.fit(view)
        if self._own and fit and fit.blueprint is _blueprint(self._own):
            return solution_in(self._own).name
        if self._asked_for:
            own = solution_in(self._asked_for)
            raise bad_setting(
                f"{own.name} does not fit this table: it is for two players with stacks of "
                f"{amount(own.stack)}, {stakes_in_words(own.rules)}, "
                f"{house_rules_summary(own.rules)}"
            )
        return None
