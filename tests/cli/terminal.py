"""`hbj` on a real pseudo-terminal, read by a terminal emulator."""

import os
import termios
import time

import pexpect
import pyte

from tests.helpers import HBJ


class Terminal:
    def __init__(self, *args):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.Stream(self.screen)
        environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.child = pexpect.spawn(
            HBJ[0],
            [*HBJ[1:], *args],
            env=environment | {"TERM": "xterm-256color"},
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.output = ""

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def wait_for(self, *texts):
        deadline = time.monotonic() + 30
        while True:
            try:
                chunk = self.child.read_nonblocking(65536, timeout=0.05)
            except pexpect.TIMEOUT:
                if any(text in self.text for text in texts):
                    return
                assert time.monotonic() < deadline, self.text
            else:
                self.output += chunk
                self.stream.feed(chunk)

    def press(self, keys, *then):
        self.child.send(keys)
        self.wait_for(*then)

    def last_words(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        assert termios.tcgetattr(self.child.child_fd)[3] & termios.ICANON
        self.child.close()
        assert self.child.exitstatus == 0
        return self.child.before
