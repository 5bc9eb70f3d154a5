"""Loading the page: from the cache, after a failure, and again after an upgrade."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from holdem_blackjack.server.http.client_files import WEB, load_client_files
from tests.browser.tables import heads_up
from tests.server.live import LiveServer, Program

TRANSFERRED = """[...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].filter(e => e.transferSize).map(e => e.name)"""
# A page looks for a new release whenever it comes into sight.
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
# Longer than the page waits after a key or a tap.
IDLE_MS = 2200


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    folder = shutil.copytree(WEB, tmp_path_factory.mktemp("release") / "web")
    with (folder / "built" / "main.js").open("a") as script:
        script.write("window.isNext = true;")
    return load_client_files(folder)


def count_loads(visitor):
    loads = []
    visitor.page.on("domcontentloaded", loads.append)
    return loads


def test_a_first_visit_takes_few_requests_and_a_second_fetches_no_file_again(serve, visit):
    server = serve()
    host, friend = Program(server, "Host"), visit(server.url)
    friend.open(f"/r/{host.host()}")
    expect(friend.button("Take a seat")).to_be_visible()
    first = friend.page.evaluate(TRANSFERRED)
    assert len(first) < 10
    assert sum(url.endswith((".js", ".css")) for url in first) == 2
    friend.page.goto(host.http.post("/clubs", json={"name": "Fridays"}).json()["url"])
    expect(friend.button("Join the club")).to_be_visible()
    assert not [url for url in friend.page.evaluate(TRANSFERRED) if "/static/" in url]


@pytest.mark.parametrize("lost", ["js", "css"])
def test_a_failed_load_says_so_and_trying_again_keeps_the_whole_link(serve, visit, lost):
    server = serve()
    link = Program(server, "North").http.post("/me/links").json()["url"]
    phone = visit(server.url)
    phone.page.route(f"**/static/*.{lost}", lambda route: route.abort())
    phone.page.goto(link)
    for _ in range(2):
        expect(phone.page.get_by_role("heading")).to_have_text("The page did not load")
        with phone.page.expect_event("load"):
            phone.press("Try again")
    assert phone.page.url == link
    phone.page.unroute_all()
    phone.press("Try again")
    expect(phone.page.get_by_role("heading")).to_have_text("Continue on this device?")
    expect(phone.page.locator(".fallback")).to_have_count(0)
    phone.forgive("ERR_FAILED")


def test_too_old_a_browser_is_told_which_will_do(serve, visit):
    def without_has(route):
        css = (WEB / "built" / "main.css").read_text("utf-8")
        route.fulfill(body=css.replace(":has(", ":unheard-of("), content_type="text/css")

    phone = visit(serve().url)
    phone.page.route("**/static/*.css", without_has)
    phone.open()
    expect(phone.page.get_by_role("heading")).to_have_text("This browser is too old")
    expect(phone.page.get_by_role("main")).to_contain_text("needs Safari 1")
    expect(phone.button("Try again")).to_be_visible()
    assert phone.accessibility_faults() == []


def test_a_new_release_waits_for_the_end_of_the_hand_and_of_a_chat_line(
    tmp_path, visit, next_release
):
    with ExitStack() as servers:
        old = servers.enter_context(LiveServer(tmp_path))
        north = visit(old.url, size=(1280, 800))
        east, page = heads_up(old, north), north.page
        expect(north.action("Fold")).to_be_visible()
        east.do("pause")
        loads = count_loads(north)
        servers.close()
        with page.expect_response("**/release"):
            servers.enter_context(LiveServer(tmp_path, port=old.port, client_files=next_release))
        page.wait_for_timeout(IDLE_MS)
        assert loads == []

        page.get_by_role("tab", name="Chat").click()
        message = page.get_by_label("Message", exact=True)
        message.fill("Nice ha")
        north.act("Fold")
        page.wait_for_timeout(IDLE_MS)
        assert loads == []

        message.press("Enter")
        page.wait_for_function("() => window.isNext")
        expect(page.locator(".seat.mine")).to_be_visible()
        expect(page.locator(".chat-line")).to_contain_text("Nice ha")
        assert len(loads) == 1
        page.close()
    north.forgive("WebSocket|ERR_CONNECTION|status of 503")


def test_nodes_of_two_releases_cannot_keep_a_page_reloading(serve, visit, next_release):
    server = serve()
    phone = visit(server.url).open()
    page, loads = phone.page, count_loads(phone)
    old, new = server.services.deps.client_files.release, next_release.release
    answers = []
    page.route("**/release", lambda route: route.fulfill(body=answers.pop(0) if answers else new))

    def come_back_and_stay():
        expect(phone.button("Play now")).to_be_visible()
        with page.expect_response("**/release"):
            page.evaluate(COME_BACK)
        page.wait_for_timeout(400)

    for mixed in [new, old], [new, new, new, old], ["<html>Sign in to the Wi-Fi"]:
        answers += mixed
        come_back_and_stay()
    assert loads == []

    # The worst luck: each question reaches a new node, and each reload an old one.
    for _ in range(3):
        expect(phone.button("Play now")).to_be_visible()
        with page.expect_event("load"):
            page.evaluate(COME_BACK)
    come_back_and_stay()
    assert len(loads) == 3


def test_the_coach_takes_a_new_release_at_the_next_screen(serve, visit, next_release):
    phone = visit(serve().url).open("/coach/learn")
    page, loads = phone.page, count_loads(phone)
    page.route("**/release", lambda route: route.fulfill(body=next_release.release))
    with page.expect_response("**/release"):
        page.evaluate(COME_BACK)
    page.wait_for_timeout(1000)
    assert loads == []
    with page.expect_event("load"):
        page.get_by_role("link", name="Progress").click()
    assert page.url.endswith("/coach/progress")
