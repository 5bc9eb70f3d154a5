import os

import platformdirs
import pytest

COMPILED = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("holdem-blackjack")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    # The cache stays where it was, or each test would compile `expert` again.
    monkeypatch.setenv("NUMBA_CACHE_DIR", COMPILED)
    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))
    return tmp_path / "data"
