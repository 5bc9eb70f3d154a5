import os
import sys
import threading
from types import SimpleNamespace

import platformdirs
import pytest

from holdem_blackjack.cli import main
from holdem_blackjack.cli.serve import launch
from holdem_blackjack.server.ops.serving import RoomServer
from tests.helpers import with_arena_key
from tests.server.live import TIMEOUT
from tests.server.operating import eventually

COMPILED = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("holdem-blackjack")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    # The cache stays where it was, or each test would compile `expert` again.
    monkeypatch.setenv("NUMBA_CACHE_DIR", COMPILED)
    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def arena_key(data_folder):
    with_arena_key(data_folder)


@pytest.fixture
def serve(monkeypatch, capsys):
    """Run `hbj serve` in this process, until `visit(server)` has returned. Gives all it printed."""
    monkeypatch.setattr(launch, "start_logging", lambda *_: SimpleNamespace())
    monkeypatch.setattr(launch, "_exit_after_timeout", lambda _: None)
    real_run = RoomServer.run

    def run_command(*flags, visit=lambda server: None, **variables):
        def run(self, sockets):
            url = f"http://127.0.0.1:{sockets[0].getsockname()[1]}"
            thread = threading.Thread(target=real_run, args=[self, sockets])
            thread.start()
            try:
                eventually(lambda: self.started)
                visit(SimpleNamespace(url=url, programs=[]))
            finally:
                self.should_exit = True
                thread.join(TIMEOUT)

        monkeypatch.setattr(RoomServer, "run", run)
        monkeypatch.setattr(sys, "argv", ["hbj", "serve", "--no-browser", *flags])
        for name, value in ({"PORT": "0"} | variables).items():
            monkeypatch.setenv(f"HBJ_{name}", value)
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, "".join(capsys.readouterr())

    return run_command
