import os
import signal
import sysconfig

import pytest
from hypothesis import HealthCheck, settings

from devtools.postgres import Postgres
from tests.helpers import with_arena_key

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every command that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# No test may reach the developer's own database, or take their settings.
for name in [name for name in os.environ if name.startswith("HBJ_")]:
    del os.environ[name]

# `make test` may have installed Node beside this Python.
os.environ["PATH"] += os.pathsep + sysconfig.get_path("scripts")

# The tests train for only a few steps, so JAX would spend most of its time optimising them.
os.environ["JAX_DISABLE_MOST_OPTIMIZATIONS"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "postgres" in item.fixturenames:
            item.add_marker(pytest.mark.postgres)


@pytest.fixture(scope="session", autouse=True)
def same_arena_key(tmp_path_factory):
    """So that a seed deals the same cards on every computer, in the commands that tests run too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(with_arena_key(tmp_path_factory.mktemp("data"))))
        yield


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test that stops it must start it again."""
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    yield (url := postgres.new_database())
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def db_url(request, tmp_path):
    """What `--db` takes, for an empty database of each kind."""
    is_file = request.param == "sqlite"
    return str(tmp_path / "rooms.db") if is_file else request.getfixturevalue("postgres_url")
