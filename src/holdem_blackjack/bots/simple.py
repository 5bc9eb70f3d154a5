"""Two baselines: the `random` and `caller` bots."""

from ..engine.view import View
from ..model.actions import CALL, HIT, STAND, Action, raise_to
from .base import MixedBot, choices_in

_MOST_SIZES = 1000


class RandomBot(MixedBot):
    """Takes each legal kind of action equally often, and then each size of raise."""

    def policy(self, view: View) -> dict[Action, float]:
        legal = choices_in(view)
        chance = 1 / len(legal.choices)
        policy = {action: chance for action in legal.choices if action.kind != "raise"}
        if legal.raise_to:
            sizes = _sizes(*legal.raise_to)
            policy |= {raise_to(size): chance / len(sizes) for size in sizes}
        return policy

    def act(self, view: View) -> Action:
        legal = choices_in(view)
        action = self._rng.choice(legal.choices)
        if action.kind == "raise" and legal.raise_to:
            return raise_to(self._rng.choice(_sizes(*legal.raise_to)))
        return action


def _sizes(least: int, most: int) -> range:
    """Every size, or evenly spaced ones where high stakes allow too many to list."""
    return range(least, most + 1, (most - least) // _MOST_SIZES + 1)


class CallerBot(MixedBot):
    """Never folds or raises. Hits to 17, and stands on a soft 17."""

    def policy(self, view: View) -> dict[Action, float]:
        legal = choices_in(view)
        if not legal.drawing:
            return {CALL: 1.0}
        return {HIT if legal.hit and view.score.total < 17 else STAND: 1.0}
