"""Reading a file of hands that somebody has sent."""

import gzip
import io
import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ....coach.heroes import known_players, played_out, player_in
from ....coach.rivals import rivals_of, with_prizes
from ....model.errors import NotationError
from ....model.text import as_sentence, counted, printable
from ....records import HandRecord, RecordError, dumps, scan
from ....records.names import name_of
from ....records.record import origin_of
from ....records.splitting import MAX_HAND_CHARS
from ....store.people.history import Upload
from ... import limits
from ...background import Steps
from .common import check_size

_PROBLEMS_NAMED, _PLAYERS_OFFERED, _LONGEST_NAME = 50, 30, 60
_LONGEST_STORED = MAX_HAND_CHARS - len(f"[{limits.LAST_HAND}]\n\n")
"""So that it can be read again, also under its heading in an export."""


@dataclass(frozen=True)
class HandFile:
    upload: Upload
    numbers: Sequence[int]
    packed: bytes
    """The hands, compressed. As objects, the longest upload's would take over a gigabyte."""
    played_at: float | None = None

    def hands(self) -> Iterator[tuple[int, HandRecord, str]]:
        """Each with its number, and its text as it is to be stored."""
        with gzip.GzipFile(fileobj=io.BytesIO(self.packed)) as stream:
            for number in self.numbers:
                record, text = pickle.load(stream)
                yield number, record, text


@dataclass
class UploadSize:
    """Of all the files in one upload."""

    hands: int = 0
    characters: int = 0
    """As stored, which can be far more than was sent: each hand gets the file's shared keys."""

    def check(self, more_hands: int = 0) -> None:
        if self.hands + more_hands > limits.UPLOAD_HANDS:
            most = f"{limits.UPLOAD_HANDS:,} hands"
        elif self.characters > limits.UNZIPPED_BYTES:
            most = f"{limits.UNZIPPED_BYTES >> 20} MB of hands, once written out in full"
        else:
            return
        raise NotationError("too_large", f"an upload may hold at most {most}; upload them in parts")


def read_upload(data: bytes, name: str, wanted: str, size: UploadSize) -> Steps[HandFile]:
    """Bad hands are named, and left out. `wanted` is the player to review, if they are in it."""
    size.check(data.count(b"\n["))  # Nearly the number of hands, without the wait.
    own_numbers, kept, problems = list[int](), [], []
    owners, is_shared = Counter[str](), False
    with gzip.GzipFile(fileobj=(packed := io.BytesIO()), mode="w", compresslevel=1) as stream:
        for place, item in enumerate(scan(data)):
            own = item.hand if isinstance(item, RecordError) else origin_of(item).hand
            own_numbers.append(own or 0)
            size.hands += 1
            try:
                record, text = _checked(item)
            except RecordError as error:
                problems.append(as_sentence(str(error)))
            else:
                pickle.dump((record, text), stream)
                kept.append(place)
                size.characters += len(text)
                known = [name_of(record, player) for player in known_players(record)]
                owners.update(known)
                is_shared |= len(known) > 1
            size.check()
            yield
    if not kept:
        raise NotationError("no_hands", problems[0] if problems else "that holds no hands")
    # If no hand gives two players' cards, each is that of whoever's it gives.
    players = [owner for owner, _ in owners.most_common()] if is_shared else []
    who = wanted if wanted in players else next(iter(players), None)
    name = printable(name.strip()[:_LONGEST_NAME]) or "Pasted hands"
    upload = Upload(name, who, players[:_PLAYERS_OFFERED], first_few(problems))
    numbers = _usable(own_numbers)
    return HandFile(upload, [numbers[place] for place in kept], packed.getvalue())


def first_few(problems: list[str]) -> list[str]:
    if (unnamed := len(problems) - _PROBLEMS_NAMED) <= 0:
        return problems
    return [*problems[:_PROBLEMS_NAMED], f"And {counted(unnamed, 'more problem')}."]


def _usable(own: list[int]) -> Sequence[int]:
    """The file's own numbers, unless they repeat, as they do in files that were joined."""
    are_usable = len(set(own)) == len(own) and all(0 < n < limits.LAST_HAND for n in own)
    return own if are_usable else range(1, len(own) + 1)


def place_of(record: HandRecord, who: str | None) -> int | None:
    player = player_in(record, who)
    return player if player in known_players(record) else None


def _checked(item: HandRecord | RecordError) -> tuple[HandRecord, str]:
    if isinstance(item, RecordError):
        raise item
    check_size(item)
    hand, origin = played_out(item), origin_of(item)
    if not known_players(item):
        raise RecordError("unknown_cards", "it gives nobody's own cards to judge", origin)
    # Better refused now, with the file at hand, than at each review.
    rivals_of(item)
    if "_prizes" in item.extra:
        with_prizes(hand.view(), item)
    record = replace(item, finishing_stacks=hand.stacks if hand.is_over else None)
    try:
        text = dumps(record)
    except RecordError as error:
        raise RecordError(error.code, error.reason, origin) from None
    if len(text) > _LONGEST_STORED:
        reason = f"written out in full, one hand may be at most {_LONGEST_STORED:,} characters"
        raise RecordError("too_large", reason, origin)
    return record, text
