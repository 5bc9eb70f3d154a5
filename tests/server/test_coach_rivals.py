"""The coach judges a hand against those who played it, and for the prizes that were at stake."""

import pytest

from holdem_blackjack.records import loads
from tests.server.live import Program


@pytest.fixture
def learner(server):
    return Program(server, "Learner")


def play_a_hand(program):
    """Call and stand until a hand is over. Returns the room's records."""
    while not (view := program.view)["hand"] or not view["hand"]["result"]:
        if view["decision"]:
            program.act("cc" if "call" in view["decision"]["legal"] else "stand")
        else:
            program.receive()
    return loads(program.http.get(f"/rooms/{program.room}/hands").content)


def test_a_rooms_record_names_its_shipped_bots(learner):
    learner.host(seats=3, sit=True, start=True, bots=["caller", "beginner"], pace="fast")
    record = play_a_hand(learner)[0]
    seated = {seat["name"]: seat["bot"] or "" for seat in learner.view["seats"]}
    assert record.extra["_bots"] == [seated[name] for name in record.players]
    assert sorted(seated.values()) == ["", "beginner", "caller"]
    assert "_prizes" not in record.extra
