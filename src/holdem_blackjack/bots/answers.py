"""Asking an object that someone else wrote, and checking what any bot answers."""

import math
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..engine.legal import Legal
from ..engine.view import View
from ..model.actions import Action
from ..model.errors import GameError
from ..model.text import listed, printable, quoted
from .base import MixedBot, choices_in
from .forfeits import BotError

Policy = dict[Action, float]

_ROUNDING = 0.01
_DETAIL_LINES, _DETAIL_WIDTH = 40, 300
_OURS = (str(Path(__file__).parent), "<frozen importlib")


def is_bot(thing: object) -> bool:
    return any(callable(getattr(thing, method, None)) for method in ("act", "policy"))


def ask(bot: Any, view: View) -> Action | Policy:
    """Its checked answer: a mix, unless it has an `act` of its own, which might not follow one."""
    act, legal = getattr(bot, "act", None), choices_in(view)
    if act is None or getattr(act, "__func__", None) is MixedBot.act:
        return legal_policy(guarded(bot.policy, view), legal)
    return legal_action(guarded(act, view), legal)


def guarded(method: Callable[[View], object], view: View) -> object:
    try:
        return method(view)
    except (Exception, SystemExit) as error:
        raise BotError("raised", their_traceback(error)) from None


def their_traceback(error: BaseException) -> str:
    """Without our own frames, or the heading that would make it look like a crash of ours."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(_OURS):
        frames = frames.tb_next
    parts = traceback.format_exception(type(error), error, frames)
    return tidied("".join(part for part in parts if not part.startswith("Traceback (")))


def tidied(text: str) -> str:
    """The end of someone else's text, fit to print."""
    lines = text.rstrip().expandtabs().splitlines()[-_DETAIL_LINES:]
    return "\n".join(printable(line[:_DETAIL_WIDTH]) for line in lines)


def legal_action(answer: object, legal: Legal) -> Action:
    action = _parsed(answer)
    if action not in legal:
        raise BotError("illegal", f"it chose to {in_words(action)}, but may only {_allowed(legal)}")
    return action


def legal_policy(answer: object, legal: Legal) -> Policy:
    if not isinstance(answer, Mapping):
        raise BotError(
            "illegal", f"a policy maps actions to probabilities, unlike {quoted(answer)}"
        )
    policy: Policy = {}
    for key, value in answer.items():
        if chance := _probability(value):
            action = legal_action(key, legal)
            policy[action] = policy.get(action, 0.0) + chance
    total = sum(policy.values())
    if abs(total - 1) > _ROUNDING:
        raise BotError("illegal", f"its probabilities sum to {total:.4g}, not to 1")
    return {action: chance / total for action, chance in policy.items()}


def in_words(action: Action) -> str:
    return f"raise to {action.amount:,}" if action.kind == "raise" else action.kind


def _parsed(answer: object) -> Action:
    if isinstance(answer, Action):
        return answer
    if not isinstance(answer, str):
        raise BotError("illegal", f"its answer was {quoted(answer)}, which is not an action")
    try:
        return Action.parse(answer)
    except GameError as error:
        raise BotError("illegal", error.message) from None


def _probability(value: Any) -> float:
    try:
        chance = math.nan if isinstance(value, str) else float(value)
    except (TypeError, ValueError, OverflowError):
        chance = math.nan
    if not 0 <= chance <= 1 + _ROUNDING:
        raise BotError("illegal", f"{quoted(value)} is not a probability")
    return chance


def _allowed(legal: Legal) -> str:
    choices = [in_words(action) for action in legal.choices]
    if legal.raise_to and legal.raise_to[0] < legal.raise_to[1]:
        choices[-1] = "raise to between {:,} and {:,}".format(*legal.raise_to)
    return listed(choices, "or")
