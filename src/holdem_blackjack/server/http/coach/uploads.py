"""Reading a file of hands that somebody has sent."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ....coach.heroes import candidates, known_players, played_out, player_in, usual_player
from ....model.errors import NotationError
from ....model.text import as_sentence, counted
from ....records import HandRecord, RecordError, dumps, scan
from ....records.record import origin_of
from ....store.people.history import Upload
from ...background import Steps, in_steps
from ...limits import LAST_HAND, UPLOAD_HANDS
from .common import check_size

_PROBLEMS_NAMED, _PLAYERS_OFFERED = 50, 30

Hands = dict[int, tuple[str, int | None]]
"""By number: the record as text, and the chosen player's place in it."""


def read_upload(data: bytes, name: str, uploader: str) -> Steps[tuple[Upload, Hands]]:
    """Bad hands are named, and left out."""
    items = yield from in_steps(islice(scan(data), UPLOAD_HANDS + 1))
    if len(items) > UPLOAD_HANDS:
        raise NotationError("too_large", f"an upload may hold at most {UPLOAD_HANDS:,} hands")
    records, problems = {}, []
    for number, item in zip(_numbers_of(items), items, strict=True):
        try:
            records[number] = _checked(item)
        except RecordError as error:
            problems.append(as_sentence(str(error)))
        yield
    if not records:
        raise NotationError("no_hands", problems[0] if problems else "that holds no hands")
    if (unnamed := len(problems) - _PROBLEMS_NAMED) > 0:
        problems[_PROBLEMS_NAMED:] = [f"And {counted(unnamed, 'more hand')}."]
    who = usual_player(records.values())
    yield
    players = candidates(records.values()) if who else []
    who = uploader if uploader in players else who
    stored = yield from in_steps((dumps(each), place_of(each, who)) for each in records.values())
    hands = dict(zip(records, stored, strict=True))
    return Upload(name, who, players[:_PLAYERS_OFFERED], problems, len(hands)), hands


def _numbers_of(items: list[HandRecord | RecordError]) -> Sequence[int]:
    """The file's own, unless they repeat, as they do in files that were joined."""
    own = [
        (item.hand if isinstance(item, RecordError) else origin_of(item).hand) or 0
        for item in items
    ]
    are_usable = len(set(own)) == len(own) and all(0 < number < LAST_HAND for number in own)
    return own if are_usable else range(1, len(items) + 1)


def place_of(record: HandRecord, who: str | None) -> int | None:
    player = player_in(record, who)
    return player if player in known_players(record) else None


def _checked(item: HandRecord | RecordError) -> HandRecord:
    if isinstance(item, RecordError):
        raise item
    check_size(item)
    hand = played_out(item)
    if not known_players(item):
        raise RecordError("unknown_cards", "it gives nobody's own cards to judge", origin_of(item))
    return replace(item, finishing_stacks=hand.stacks if hand.is_over else None)
