"""What a key or a typed line means at a decision."""

from ...engine.view import View
from ...model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from ...model.errors import NotationError
from ...narration.choices import action_in_words, pot_sized_raise, raise_verb

_KEYS = {"f": "fold", "c": "call", "k": "check", "r": "raise", "b": "bet", "h": "hit", "s": "stand"}
_KEY_FOR = {FOLD: "f", CALL: "c", HIT: "h", STAND: "s"}

FREE_FOLD_WARNING = "Checking is free. Check instead?"


def menu(view: View) -> dict[str, str]:
    """Each choice, with its price, under its key."""
    assert view.legal is not None
    choices = {_KEY_FOR.get(a, "r"): action_in_words(a, view) for a in view.legal.choices}
    if has_spread(view):
        least, most = view.legal.raise_to or (0, 0)
        choices["r"] = f"{raise_verb(view)} {least}-{most}"
        if least < (pot := pot_sized_raise(view)) < most:
            choices["p"] = f"pot {pot}"
        me = view.players[view.player or 0]
        choices["m"] = f"{'all-in' if most == me.stack + me.bet else 'max'} {most}"
    return choices


def has_spread(view: View) -> bool:
    limits = view.legal and view.legal.raise_to
    return bool(limits and limits[0] < limits[1])


def is_free_fold(action: Action, view: View) -> bool:
    return action == FOLD and view.legal is not None and view.legal.on_timeout == CALL


def read_answer(text: str, view: View) -> Action:
    """Raises `NotationError` for a typo. Whether the action is legal is for the engine to say."""
    assert view.legal is not None
    legal = view.legal
    verb, *rest = text.lower().removesuffix(", all-in").split() or [""]
    verb = _KEYS.get(verb, verb)
    if "".join([verb, *rest]).replace("-", "") == "allin":
        me = view.players[view.player or 0]
        return CALL if legal.call == me.stack else raise_to(me.bet + me.stack)
    if legal.raise_to and verb in ("p", "pot", "m", "max"):
        amount = pot_sized_raise(view) if verb.startswith("p") else legal.raise_to[1]
        if rest in ([], [str(amount)]):
            return raise_to(amount)
    if verb == "check" and legal.call:
        raise NotationError("cannot_check", f"you cannot check: it is {legal.call} to call")
    if verb == "call" and rest == [str(legal.call)]:
        return CALL
    if verb in ("raise", "bet") and not rest:
        if legal.raise_to and has_spread(view):
            least, most = legal.raise_to
            raise NotationError("bad_amount", f'say how much, {least} to {most}: "{verb} {least}"')
        return raise_to(legal.raise_to[0] if legal.raise_to else 0)
    return Action.parse(" ".join([verb, *rest]))
