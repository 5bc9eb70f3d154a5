"""A recorded hand as one player saw it, state by state, in the shapes that the table draws."""

from collections.abc import Iterator, Sequence

from ...coach.heroes import states_for
from ...engine.view import View
from ...narration.settings import house_rules_in_words, stakes_in_words
from ...records import HandRecord
from ...records.names import names_in
from ..limits import LAST_HAND
from .events import narration_json, table_events_json
from .own import decision_json
from .table import Json, hand_json, players_json, total_json


def replay_json(record: HandRecord, player: int) -> Json:
    names = names_in(record)
    given = record.extra.get("hand")
    number = given if type(given) is int and 0 <= given <= LAST_HAND else 1
    frames, told = [], 0
    for due, view in _resting_points(record, player):
        frames.append(_frame(view, names, number, due, told))
        told = len(view.history)
    return {
        "seat": player,
        "stakes": stakes_in_words(record.rules),
        "house_rules": house_rules_in_words(record.rules),
        "big_blind": record.rules.big_blind,
        "frames": frames,
    }


def _resting_points(record: HandRecord, player: int) -> Iterator[tuple[int, View]]:
    """Each turn and the end, with the number of the action that is due."""
    states = states_for(record, player)
    for due, (hand, after) in enumerate(zip(states, [*states[1:], None], strict=True), 1):
        # An entry that is only commentary leaves the hand as it was.
        if after is None or (after is not hand and hand.actor is not None):
            yield due, hand.view(player)


def _frame(view: View, names: Sequence[str], number: int, due: int, told: int) -> Json:
    seats = range(len(names))
    blank = {"bot": None, "connected": True, "sitting_out": False, "total": None}
    players = enumerate(zip(names, players_json(view), strict=True))
    return {
        "seats": [{"member": n, "name": name, **blank, **keys} for n, (name, keys) in players],
        "hand": hand_json(number, view, seats, names),
        "total": total_json(view.score) if view.cards else None,
        "decision": decision_json(due, view),
        "events": table_events_json(view.history[told:], seats) + narration_json(view, names, told),
    }
