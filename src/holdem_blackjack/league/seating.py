"""An entry at the table. It is withdrawn if its failures or its pace would hold up the league."""

import os
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ..arena.entrants import Entrant
from ..bots.answers import Policy
from ..bots.forfeits import Forfeit
from ..bots.guarded import GuardedBot
from ..bots.outside.folders import InFolder
from ..bots.outside.mounts import PACKAGE
from ..bots.outside.sandbox import why_unavailable
from ..bots.seating import seat_bot
from ..bots.stopwatch import Stopwatch, running_stopwatch
from ..engine.view import View
from ..model.actions import Action
from ..model.errors import GameError
from ..model.labels import with_label
from ..model.text import printable
from ..records import dumps
from .store import KeptForfeit, Withdrawal

MOST_TIMEOUTS, MOST_CRASHES = 3, 10
"""In one batch."""
TIME_BANK, INCREMENT = 10, 1 / 50
"""A process's time in all, and what each question adds to it, as multiples of the time limit."""

_LABEL, _LINES_KEPT = "entry", 20


class Withdrawn(Exception):
    def __init__(self, withdrawal: Withdrawal) -> None:
        super().__init__(withdrawal)
        self.withdrawal = withdrawal


@dataclass(frozen=True)
class WatchedEntry(Entrant):
    member: int = 0
    costly: list[Forfeit] = field(default_factory=list)
    """Its forfeits that took a long time, or a new process."""
    _folders: list[Path] = field(default_factory=list)
    """Where it has run."""

    def seat(self, seconds: float, cleanup: ExitStack) -> GuardedBot:
        name = with_label(_LABEL, str(self._new_place(cleanup)))
        printed = deque[str](maxlen=_LINES_KEPT)  # A class's notes would bury the report.
        try:
            program = cleanup.enter_context(seat_bot(name, seconds=seconds, output=printed.append))
        except GameError as error:
            cause = error.message.split(" cannot start: ", 1)[-1]
            output = [line.removeprefix(f"[{_LABEL}] ") for line in list(printed)]
            reason = "\n".join([f"it cannot start: {cause}", *output])
            raise self.withdrawn(reason, started=False) from None
        seat = _TimedSeat(self, program, seconds, cleanup.enter_context(running_stopwatch()))
        seat.on_forfeit = self._note
        return seat

    def withdrawn(self, reason: str, started: bool = True) -> Withdrawn:
        return Withdrawn(Withdrawal(self.member, self._public(reason), started))

    def kept(self, forfeit: Forfeit) -> KeptForfeit:
        forfeit = replace(forfeit, bot="the entry", detail=self._public(forfeit.detail))
        return KeptForfeit(self.member, forfeit.cause, forfeit.detail, dumps(forfeit.record))

    @property
    def _place(self) -> InFolder:
        place = InFolder.parse(str(self.bot))
        assert place
        return place

    def _new_place(self, cleanup: ExitStack) -> InFolder:
        """A worker's fault is an error, and no reason to withdraw an entry."""
        place = self._place
        if not place.folder.is_dir():
            where = printable(str(place.folder))
            reason = f"a worker lacks {where}; each needs the league's folder, at the same path"
            raise GameError("worker_differs", reason)
        if place.confined and (lack := why_unavailable()):
            raise GameError("no_sandbox", f"a worker can run no entry, because {lack}")
        if (
            not place.confined
        ):  # It can write to its folder, and the next sitting must not find that.
            scratch = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            place = replace(place, folder=Path(scratch).resolve())
            shutil.copytree(self._place.folder, place.folder, dirs_exist_ok=True)
        self._folders.append(place.folder)
        return place

    def _public(self, text: str) -> str:
        """Without the organiser's paths."""
        league = self._place.folder.parents[2]
        others = [league, PACKAGE.parent, Path(sys.prefix), Path(sys.base_prefix), Path.home()]
        shown = {str(path): "..." for folder in others for path in (folder, folder.resolve())}
        for folder in self._folders:
            shown |= {str(folder): ".", f"{folder}{os.sep}": "", f"{folder.as_uri()}/": ""}
        for path in sorted(shown, key=len, reverse=True):
            if len(Path(path).parts) > 1:
                text = text.replace(path, shown[path])
        return re.sub(r"(?<![\w.])(?:file://)?/bot/(?=\S)", "", text)

    def _note(self, forfeit: Forfeit) -> None:
        last_line = forfeit.detail.rpartition("\n")[2]
        # A stray line of output needs a new process, and filling the memory is slow.
        is_slow = last_line.startswith(("it wrote ", "MemoryError"))
        if forfeit.cause in ("raised", "illegal") and not is_slow:
            return
        if forfeit.cause != "skipped":
            self.costly.append(forfeit)
        if sum(each.cause == "timeout" for each in self.costly) >= MOST_TIMEOUTS:
            raise self.withdrawn(f"it kept running out of time: {last_line}")
        if forfeit.cause == "skipped" or len(self.costly) >= MOST_CRASHES:
            latest = (self.costly or [forfeit])[-1].detail.rpartition("\n")[2]
            raise self.withdrawn(f"it kept failing: {latest}")


class _TimedSeat(GuardedBot):
    """A bot that took nearly its whole time limit at every turn would make one match last a day."""

    def __init__(
        self, entry: WatchedEntry, program: GuardedBot, seconds: float, clock: Stopwatch
    ) -> None:
        super().__init__(_LABEL, 0)
        self._entry, self._program, self._clock = entry, program, clock
        self._left, self._increment = TIME_BANK * seconds, INCREMENT * seconds

    def answer(self, view: View, seed: int) -> Action | Policy:
        with self._timed():
            return self._program.answer(view, seed)

    def send_result(self, view: View) -> None:
        with self._timed():
            self._program.send_result(view)

    @contextmanager
    def _timed(self) -> Iterator[None]:
        if self._left < 0:
            pace = f"{self._increment:g} s an answer"
            raise self._entry.withdrawn(f"it is too slow: it took over {pace}, on average")
        began = self._clock.read()
        try:
            yield
        finally:
            self._left += self._increment - (self._clock.read() - began)
