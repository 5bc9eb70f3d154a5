"""`hbj advise`."""

import json
from dataclasses import replace

from ..bots import MixedBot, make_bot
from ..bots.catalog import STRONGEST
from ..bots.expert.advice import Advice
from ..bots.expert.bot import ExpertBot
from ..engine.view import View
from ..model.actions import Action
from ..model.events import label
from ..narration.cards import card_face
from ..narration.choices import action_in_words
from ..records import HandRecord, RecordError, replay
from ..records.names import names_in
from .output import can_show_signs
from .progress import explain_a_wait
from .record_files import for_each_hand, warn
from .replay import waiting_for

_MOST_ROWS = 8


def advise_files(files: list[str], bot_name: str | None, as_json: bool) -> int:
    bot = make_bot(STRONGEST if bot_name is None else bot_name)
    return for_each_hand(files, as_json, lambda record: _advise(record, bot, as_json))


def _advise(record: HandRecord, bot: MixedBot, as_json: bool) -> None:
    # People cut a finished hand short to ask about it, and leave its result behind.
    hand = replay(replace(record, finishing_stacks=None))
    number, names = record._origin.hand, names_in(record)
    if (actor := hand.actor) is None:
        why = "it is over" if hand.is_over else waiting_for(hand, names)
        warn(f"no advice for hand {number}: {why}")
        return
    if None in hand.cards[actor]:
        reason = f"{label(actor)} is to act, so their own cards cannot be ??"
        raise RecordError("unknown_cards", reason, record._origin)
    view = hand.view(actor)
    with explain_a_wait():
        advice = bot.advise(view) if isinstance(bot, ExpertBot) else None
    policy = advice.policy if advice else bot.policy(view)
    if as_json:
        chances = {str(action): round(chance, 12) for action, chance in policy.items()}
        keys = {"actor": label(actor), "policy": chances, "hand": number}
        print(json.dumps(keys | _values_json(advice) if advice else keys))
        return
    cards = " ".join(card_face(card, can_show_signs()) for card in view.cards)
    print(f"Hand {number}, {view.phase}, pot {view.pot}: {names[actor]} with {cards}, {view.score}")
    if advice:
        _print_values(advice, view)
        return
    for words, chance in _rows(policy, view):
        print(f"  {chance:6.1%}  {words}")


def _values_json(advice: Advice) -> dict[str, object]:
    ev = {str(action): round(chips, 3) for action, chips in advice.ev.items()}
    return {"ev": ev, "exact": advice.exact}


def _print_values(advice: Advice, view: View) -> None:
    policy, ev = advice.policy, advice.ev
    for action in sorted(ev, key=lambda action: (-policy.get(action, 0), -ev[action])):
        words = action_in_words(action, view)
        print(f"  {policy.get(action, 0):6.1%}  {words:<24} worth {ev[action]:+.1f}")
    basis = "from the solved game" if advice.exact else "estimates"
    print(f"  Values are chips won from here on, and are {basis}.")


def _rows(policy: dict[Action, float], view: View) -> list[tuple[str, float]]:
    """The likeliest first. Sizes share a row when there are too many to read."""
    rows = {action_in_words(action, view): chance for action, chance in policy.items()}
    if len(rows) > _MOST_ROWS:
        raises = sorted((a for a in policy if a.kind == "raise"), key=lambda a: a.amount)
        chance = sum(rows.pop(action_in_words(action, view)) for action in raises)
        rows[f"{action_in_words(raises[0], view)} (or up to {raises[-1].amount})"] = chance
    return sorted(rows.items(), key=lambda row: -row[1])
