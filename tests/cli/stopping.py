"""`hbj` as a shell's job, which can be stopped and continued."""

import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from tests.bots.samples import FOLDER, eventually
from tests.helpers import HBJ

FILE = FOLDER / "waiting.py"
THINKS = f"{FILE}:Thinks"


def waits_at(moment):
    return "cmd:" + shlex.join([sys.executable, "-S", str(FILE), moment])


class Job:
    def __init__(self, folder, *args, stdin="", command=HBJ):
        self.signs = folder
        (folder / "input").write_text(stdin)
        with (folder / "input").open() as typed, (folder / "output").open("w") as printed:
            self.process = subprocess.Popen(
                [*command, *map(str, args)],
                stdin=typed,
                stdout=printed,
                stderr=printed,
                env=os.environ | {"SIGNS": str(folder), "PYTHONUNBUFFERED": "1"},
                process_group=0,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @property
    def output(self):
        return (self.signs / "output").read_text()

    def finish(self):
        assert self.process.wait(120) == 0, self.output
        return self.output

    def let_the_bot_answer(self):
        (self.signs / "go").touch()

    @contextmanager
    def stopped(self, how=signal.SIGTSTP, bot=None):
        """Ctrl-Z leaves a bot running. Give its pid to stop it too, as a sleeping computer does."""
        groups = [self.process.pid, *([os.getpgid(bot)] if bot else [])]
        for group in groups:
            os.killpg(group, how)
        try:
            yield
        finally:
            for group in groups:
                os.killpg(group, signal.SIGCONT)

    def thinking_bot(self):
        """Waits for it, and gives its pid."""
        sign = self.signs / "thinking"
        return int(eventually(lambda: sign.exists() and sign.read_text()))

    def stop_while_the_bot_thinks(self, seconds, asleep=False):
        bot = self.thinking_bot()
        with self.stopped(signal.SIGSTOP, bot) if asleep else self.stopped():
            time.sleep(seconds)
        time.sleep(0.1)  # The answer comes too late to be found waiting.
        self.let_the_bot_answer()
