"""The other tests here run in Chromium. This one runs in Firefox and in Safari's engine."""

import pytest

from tests.browser import engines
from tests.browser.tab import Tab
from tests.browser.tables import UNHURRIED
from tests.browser.visitor import PHONE
from tests.server.live import LiveServer, Program, rigged

PILES = ("Ks 5s 6c", "Kd 9d")
COUNT_ATTEMPTS = """(() => {
    const [ask, Socket] = [fetch, WebSocket];
    window.attempts = {checks: 0, sockets: 0};
    window.fetch = (url, how) => (attempts.checks += url.endsWith("/healthz"), ask(url, how));
    window.WebSocket = class extends Socket {
        constructor(url) { super(url); attempts.sockets++; }
    };
})()"""


@pytest.fixture(params=[engines.firefox, engines.webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        browser.resize(*PHONE)
        yield Tab(browser)


def test_a_hand_is_played_through_a_restart(tab, tmp_path):
    with LiveServer(tmp_path, rigged(*PILES)) as server:
        east = Program(server, "East")
        tab.open(server, f"/r/{east.host(**UNHURRIED)}")
        tab.fill("Your name", "North")
        tab.press("Take a seat")
        east.wait_for(lambda view: view["seats"][0])
        east.do("sit", seat=1).do("start")
        tab.act("Call")
        east.act("cc")
        tab.evaluate(COUNT_ATTEMPTS)

    tab.wait_for_text("Reconnecting…")
    tab.wait_until("attempts.checks >= 3")
    # Each failed handshake would make Firefox hold the next one back for longer.
    assert tab.evaluate("attempts.sockets") == 0

    with LiveServer(tmp_path, rigged(*PILES), port=server.port) as server:
        east.move_to(server)
        tab.act("Check")
        east.act("cc")
        tab.act("Hit")
        tab.act("Stand")
        east.act("stand")
        tab.act("Check")
        east.act("cc").do("pause")
        tab.wait_for_text("21 beats 19")
        cards = "[...document.querySelectorAll('.seat.mine .card')].map(card => card.dataset.card)"
        assert tab.evaluate(cards) == ["Ks", "5s", "6c"]
        assert [seat["stack"] for seat in east.view["seats"][:2]] == [2025, 1975]
    assert tab.errors == []
