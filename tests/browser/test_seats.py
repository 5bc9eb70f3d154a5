"""Getting back to a seat on another device."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import UNHURRIED
from tests.browser.tournaments import sign_in_as
from tests.browser.visitor import SMALL_PHONE
from tests.server.live import Program

PILES = ("Ks Qs", "Kd 9d")


def game_with_ann_away(server, visit):
    host = Program(server, "Host")
    room = host.host(sit=True, **UNHURRIED)
    ann = visit(server.url, size=SMALL_PHONE).join(room, "Ann")
    host.do("start").wait_for(lambda view: view["decision"])
    ann.page.goto("about:blank")
    host.wait_for(lambda view: not view["seats"][1]["connected"])
    return host, ann


@pytest.mark.parametrize("locked", [False, True])
def test_a_friend_asks_for_their_seat_and_the_first_device_takes_it_back(serve, visit, locked):
    server = serve(*PILES)
    host, ann = game_with_ann_away(server, visit)
    hosts_phone = sign_in_as(host.do("lock", locked=locked), visit, size=SMALL_PHONE)

    phone = visit(server.url, size=SMALL_PHONE).open(f"/r/{host.room}")
    phone.page.get_by_label("Your name").fill("ann")
    phone.press(*[] if locked else ["Take a seat"])
    phone.button("Ask the host for my seat").click()
    code = phone.page.locator(".seat-code").inner_text()
    expect(hosts_phone.page.locator(".room-notice")).to_contain_text(f"the code {code}")
    assert hosts_phone.accessibility_faults() == phone.accessibility_faults() == []
    hosts_phone.press("Give the seat")
    expect(phone.prompt).to_contain_text("You play from the next hand.")
    assert "Kd" not in phone.page.content()

    ann.open(f"/r/{host.room}")
    expect(ann.page.locator(".room-notice")).to_contain_text("gave your seat, as Ann, to another")
    ann.press("Take it back")
    expect(ann.hand).to_have_attribute("data-card", "Kd")
    expect(phone.page.locator(".seat.mine")).to_have_count(0)
    phone.page.close()
    phone.forgive("WebSocket connection")


def test_another_person_of_the_same_name_sits_down_and_a_locked_room_stays_shut(serve, visit):
    server = serve(*PILES)
    host, _ = game_with_ann_away(server, visit)
    other = visit(server.url).open(f"/r/{host.room}")
    other.page.get_by_label("Your name").fill("Ann")
    other.press("Take a seat")
    other.button("No, I’m new").click()
    expect(other.page.locator(".seat.mine")).to_be_visible()
    host.wait_for(lambda view: "Ann 2" in [seat and seat["name"] for seat in view["seats"]])

    stranger = visit(server.url).open(f"/r/{host.do('lock').room}")
    stranger.page.get_by_label("Your name").fill("Zed")
    stranger.press("Ask the host for my seat")
    expect(stranger.page.get_by_role("alert")).to_contain_text("Nobody of that name is away")
    stranger.page.get_by_label("Your name").fill("host")
    stranger.press("Ask the host for my seat")
    expect(stranger.page.get_by_role("alert")).to_contain_text("host’s seat cannot be asked for")
