"""Someone at a Windows computer, typing commands in one folder."""

import re
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, STDOUT

import psutil

from .install import Windows, windows_path

SECONDS = 600
"""For any one step. Numba compiles slowly under Wine."""


class User:
    def __init__(self, windows: Windows, folder: Path) -> None:
        self.folder, self._windows = folder, windows

    @contextmanager
    def start(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        with self._start(self._windows.hbj, *arguments) as process:
            try:
                yield process
            finally:
                process.kill()

    def hbj(self, *arguments: str, typed: str = "", status: int = 0) -> str:
        with self.start(*arguments) as process:
            return output_of(process, typed, status)

    def paste(self, command: str) -> str:
        """Run a command that hbj printed, in cmd.exe."""
        lines = ["@echo off", f"path {windows_path(self._windows.hbj.parent)};%PATH%", command]
        (self.folder / "pasted.bat").write_text("\n".join(lines), newline="\r\n")
        return output_of(self._start("cmd", "/c", "pasted.bat"))

    def press_ctrl_c(self) -> None:
        """Wine's processes are not our descendants, so they are known by this user's folder."""
        for process in psutil.process_iter(["cwd"]):
            if process.info["cwd"] == str(self.folder.resolve()):
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(signal.SIGINT)

    @contextmanager
    def serving(self, *options: str) -> Iterator[str]:
        """Yields the room's address. At the end, Ctrl-C must close the room."""
        said: list[bytes] = []
        with self.start("serve", "--no-browser", "--port", "0", *options) as server:
            assert server.stdout
            reading = threading.Thread(target=said.extend, args=[server.stdout], daemon=True)
            reading.start()
            wait_until(lambda: b"Ctrl-C" in b"".join(said) or server.poll() is not None)
            found = re.search(rb"http://127\.0\.0\.1:\d+", b"".join(said))
            assert found, said
            yield found[0].decode()
            self.press_ctrl_c()
            reading.join(SECONDS)
            assert b"The room is closed" in b"".join(said) and server.wait(SECONDS) == 0, said
            assert b"Traceback" not in b"".join(said), said

    def _start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        return self._windows.start(
            *command, cwd=self.folder, stdin=PIPE, stdout=PIPE, stderr=STDOUT
        )


def wait_until(condition: Callable[[], object], seconds: float = SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"it did not happen in {seconds} s"
        time.sleep(0.2)


def output_of(process: subprocess.Popen[bytes], typed: str = "", status: int = 0) -> str:
    output = process.communicate(typed.encode(), SECONDS)[0].decode("cp1252").replace("\r\n", "\n")
    assert process.returncode == status and "Traceback" not in output, output
    return output
