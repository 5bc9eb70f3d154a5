import pytest

from holdem_blackjack.bots.expert.warmup import readiness
from tests.server.live import LiveServer, Program, rigged


@pytest.fixture
def expert():
    """Loading it can take longer than a request is waited for."""
    assert readiness().result()


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path, rigged("As 5s 2c", "Kd 9d")) as server:
        yield server


@pytest.fixture
def table(server):
    """North, the host, and South, with the first hand dealt and North to act."""
    north, south = Program(server, "North"), Program(server, "South")
    south.enter(north.host(seats=3, sit=True, pace="instant")).do("sit")
    north.do("start").wait_for(lambda view: view["decision"])
    south.catch_up()
    return north, south
