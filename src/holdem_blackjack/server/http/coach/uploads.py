"""Reading a file of hands that somebody has sent."""

from collections.abc import Iterable, Sequence, ValuesView
from dataclasses import dataclass, replace

from ....coach.heroes import candidates, known_players, played_out, player_in, usual_player
from ....coach.rivals import rivals_of, with_prizes
from ....model.errors import NotationError
from ....model.text import as_sentence, counted, printable
from ....records import HandRecord, RecordError, scan
from ....records.record import origin_of
from ....store.people.history import Upload
from ... import limits
from ...background import Steps
from .common import check_size

_PROBLEMS_NAMED, _PLAYERS_OFFERED, _LONGEST_NAME = 50, 30, 60
_HANDS_SAMPLED = 1000
"""To find a file's players. All of a long file's would be too much for one step."""


@dataclass(frozen=True)
class HandFile:
    upload: Upload
    records: dict[int, HandRecord]
    """By number."""
    size: int
    """What it counts toward `UPLOAD_HANDS`."""
    played_at: float | None = None


def read_upload(
    data: bytes, name: str, wanted: str, most: int = limits.UPLOAD_HANDS
) -> Steps[HandFile]:
    """Bad hands are named, and left out. `wanted` is the player to review, if they are in it."""
    _check_count(data.count(b"\n["), most)  # Nearly the number of hands, without the wait.
    items, size = [], 0
    for item in scan(data):
        values = _values_in(item.extra.values()) if isinstance(item, HandRecord) else 0
        _check_count(size := size + 1 + values // limits.VALUES_PER_HAND, most)
        items.append(item)
        yield
    records, problems = {}, []
    for number, item in zip(_numbers_of(items), items, strict=True):
        try:
            records[number] = _checked(item)
        except RecordError as error:
            problems.append(as_sentence(str(error)))
        yield
    if not records:
        raise NotationError("no_hands", problems[0] if problems else "that holds no hands")
    sample = list(records.values())[:: 1 + (len(records) - 1) // _HANDS_SAMPLED]
    who = usual_player(sample)
    yield
    players = candidates(sample) if who else []
    who = wanted if wanted in players else who
    name = printable(name.strip()[:_LONGEST_NAME]) or "Pasted hands"
    upload = Upload(name, who, players[:_PLAYERS_OFFERED], first_few(problems))
    return HandFile(upload, records, size)


def _check_count(hands: int, most: int) -> None:
    if hands > most:
        reason = f"an upload may hold at most {limits.UPLOAD_HANDS:,} hands; upload them in parts"
        raise NotationError("too_large", reason)


def _values_in(values: Iterable[object]) -> int:
    inner = (value.values() if isinstance(value, dict) else value for value in values)
    return sum(1 + _values_in(v) if isinstance(v, list | ValuesView) else 1 for v in inner)


def first_few(problems: list[str]) -> list[str]:
    if (unnamed := len(problems) - _PROBLEMS_NAMED) <= 0:
        return problems
    return [*problems[:_PROBLEMS_NAMED], f"And {counted(unnamed, 'more problem')}."]


def _numbers_of(items: list[HandRecord | RecordError]) -> Sequence[int]:
    """The file's own, unless they repeat, as they do in files that were joined."""
    own = [
        (item.hand if isinstance(item, RecordError) else origin_of(item).hand) or 0
        for item in items
    ]
    are_usable = len(set(own)) == len(own) and all(0 < n < limits.LAST_HAND for n in own)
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
    # Better refused now, with the file at hand, than at each review.
    rivals_of(item)
    if "_prizes" in item.extra:
        with_prizes(hand.view(), item)
    return replace(item, finishing_stacks=hand.stacks if hand.is_over else None)
