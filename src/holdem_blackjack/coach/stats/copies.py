"""Telling a second copy of a hand from a different hand that looks like it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ...model.actions import FOLD
from ...model.events import UP_CARD
from ...records import HandRecord
from ...records.errors import Origin
from ...records.keys import DESCRIPTIVE
from ...records.notation import Deal, Play, parse_entry
from ...records.record import origin_of


@dataclass(frozen=True, slots=True)
class _Seen:
    record: HandRecord
    places: dict[str, int]
    """Where it stands in each file that has it."""


class SeenHands:
    """Two records are one hand if they have one `hand_key`, and disagree on nothing that both give.

    So two downloads, two players' views, and a copy that stops at a fold are all the same hand.
    Without a `hand` number, records at different places in one file are always different hands.
    """

    def __init__(self) -> None:
        self._by_key: dict[Hashable, list[_Seen]] = defaultdict(list)

    def is_new(self, record: HandRecord, player: int, origin: Origin | None = None) -> bool:
        """Notes it too. It gives `player`'s cards. `origin` is for one that was stored alone."""
        origin = origin or origin_of(record)
        # A record made by a program is in no file, and is a copy only of itself.
        place = 0 if _number_of(record) is not None else origin.hand or id(record)
        alike = self._by_key[hand_key(record, player)]
        for seen in alike:
            if seen.places.get(origin.source, place) == place and _agree(seen.record, record):
                seen.places[origin.source] = place
                return False
        alike.append(_Seen(record, {origin.source: place}))
        return True


def hand_key(record: HandRecord, player: int) -> Hashable:
    """The same for every copy of a hand. A few other hands may have it too."""
    start = (record.rules, record.starting_stacks, record.players)
    number = _number_of(record)
    return (*start, tuple(_seen_until_folding(record, player)) if number is None else number)


def _number_of(record: HandRecord) -> int | str | None:
    number = record.extra.get("hand")
    return number if isinstance(number, int | str) else None


def _moves(record: HandRecord) -> Iterator[Deal | Play]:
    moves = (parse_entry(text).move for text in record.actions)
    return (move for move in moves if isinstance(move, Deal | Play))


def _seen_until_folding(record: HandRecord, player: int) -> Iterator[Deal | Play]:
    dealt, last = [0] * len(record.starting_stacks), Play(player, FOLD)
    for move in _moves(record):
        if isinstance(move, Play) or move.player == player or dealt[move.player] == UP_CARD:
            yield move
        if move == last:
            return
        dealt[move.player] += isinstance(move, Deal)


def _agree(one: HandRecord, other: HandRecord) -> bool:
    described = DESCRIPTIVE & one.extra.keys() & other.extra.keys()
    return all(one.extra[key] == other.extra[key] for key in described) and all(
        map(_may_be_one_move, _moves(one), _moves(other))
    )


def _may_be_one_move(one: Deal | Play, other: Deal | Play) -> bool:
    if isinstance(one, Deal) and isinstance(other, Deal) and None in (one.card, other.card):
        return one.player == other.player
    return one == other
