"""The limits on a sandbox as a whole, which the system sets only for each process."""

import re
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from subprocess import Popen

import psutil

from . import limits

_SECONDS_BETWEEN_CHECKS = 0.1
_KIB_HELD = re.compile(rb"^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)", re.MULTILINE)


class Watchdog:
    """Pauses a sandbox's processes when told to, and ends them if they hold too much memory."""

    def __init__(self, launcher: Popen[bytes]) -> None:
        self.out_of_memory = False
        self._launcher = launcher
        self._processes: list[psutil.Process] = []
        self._paused = False
        self._lock = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def pause(self) -> None:
        with self._lock:
            self._paused = True
            self._signal(psutil.Process.suspend)

    def resume(self) -> None:
        with self._lock:
            self._paused = False
            self._signal(psutil.Process.resume)

    def _watch(self) -> None:
        while self._launcher.poll() is None:
            with self._lock:
                self._check()
            time.sleep(_SECONDS_BETWEEN_CHECKS)

    def _check(self) -> None:
        # The launcher starts bubblewrap, which starts the sandbox's init, which starts the bot.
        pids = _children(_children(_children([self._launcher.pid])))
        known = {process.pid: process for process in self._processes}
        while pids:
            for pid in pids:
                with suppress(psutil.Error):
                    known[pid] = psutil.Process(pid)
            pids = _children(pids)
        self._processes = [process for process in known.values() if process.is_running()]
        if sum(_bytes_held(process.pid) for process in self._processes) > limits.MEMORY_BYTES:
            self.out_of_memory = True
            self._signal(psutil.Process.kill)
        elif self._paused:
            self._signal(psutil.Process.suspend)

    def _signal(self, send: Callable[[psutil.Process], None]) -> None:
        for process in self._processes:
            with suppress(psutil.Error):
                send(process)


def _children(pids: Iterable[int]) -> list[int]:
    """Not through psutil, which would read every process on the machine."""
    found: list[int] = []
    for pid in pids:
        for thread in _threads(pid):
            with suppress(OSError):
                found += map(int, (thread / "children").read_bytes().split())
    return found


def _bytes_held(pid: int) -> int:
    for thread in _threads(pid):  # The first shows nothing if it has ended before the others.
        with suppress(OSError):
            if sizes := _KIB_HELD.findall((thread / "status").read_bytes()):
                return 1024 * sum(map(int, sizes))
    return 0


def _threads(pid: int) -> list[Path]:
    try:
        return list(Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return []
