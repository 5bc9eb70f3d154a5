from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from devtools.chromium import launch
from holdem_blackjack.bots.expert.warmup import readiness
from holdem_blackjack.rooms import clock
from tests.browser.visitor import Visitor
from tests.server.live import LiveServer, rigged

expect.set_options(timeout=15_000)


_running = ExitStack()


@cache
def _chromium():
    _running.callback(_chromium.cache_clear)
    return launch(_running.enter_context(sync_playwright()))


@pytest.fixture
def browser():
    return _chromium()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """One browser serves a run of these tests, across files.

    Playwright runs an event loop in this thread, which must be gone before other tests want theirs.
    """
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != Path(__file__).parent:
            _running.close()


@pytest.fixture
def expert():
    """A fresh checkout compiles the solver first, which takes longer than a page is waited for."""
    assert readiness().result()


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts a server that deals these piles, one to each player. Its bots hardly pause."""
    monkeypatch.setattr(clock, "bot_pause", lambda *_: 0.05)
    with ExitStack() as servers:
        yield lambda *piles, **options: servers.enter_context(
            LiveServer(tmp_path, rigged(*piles) if piles else None, **options)
        )


@pytest.fixture
def visit(browser, serve):
    """Opens a fresh browser profile. Any error in its console fails the test."""
    visitors = []

    def open_browser(url, **options):
        visitors.append(Visitor(browser, url, **options))
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
