"""Telling a second copy of a hand from a different hand that looks like it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...model.actions import FOLD
from ...model.events import UP_CARD
from ...records import HandRecord
from ...records.errors import Origin
from ...records.keys import DESCRIPTIVE
from ...records.notation import Deal, Play, parse_entry
from ...records.record import origin_of

_MOST_COMPARED = 1000
"""Of the hands with one key, so that the work does not grow with the square of a file."""


@dataclass(slots=True)
class _Seen:
    """Much less than its record, since there may be hundreds of thousands."""

    moves: tuple[Deal | Play, ...]
    described: dict[str, int]
    first: Origin
    latest: Origin


class SeenHands:
    """Two records are one hand if they have one `hand_key`, and disagree on nothing that both give.

    So two downloads, two players' views, and a copy that stops at a fold are all the same hand.
    Without a `hand` number, records at different places in one file are always different hands.
    """

    def __init__(self, *, by_seat: bool = False) -> None:
        """With `by_seat`, another player's view of a hand is not a copy of it."""
        self._by_key: dict[int, list[_Seen]] = defaultdict(list)
        self._by_seat = by_seat

    def add(self, record: HandRecord, origin: Origin) -> None:
        """Without looking for a copy."""
        self._by_key[hand_key(record)].append(_seen(record, origin))

    def first_copy(
        self, record: HandRecord, player: int, origin: Origin | None = None
    ) -> Origin | None:
        """Where that player's hand was seen before. If nowhere, it is added.

        Give one file's hands together. `origin` is for a record that was stored alone.
        """
        origin, is_numbered = origin or origin_of(record), _number_of(record) is not None
        if origin.hand is None and not is_numbered:  # A program made it, so it is in no file.
            return None
        new, alike = _seen(record, origin), self._by_key[hand_key(record)]
        any_seat = is_numbered and not self._by_seat
        for index, seen in enumerate(islice(alike, _MOST_COMPARED)):
            last = seen.latest
            is_taken = not is_numbered and last.source == origin.source and last.hand != origin.hand
            if not is_taken and _is_copy(new, seen, player, any_seat):
                seen.latest = origin
                alike.append(alike.pop(index))  # Those that are yet to be matched stay in front.
                return seen.first
        alike.append(new)
        return None


def hand_key(record: HandRecord) -> int:
    """The same for every copy of a hand. Other hands may have it too."""
    number = _number_of(record)
    which = tuple(moves_seen(record, None)) if number is None else number
    return hash((record.rules, record.starting_stacks, record.players, which))


def moves_seen(record: HandRecord, player: int | None) -> Iterator[Deal | Play]:
    """Every play, every up card, and that player's own cards."""
    dealt = [0] * len(record.starting_stacks)
    for move in _moves(record):
        if isinstance(move, Play) or move.player == player or dealt[move.player] == UP_CARD:
            yield move
        dealt[move.player] += isinstance(move, Deal)


def _number_of(record: HandRecord) -> int | str | None:
    number = record.extra.get("hand")
    return number if isinstance(number, int | str) else None


def _moves(record: HandRecord) -> Iterator[Deal | Play]:
    moves = (parse_entry(text).move for text in record.actions)
    return (move for move in moves if isinstance(move, Deal | Play))


def _seen(record: HandRecord, origin: Origin) -> _Seen:
    described = {key: _hash(record.extra[key]) for key in DESCRIPTIVE if key in record.extra}
    return _Seen(tuple(_moves(record)), described, origin, origin)


def _hash(value: object) -> int:
    parts = sorted(value.items()) if isinstance(value, dict) else value
    return hash(tuple(map(_hash, parts)) if isinstance(parts, list | tuple) else parts)


def _is_copy(new: _Seen, seen: _Seen, player: int, any_seat: bool) -> bool:
    return (
        all(map(_may_be_one_move, new.moves, seen.moves))
        and all(seen.described.get(key, value) == value for key, value in new.described.items())
        and (any_seat or Deal(player, None) not in seen.moves)
        # A record that stops while the player is still in does not stand for one that goes on.
        and (len(new.moves) <= len(seen.moves) or Play(player, FOLD) in seen.moves)
    )


def _may_be_one_move(one: Deal | Play, other: Deal | Play) -> bool:
    if isinstance(one, Deal) and isinstance(other, Deal) and None in (one.card, other.card):
        return one.player == other.player
    return one == other
