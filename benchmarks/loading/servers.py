"""`hbj serve` as processes, and what they consume."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psutil


class Server:
    def __init__(self, db: str) -> None:
        self._db, self.port = db, 0

    def command(self) -> list[str]:
        options = ["--no-browser", "--port", str(self.port), "--db", self._db]
        return [sys.executable, "-m", "holdem_blackjack", "serve", *options]

    def start(self) -> None:
        """Returns once it is listening: on any free port at first, and on the same one again."""
        self._process = subprocess.Popen(self.command(), stdout=subprocess.PIPE, text=True)
        for line in self._process.stdout or ():
            if address := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
                return
        raise SystemExit("hbj serve did not start")

    def stop(self) -> None:
        self._process.terminate()
        try:
            self._process.communicate(timeout=30)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.communicate()

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()

    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too."""
        times = psutil.Process(self._process.pid).cpu_times()
        return times.user + times.system + times.children_user + times.children_system

    def rss_mb(self) -> float:
        return psutil.Process(self._process.pid).memory_info().rss / 1e6


@contextmanager
def serving(db: str | None, nodes: int = 1) -> Iterator[list[Server]]:
    """Without `db`, on a temporary SQLite file."""
    with ExitStack() as stack:
        db = db or f"{stack.enter_context(tempfile.TemporaryDirectory())}/rooms.db"
        servers = [Server(db) for _ in range(nodes)]
        for server in servers:
            stack.callback(server.stop)
            server.start()
        yield servers
