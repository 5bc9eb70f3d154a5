"""A recorded hand as one player saw it, state by state, in the shapes that the table draws."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ...coach.heroes import states_for
from ...coach.rivals import rivals_of
from ...coach.stats.results import result_bb
from ...engine.view import View
from ...narration.settings import house_rules_in_words, stakes_in_words
from ...protocol.events import AnyEvent
from ...protocol.views import DecisionView, HandView, SeatView, Total
from ...records import HandRecord, RecordError
from ...records.names import names_in
from ..limits import LAST_HAND
from .events import narration, table_events
from .hand import decision_view, fill_seats, hand_view, total_of


class Frame(Struct):
    """One state of a hand. A whole round of dealing is one frame, as is a hit with its card."""

    seats: list[SeatView]
    hand: HandView
    total: Total | None
    """Of the player whose hand this is."""
    decision: DecisionView | None
    """Null unless that player is to act. Its `id` is the number of the action that is due."""
    events: list[AnyEvent]
    """What led here from the frame before, narration included."""


class Replay(Struct):
    """A hand as one player saw it."""

    seat: int
    """That player's."""
    stakes: str
    house_rules: list[str]
    big_blind: int
    net_bb: float | None
    """What they won. Null if the record stops while they are still in."""
    frames: list[Frame]


def replay_view(record: HandRecord, player: int) -> Replay:
    names, bots, number = names_in(record), bots_in(record), hand_number(record)
    frames, told = [], 0
    for due, view in _turns_and_end(record, player):
        frames.append(_frame(view, names, bots, 1 if number is None else number, due, told))
        told = len(view.history)
    return Replay(
        seat=player,
        stakes=stakes_in_words(record.rules),
        house_rules=house_rules_in_words(record.rules),
        big_blind=record.rules.big_blind,
        net_bb=result_bb(record, player),
        frames=frames,
    )


def hand_number(record: HandRecord) -> int | None:
    given = record.extra.get("hand")
    return given if type(given) is int and 0 <= given <= LAST_HAND else None


def bots_in(record: HandRecord) -> list[str | None]:
    """The shipped bot that each player was, if any."""
    try:
        return [bot or None for bot in rivals_of(record, people="").values()]
    except RecordError:  # Its review says what is wrong.
        return [None] * len(record.starting_stacks)


def _turns_and_end(record: HandRecord, player: int) -> Iterator[tuple[int, View]]:
    """Each with the number of the action that is due."""
    states = states_for(record, player)
    for due, (hand, after) in enumerate(zip(states, [*states[1:], None], strict=True), 1):
        # An entry that is only commentary leaves the hand as it was.
        if after is None or (after is not hand and hand.actor is not None):
            yield due, hand.view(player)


def _frame(
    view: View, names: Sequence[str], bots: Sequence[str | None], number: int, due: int, told: int
) -> Frame:
    numbers = range(len(names))
    seats = [
        SeatView(str(n), name, bots[n], connected=True, state="ready", sitting_out=False, stack=0)
        for n, name in enumerate(names)
    ]
    fill_seats(seats, view)
    return Frame(
        seats=seats,
        hand=hand_view(number, view, numbers, names, None),
        total=total_of(view.score) if view.cards else None,
        decision=decision_view(due, view) if view.legal else None,
        events=table_events(view.history[told:], numbers) + narration(view, names, told),
    )
