"""`hbj replay`."""

import json
import textwrap
from collections.abc import Iterator

from ..engine.hand import Hand
from ..engine.legal import legal_json
from ..model.events import label
from ..model.text import amount, listed, printable
from ..narration.choices import action_in_words
from ..narration.settings import house_rules_in_words, stakes_in_words
from ..narration.story import Narrator
from ..records import HandRecord, RecordError, replay, replay_steps
from ..records.names import names_in
from ..records.notation import parse_entry
from ..records.record import origin_of
from ..records.replaying import yet_to_show
from .output import can_show_signs
from .record_files import for_each_hand

_WIDTH = 80
_WRAPPER = textwrap.TextWrapper(_WIDTH, subsequent_indent="    ", break_on_hyphens=False)


def replay_files(files: list[str], as_json: bool) -> int:
    return for_each_hand(files, as_json, _print_outcome if as_json else _print_story)


def _print_outcome(record: HandRecord) -> None:
    print(json.dumps(outcome(replay(record))))


def outcome(hand: Hand) -> dict[str, object]:
    if hand.is_over:
        return {"finishing_stacks": list(hand.stacks)}
    if hand.actor is not None and hand.legal is not None:
        return {"actor": label(hand.actor), "legal": legal_json(hand.legal)}
    if hidden := yet_to_show(hand):
        return {"actor": "dealer", "yet_to_show": [label(player) for player in hidden]}
    return {"actor": "dealer"}


def _print_story(record: HandRecord) -> None:
    lines: list[str] = []
    try:
        for line in _story(record):
            lines += [line] if len(line) <= _WIDTH else _WRAPPER.wrap(line)
    finally:  # A bad hand is told up to its mistake.
        print("\n".join(lines), end="\n\n")


def _story(record: HandRecord) -> Iterator[str]:
    names = names_in(record)
    listener = names.index("You") if "You" in names else None
    narrator = Narrator(names, record.rules, listener, can_show_signs())
    settings = [stakes_in_words(record.rules), *house_rules_in_words(record.rules)]
    yield f"Hand {origin_of(record).hand}: {', '.join(settings)}"
    steps = replay_steps(record)
    hand, told = next(steps), 0
    stacks = [f"{n} {amount(s)}" for n, s in zip(names, record.starting_stacks, strict=True)]
    yield f"  Stacks: {', '.join(stacks)} (button)."

    def catch_up() -> Iterator[str]:
        nonlocal told
        for kind, text in narrator.tell(hand.history, hand.cards, told):
            yield f"  {text}" if kind == "event" else text
        told = len(hand.history)

    try:
        for index, hand in enumerate(steps):  # noqa: B007 (`catch_up` reads it)
            if comment := parse_entry(record.actions[index]).comment:
                yield from catch_up()
                yield f"    # {printable(comment)}"
    except RecordError:
        yield from catch_up()
        raise
    yield from catch_up()
    if hand.is_over:
        results = zip(names, hand.starting_stacks, hand.stacks, strict=True)
        stacks = [f"{name} {amount(end)} ({end - start:+,})" for name, start, end in results]
        yield f"  Stacks: {', '.join(stacks)}."
    else:
        yield f"The record stops here: {waiting_for(hand, names)}."


def waiting_for(hand: Hand, names: list[str]) -> str:
    if hand.dealing_to is not None:
        return f"the next card goes to {names[hand.dealing_to]}"
    if hand.actor is None or hand.legal is None:
        hidden = listed([names[player] for player in yet_to_show(hand)])
        return f"the showdown needs the cards of {hidden}"
    view, limits = hand.view(hand.actor), hand.legal.raise_to
    choices = [action_in_words(action, view) for action in hand.legal.choices]
    if limits and limits[0] < limits[1]:
        choices[-1] += f" (at most {amount(limits[1])})"
    return f"{names[hand.actor]} may {listed(choices, 'or')}"
