"""One browser among several servers, tabs and devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import heads_up
from tests.browser.visitor import SMALL_PHONE
from tests.server.live import LiveServer, Program

PILES = ("Ks Qs", "Kd 9d")


def me(visitor):
    return visitor.page.evaluate("fetch('/api/v1/me').then(reply => reply.json())")


def link_to(program):
    return program.http.post("/me/links").json()["url"]


def test_a_browser_keeps_its_seat_on_each_of_two_servers(serve, visit, tmp_path):
    one = serve(*PILES)
    ann, room = Program(one, "Ann"), Program(one, "North").host()
    ann.enter(room).do("sit")
    browser = visit(one.url)
    browser.context.add_cookies([{"name": "hbj_token", "value": ann.token, "url": one.url}])
    with LiveServer(tmp_path / "other") as other:
        browser.url = other.url
        browser.join(other_room := Program(other, "North").host(), "Bob")
        for url, name in [(f"{one.url}/r/{room}", "Ann"), (browser.page.url, "Bob")] * 2:
            browser.page.goto(url)
            expect(browser.page.locator(".seat.mine")).to_contain_text(name)
        browser.page.goto("about:blank")
    with LiveServer(tmp_path / "other") as moved:
        browser.page.goto(f"{moved.url}/r/{other_room}")
        expect(browser.page.locator(".seat.mine")).to_contain_text("Bob")
        browser.page.close()


@pytest.mark.parametrize("is_simultaneous", [False, True])
def test_two_tabs_that_both_found_no_guest_end_as_one(serve, visit, is_simultaneous):
    server = serve(*PILES)
    browser, held = visit(server.url), []
    rooms = [Program(server, "North").host() for _ in range(2)]
    browser.context.route("**/guests", lambda route: held.append(route))
    tabs = [browser.page, browser.context.new_page()]
    for browser.page, room in zip(tabs, rooms, strict=True):
        browser.open(f"/r/{room}").page.get_by_label("Your name").fill("Ann")
        with browser.page.expect_request("**/guests"):
            browser.press("Take a seat")
    me(browser)  # Lets the last request reach `held`.
    # At the same moment neither request has a cookie, and each makes a guest.
    replies = [Program(server, "Ann").http.cookies.jar for _ in tabs]
    for tab, route, [cookie] in zip(tabs, held, replies, strict=True):
        if is_simultaneous:
            header = {"Set-Cookie": f"{cookie.name}={cookie.value}; Path=/"}
            route.fulfill(json={"name": "Ann"}, headers=header)
        else:
            route.continue_()
        expect(tab.locator(".seat.mine")).to_be_visible()
    assert {game["id"] for game in me(browser)["rooms"] if game["seated"]} == set(rooms)


def test_a_device_link_can_be_cancelled_and_then_merges(serve, visit):
    server = serve(*PILES)
    laptop = Program(server, "Ann")
    laptop.host()
    phone = visit(server.url, size=SMALL_PHONE).join(Program(server, "North").host(), "Annie")
    other_tab, phone.page = phone.page, phone.context.new_page()
    phone.page.goto(link_to(laptop))
    phone.press("Continue")
    expect(phone.dialog).to_contain_text("plays as Annie, with 1 game. The link is for Ann.")
    assert phone.accessibility_faults() == []
    phone.page.keyboard.press("Enter")
    phone.press("Cancel")
    assert me(phone)["name"] == "Annie"

    with other_tab.expect_websocket():
        phone.press("Continue", "Merge")
    expect(phone.page.get_by_role("link", name="North's game")).to_be_visible()
    expect(phone.page.get_by_role("link", name="Ann's game")).to_be_visible()
    assert me(phone) == laptop.http.get("/me").json()
    expect(other_tab.locator(".seat.mine")).to_contain_text("Annie")
    phone.forgive("status of 409")


def test_a_merge_that_is_refused_says_why_and_leaves_the_choice(serve, visit):
    server = serve(*PILES)
    phone = visit(server.url)
    east = heads_up(server, phone)
    phone.page.goto(link_to(east))
    phone.press("Continue", "Merge")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("nobody may have two seats")
    assert me(phone)["name"] == "North"
    phone.press("Switch")
    expect(phone.button("Play now")).to_be_visible()
    assert me(phone)["name"] == "East"
    phone.forgive("status of 409")


def test_someone_who_sat_down_again_takes_their_first_seat_by_the_hosts_link(serve, visit):
    server = serve(*PILES)
    host, lost = Program(server, "North"), Program(server, "Ann")
    lost.enter(room := host.host()).do("sit", seat=1)
    phone = visit(server.url, size=SMALL_PHONE).join(room, "Ann")
    expect(phone.page.locator(".seat.mine")).to_contain_text("Ann 2")
    lost.disconnect()
    host.catch_up()
    host.wait_for(lambda view: not view["seats"][1]["connected"])
    link = host.http.post(f"/rooms/{room}/links", json={"member": lost.member}).json()["url"]

    laptop = visit(server.url)
    laptop.context.add_cookies([{"name": "hbj_token", "value": host.token, "url": server.url}])
    laptop.page.goto(link)
    laptop.press("Continue", "Back to the game")
    expect(laptop.button("Start game")).to_be_visible()

    phone.page.goto(link)
    phone.press("Continue")
    expect(phone.dialog).to_contain_text("Ann 2, and give that seat up")
    expect(phone.button("Merge")).to_have_count(0)
    phone.press("Take the seat")
    expect(phone.page.locator(".seat.mine")).to_have_attribute("data-seat", "1")
    host.catch_up()
    assert [seat["name"] for seat in host.view["seats"] if seat] == ["Ann"]
    for visitor in (phone, laptop):
        visitor.forgive("status of 409")


def test_a_link_whose_reply_is_lost_works_at_the_next_tap(serve, visit):
    def lose_the_reply(route):
        ann.http.post("/claims", json=route.request.post_data_json).raise_for_status()
        route.abort()

    server = serve()
    ann, phone = Program(server, "Ann"), visit(server.url)
    phone.page.route("**/claims", lose_the_reply, times=1)
    phone.page.goto(link_to(ann))
    phone.press("Continue")
    expect(phone.page.get_by_role("alert")).to_contain_text("try again")
    phone.press("Continue")
    expect(phone.button("Play now")).to_be_visible()
    assert me(phone)["name"] == "Ann"
    phone.forgive("ERR_FAILED")
