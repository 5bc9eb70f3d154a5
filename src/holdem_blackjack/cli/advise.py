"""`hbj advise`."""

import json
from contextlib import ExitStack
from dataclasses import replace

from ..bots import MixedBot
from ..bots.catalog import STRONGEST, shipped_bot, shipped_name
from ..bots.expert.bot import ExpertBot
from ..bots.forfeits import Forfeit, with_recorded_ids
from ..bots.guarded import GuardedBot
from ..bots.names import checked_name, is_shipped
from ..bots.seating import seat_bot
from ..coach.assumptions import assumption
from ..coach.rivals import with_prizes
from ..engine.view import View
from ..model.actions import Action
from ..model.errors import SettingsError
from ..model.events import label
from ..model.text import amount
from ..narration.cards import card_face
from ..narration.choices import action_in_words
from ..records import HandRecord, RecordError, replay
from ..records.names import names_in
from ..records.record import origin_of
from ..solver.advice import Advice
from .against import read_against, rivals_by_seat
from .expert import compile_expert
from .output import can_show_signs, print_to_stderr, warn
from .record_files import for_each_hand
from .replay import waiting_for

_MOST_ROWS = 8


def advise_files(
    files: list[str], bot_name: str | None, against: list[str], bot_time: float, as_json: bool
) -> int:
    name, rivals = STRONGEST if bot_name is None else checked_name(bot_name), read_against(against)
    if rivals and shipped_name(name) != STRONGEST:
        raise SettingsError("bad_setting", f"--against is only for {STRONGEST}")
    with ExitStack() as stack:
        if is_shipped(name):
            bot = shipped_bot(name)
        else:
            bot = stack.enter_context(seat_bot(name, seconds=bot_time))
        return for_each_hand(files, as_json, lambda record: _advise(record, bot, rivals, as_json))


def _advise(record: HandRecord, bot: MixedBot, rivals: dict[str, str], as_json: bool) -> None:
    # People cut a finished hand short to ask about it, and forget to delete its result.
    hand = replay(replace(record, finishing_stacks=None))
    number, names = origin_of(record).hand, names_in(record)
    if (actor := hand.actor) is None:
        told = _number_in(record, "_player", len(names))
        if isinstance(bot, GuardedBot) and hand.is_over and told is not None:
            _raise_if_forfeit(bot.hand_over(with_recorded_ids(hand.view(told), record)), record)
        why = "it is over" if hand.is_over else waiting_for(hand, names)
        warn(f"no advice for hand {number}: {why}")
        return
    if None in hand.cards[actor]:
        reason = f"{label(actor)} is to act, so their own cards cannot be ??"
        raise RecordError("unknown_cards", reason, origin_of(record))
    view = with_prizes(hand.view(actor), record)
    advice = None
    if isinstance(bot, ExpertBot):
        styles = rivals_by_seat(rivals, record)
        compile_expert()
        advice = bot.advise(view, styles)
    policy = advice.policy if advice else _policy(bot, view, record)
    if as_json:
        chances = {str(action): round(chance, 12) for action, chance in policy.items()}
        keys = {"actor": label(actor), "policy": chances, "hand": number}
        print(json.dumps(keys | _values_json(advice) if advice else keys))
        return
    cards = " ".join(card_face(card, can_show_signs()) for card in view.cards)
    spot = f"Hand {number}, {view.phase}, pot {amount(view.pot)}"
    print(f"{spot}: {names[actor]} with {cards}, {view.score}")
    if advice:
        _print_values(advice, view)
        still_in = {s: styles[s] for s, p in enumerate(view.players) if s != actor and not p.folded}
        print(f"  {assumption(still_in, names, view.contest is not None)}")
        return
    for words, chance in _rows(policy, view):
        print(f"  {chance:6.1%}  {words}")


def _policy(bot: MixedBot, view: View, record: HandRecord) -> dict[Action, float]:
    if not isinstance(bot, GuardedBot):
        return bot.policy(view)
    decision = bot.decide(with_recorded_ids(view, record), _number_in(record, "_seed", 2**31))
    _raise_if_forfeit(decision.forfeit, record)
    return decision.policy or {decision.action: 1.0}


def _number_in(record: HandRecord, key: str, limit: int) -> int | None:
    number = record.extra.get(key)
    return number if type(number) is int and 0 <= number < limit else None


def _raise_if_forfeit(forfeit: Forfeit | None, record: HandRecord) -> None:
    if forfeit:
        if "\n" in forfeit.detail:
            print_to_stderr(forfeit.detail)
        raise RecordError("forfeit", forfeit.summary, origin_of(record))


def _values_json(advice: Advice) -> dict[str, object]:
    ev = {str(action): round(chips, 3) for action, chips in advice.ev.items()}
    error = {str(action): round(chips, 3) for action, chips in advice.error.items()}
    return {"ev": ev, "error": error, "exact": advice.exact}


def _print_values(advice: Advice, view: View) -> None:
    policy, ev = advice.policy, advice.ev
    for action in sorted(ev, key=lambda action: (-policy.get(action, 0), -ev[action])):
        words = action_in_words(action, view)
        error = advice.error.get(action, 0)
        worth = f"{ev[action]:+,.1f}" + f" ± {error:,.1f}" * (error >= 0.05)
        print(f"  {policy.get(action, 0):6.1%}  {words:<24} worth {worth}")
    basis = "from the solved game" if advice.exact else "estimates"
    print(f"  Values are chips won from here on, and are {basis}.")


def _rows(policy: dict[Action, float], view: View) -> list[tuple[str, float]]:
    """The likeliest first. Sizes share a row when there are too many to read."""
    rows = {action_in_words(action, view): chance for action, chance in policy.items()}
    if len(rows) > _MOST_ROWS:
        raises = sorted((a for a in policy if a.kind == "raise"), key=lambda a: a.amount)
        chance = sum(rows.pop(action_in_words(action, view)) for action in raises)
        rows[f"{action_in_words(raises[0], view)} (or up to {amount(raises[-1].amount)})"] = chance
    return sorted(rows.items(), key=lambda row: -row[1])
