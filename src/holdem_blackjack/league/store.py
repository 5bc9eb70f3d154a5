"""What a league remembers, in a folder that no entry can see and that is never published.

Results are only ever added, each as a line with its own checksum. So a crash or a damaged line
costs just the hands in that line, and they are played again.
"""

import re
import secrets
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from ..model.errors import GameError
from ..model.files import atomic_write, flush_to_disk
from ..model.text import counted, printable

FOLDER, FORMAT = ".league", 1


class Line(Struct, tag_field="kind", kw_only=True):
    format: int = FORMAT


class KeptForfeit(Struct):
    member: int
    cause: str
    detail: str
    record: str


class KeptHand(Struct):
    member: int
    """Whose largest win or loss it is."""
    chips: int
    seats: list[int]
    """The member in each."""
    record: str


class Withdrawal(Struct):
    member: int
    reason: str
    started: bool


class Batch(Line, tag="batch"):
    """Some deals of one match. A member is a place in the match's list of bots."""

    key: str
    samples: list[tuple[tuple[int, ...], tuple[int, int, int, int, int]]] = []
    """The arena's sums, for each member and each pair of them."""
    endings: list[tuple[int, str, int, int]] = []
    """A member, a way for its hand to end, how many hands did, and the chips that it won so."""
    forfeits: list[tuple[int, int]] = []
    examples: list[KeptForfeit] = []
    hands: list[KeptHand] = []
    withdrawal: Withdrawal | None = None


class Round(Line, tag="round"):
    """A finished run whose results differ from those of the run before."""

    conditions: str
    """Rounds compare only where this is the same."""
    date: str
    ratings: dict[str, tuple[float, float]]
    """The figure that the trend follows, and half the width of its interval."""


class Start(Line, tag="start"):
    """A run that began, whether or not it finished."""

    run: int


class Store:
    def __init__(self, folder: Path, warn: Callable[[str], object]) -> None:
        self.copies = folder.resolve() / "entries"
        self.batches: dict[str, Batch] = {}
        self.rounds: list[Round] = []
        self.runs = 0
        self._results = folder / "results"
        self._results.touch()
        with self._results.open("rb") as lines:
            damaged = sum(not self._read(line.strip()) for line in lines if line.strip())
        if damaged:
            warn(
                f"{printable(str(self._results))} has {counted(damaged, 'damaged line')}. "
                "The others are used, and any hands that are missing are played again"
            )
        self.secret = _secret_in(folder / "secret")

    def add(self, line: Batch | Round | Start) -> None:
        data = msgspec.json.encode(line)
        with self._results.open("ab") as stream:
            # The new line comes first, in case a crash left the last one unfinished.
            stream.write(b"\n%08x %s" % (zlib.crc32(data), data))
            stream.flush()
            flush_to_disk(stream.fileno())
        self._remember(line)

    def _read(self, text: bytes) -> bool:
        checksum, _, data = text.partition(b" ")
        if checksum != b"%08x" % zlib.crc32(data):
            return False
        try:
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                reason = (
                    f"{printable(str(self._results))} is from a newer version; upgrade to use it"
                )
                raise GameError("too_new", reason)
            self._remember(_LINES.decode(data))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return False
        return True

    def _remember(self, line: Batch | Round | Start) -> None:
        if isinstance(line, Batch):
            self.batches[line.key] = line
        elif isinstance(line, Round):
            self.rounds.append(line)
        else:
            self.runs = line.run


class _Versioned(Struct):
    format: int


_LINES = msgspec.json.Decoder(Batch | Round | Start)


@contextmanager
def open_store(league: Path, warn: Callable[[str], object]) -> Iterator[Store]:
    folder = league / FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        lock = FileLock(folder / "lock", timeout=0).acquire()  # Freed however this process ends.
    except Timeout:
        reason = f"another `hbj league` is running in {printable(str(league))}; let it finish"
        raise GameError("league_running", reason) from None
    with lock:
        (folder / ".gitignore").write_text("*\n")  # Pages are often published with git.
        yield Store(folder, warn)


def _secret_in(path: Path) -> str:
    """It only decides the cards to come, so a lost one is replaced at no cost to the results."""
    if path.exists() and (found := re.search(rb"[0-9a-f]{64}", path.read_bytes())):
        return found[0].decode()
    with atomic_write(path, mode=0o600) as draft:
        draft.write_text(secret := secrets.token_hex(32))
    return secret
