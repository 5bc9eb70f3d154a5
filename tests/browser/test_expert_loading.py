"""The seat of an `expert` that is still loading, or has failed to."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE
from tests.server.live import Program, hold_up_expert


@pytest.fixture
def loading(monkeypatch):
    return hold_up_expert(monkeypatch)


@pytest.fixture
def north(serve, visit, loading):
    """North has called, and it is the turn of `expert`, which checks."""
    server = serve("As 5s", "Kd 9d", think=lambda turn: turn.legal.on_timeout)
    host = Program(server, "North")
    room = host.host(seats=2, sit=True, bots=["expert"], start=True)
    north = visit(server.url, size=SMALL_PHONE).become(host).open(f"/r/{room}")
    north.act("Call 10")
    expect(north.seat(1).locator(".badge")).to_have_text("loading")
    return north


def test_the_wait_is_explained_until_it_is_over(north, loading):
    expect(north.prompt).to_contain_text("is getting ready")
    assert north.accessibility_faults() == []
    loading.set_result(True)
    expect(north.seat(1).locator(".badge")).to_have_text("bot")
    expect(north.prompt).to_contain_text("Your turn")


def test_a_failure_is_announced_and_stays_on_the_seat(north, loading):
    loading.set_result(False)
    notice = north.page.get_by_text("The expert bot failed to load")
    expect(notice).to_be_in_viewport(ratio=1)
    north.press("OK")
    north.act("Check")
    expect(notice).to_have_count(0)
    expect(north.seat(1).locator(".badge")).to_have_text("failed")
