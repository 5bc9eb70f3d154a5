"""What a key or a typed line means at a decision."""

from ...engine.view import View
from ...model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from ...model.amounts import read_amount
from ...model.errors import NotationError, SettingsError
from ...model.rules import MAX_CHIPS, MAX_PLAYERS
from ...model.text import amount
from ...narration.choices import action_in_words, pot_sized_raise, raise_verb

_KEYS = {"f": "fold", "c": "call", "k": "check", "r": "raise", "b": "bet", "h": "hit", "s": "stand"}
_KEY_FOR = {FOLD: "f", CALL: "c", HIT: "h", STAND: "s"}

ASKING_THE_COACH = "Asking the coach ... The first time, that can take a minute."
FREE_FOLD_WARNING = "Checking is free. Check instead?"


def menu(view: View) -> dict[str, str]:
    """Each choice, with its price, under its key."""
    assert view.legal is not None
    choices = {_KEY_FOR.get(a, "r"): action_in_words(a, view) for a in view.legal.choices}
    if has_spread(view):
        least, most = view.legal.raise_to or (0, 0)
        choices["r"] = f"{raise_verb(view)} {amount(least)}-{amount(most)}"
        if least < (pot := pot_sized_raise(view)) < most:
            choices["p"] = f"pot {amount(pot)}"
        me = view.players[view.player or 0]
        choices["m"] = f"{'all-in' if most == me.stack + me.bet else 'max'} {amount(most)}"
    return choices


def has_spread(view: View) -> bool:
    limits = view.legal and view.legal.raise_to
    return bool(limits and limits[0] < limits[1])


def is_free_fold(action: Action, view: View) -> bool:
    return action == FOLD and view.legal is not None and view.legal.on_timeout == CALL


def read_bet(text: str) -> int:
    try:
        return read_amount("the amount", text, most=MAX_CHIPS * MAX_PLAYERS)
    except SettingsError as error:
        raise NotationError("bad_amount", error.message) from None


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
        chips = pot_sized_raise(view) if verb.startswith("p") else legal.raise_to[1]
        if not rest or read_bet(" ".join(rest)) == chips:
            return raise_to(chips)
    if verb == "check" and legal.call:
        raise NotationError("cannot_check", f"you cannot check: it is {amount(legal.call)} to call")
    if verb == "call" and rest and read_bet(" ".join(rest)) == legal.call:
        return CALL
    if verb in ("raise", "bet", "cbr") and (figure := rest[1:] if rest[:1] == ["to"] else rest):
        return raise_to(read_bet(" ".join(figure)))
    if verb in ("raise", "bet") and not rest:
        if legal.raise_to and has_spread(view):
            least, most = map(amount, legal.raise_to)
            raise NotationError("bad_amount", f'say how much, {least} to {most}: "{verb} {least}"')
        return raise_to(legal.raise_to[0] if legal.raise_to else 0)
    return Action.parse(" ".join([verb, *rest]))
