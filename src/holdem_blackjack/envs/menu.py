"""Actions as numbers: fold, call, hit, stand, and then the raises from the least upward."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.legal import Legal
from ..model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from ..model.checks import whole_number
from ..model.errors import NotationError, Refused, bad_setting
from ..model.rules import Rules
from ..model.text import listed, quoted

Mask = NDArray[np.int8]

PLAIN_ACTIONS = (FOLD, CALL, HIT, STAND)
FOLD_INDEX, CALL_INDEX, HIT_INDEX, STAND_INDEX, LEAST_RAISE = range(5)
MOST_RAISES = 10_000


@dataclass(frozen=True, slots=True)
class Menu:
    step: int
    """The chips between one raise and the next."""
    size: int

    @staticmethod
    def of(rules: Rules, stacks: tuple[int, ...], step: int | None) -> "Menu":
        step = rules.big_blind if step is None else whole_number("raise_step", step, 1)
        width = min((rules.spread[1] - rules.spread[0]) * rules.big_blind, max(stacks))
        if (raises := _sizes_within(width, step)) > MOST_RAISES:
            made = f"a raise_step of {step} makes {raises:,} sizes of raise"
            raise bad_setting(f"{made}, and the most is {MOST_RAISES:,}: take a larger step")
        return Menu(step, LEAST_RAISE + raises)

    def indices(self, legal: Legal) -> list[int]:
        if legal.drawing:
            return [HIT_INDEX, STAND_INDEX] if legal.hit else [STAND_INDEX]
        return [FOLD_INDEX, CALL_INDEX, *range(LEAST_RAISE, self._end_of_raises(legal))]

    def mask(self, legal: Legal | None, is_over: bool) -> Mask:
        mask = np.zeros(self.size, np.int8)
        if legal is None:
            # Learners take a softmax of the last mask too, which an empty one would break.
            mask[CALL_INDEX] = is_over
        elif legal.drawing:
            mask[HIT_INDEX], mask[STAND_INDEX] = legal.hit, 1
        else:
            mask[FOLD_INDEX] = mask[CALL_INDEX] = 1
            mask[LEAST_RAISE : self._end_of_raises(legal)] = 1
        return mask

    def action(self, legal: Legal, index: object) -> Action:
        """The action with that number, which must be on offer."""
        index = self.checked(index)
        if index not in (offered := self.indices(legal)):
            raise masked(index, offered)
        if index < LEAST_RAISE or not legal.raise_to:
            return PLAIN_ACTIONS[index]
        least, most = legal.raise_to
        return raise_to(min(least + (index - LEAST_RAISE) * self.step, most))

    def checked(self, index: Any) -> int:
        try:
            if 0 <= (number := operator.index(index)) < self.size:
                return number
        except TypeError:
            pass
        wanted = f"a whole number from 0 to {self.size - 1}"
        raise NotationError("bad_action", f"an action is {wanted}, not {quoted(index)}")

    def _end_of_raises(self, legal: Legal) -> int:
        if not legal.raise_to:
            return LEAST_RAISE
        least, most = legal.raise_to
        return min(LEAST_RAISE + _sizes_within(most - least, self.step), self.size)


def masked(index: int, offered: list[int], where: str = "") -> Refused:
    choices = [_named(plain) for plain in offered if plain <= LEAST_RAISE]
    if offered[-1] > LEAST_RAISE:
        choices[-1] = f"{LEAST_RAISE} to {offered[-1]} (raise)"
    reason = f"the mask allows {listed(choices)}"
    return Refused("masked_action", reason, f"action {_named(index)} is masked{where}")


def _named(index: int) -> str:
    return f"{index} ({PLAIN_ACTIONS[index].kind if index < LEAST_RAISE else 'raise'})"


def _sizes_within(width: int, step: int) -> int:
    """Both ends count, even where the last step is a short one."""
    return (width + step - 1) // step + 1
