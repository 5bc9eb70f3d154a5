"""A process that answers each line with a line, and that cannot outlive this one."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from ..forfeits import BotError
from ..stopwatch import short_waits
from .limits import ANSWER_BYTES, SECONDS_TO_EXIT
from .output import Output

# A shell that kills the bot's process group when its own input closes. That happens however this
# process ends, even by SIGKILL.
_GUARD = ("/bin/sh", "-c", "read line; kill -s KILL 0")


class Child:
    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str],
        output: Output,
        cwd: Path | None = None,
    ) -> None:
        self._process, kill_group = _start(command, env, cwd)
        self._output = output
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self.kill = weakref.finalize(
            self, _kill, self._process, kill_group, self._questions, os.getpid()
        )
        # Threads do the waiting, since a bot may block a write as well as a read.
        talk = (self._process, self._questions, self._answers)
        threading.Thread(target=_relay, args=talk, daemon=True).start()
        self._draining = threading.Thread(
            target=output.drain, args=(self._process.stderr,), daemon=True
        )
        self._draining.start()

    def ask(self, line: bytes, seconds: float) -> bytes:
        self._questions.put(line)
        answer = self._next_answer(seconds)
        if len(answer) > ANSWER_BYTES:
            raise BotError("flooded", f"it wrote a line of over {ANSWER_BYTES:,} bytes")
        if not answer:
            raise BotError("exited", self._how_it_ended())
        return answer

    def close(self) -> int | None:
        """End its input, and give it a moment to leave by itself. Gives its status if it does."""
        self._questions.put(b"")
        try:
            for wait in short_waits(SECONDS_TO_EXIT):
                with contextlib.suppress(subprocess.TimeoutExpired):
                    return self._process.wait(wait)
            return None
        finally:
            self.kill()
            self._draining.join(SECONDS_TO_EXIT)

    def _next_answer(self, seconds: float) -> bytes:
        for wait in short_waits(seconds):
            with contextlib.suppress(Empty):
                return self._answers.get(timeout=wait)
        raise BotError("timeout", f"it gave no answer in {seconds:g} s")

    def _how_it_ended(self) -> str:
        if (status := self.close()) is None:
            ending = "it closed its output"
        elif status < 0:
            ending = f"it was ended by signal {-status}"
        else:
            ending = f"its exit status was {status}"
        return f"{self._output.last_lines()}\n{ending}".lstrip("\n")


def _start(
    command: Sequence[str], env: Mapping[str, str], cwd: Path | None
) -> tuple[Popen[bytes], Callable[[], object]]:
    """In a group of its own, which Ctrl-C does not reach. Also returns what kills that group."""
    options: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "env": env}
    if sys.platform == "win32":
        from .windows_job import put_in_job

        # Only a shell would look in `cwd`, or take `npx` to mean npx.cmd.
        name, *arguments = command
        program = shutil.which(str(Path(cwd or "", name))) or shutil.which(name) or name
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        process = Popen([program, *arguments], cwd=cwd, creationflags=flags, **options)
        return process, put_in_job(process.pid)
    guard = Popen(_GUARD, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)

    def kill_group() -> None:
        with contextlib.suppress(OSError):
            os.killpg(guard.pid, signal.SIGKILL)
        guard.communicate()

    try:
        return Popen(command, cwd=cwd, process_group=guard.pid, **options), kill_group
    except BaseException:
        guard.communicate()
        raise


def _relay(
    process: Popen[bytes], questions: SimpleQueue[bytes], answers: SimpleQueue[bytes]
) -> None:
    assert process.stdin and process.stdout
    with contextlib.suppress(OSError), process.stdout, process.stdin:
        while question := questions.get():
            with contextlib.suppress(OSError):  # What it wrote before it left is still of use.
                process.stdin.write(question)
                process.stdin.flush()
            answers.put(process.stdout.readline(ANSWER_BYTES + 1))


def _kill(
    process: Popen[bytes],
    kill_group: Callable[[], object],
    questions: SimpleQueue[bytes],
    owner: int,
) -> None:
    if os.getpid() != owner:  # A forked process must not stop its parent's bot.
        return
    if process.poll() is None:
        _kill_descendants(process.pid)
        process.kill()
    kill_group()
    process.wait()
    questions.put(b"")


def _kill_descendants(pid: int) -> None:
    """Those that left the group, or that never had one."""
    import psutil  # Late, because most commands never stop a bot.

    with contextlib.suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                descendant.kill()
