from playwright.sync_api import expect

from tests.browser.tables import heads_up
from tests.server.live import LiveServer, Program, rigged

PILES = ("Ks Qs", "Kd 9d")
KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };"""


def test_a_reload_and_a_second_tab_have_the_same_seat_and_cards(serve, visit):
    server = serve(*PILES)
    north = visit(server.url)
    east = heads_up(server, north)
    north.act("Call 10")
    east.act("cc")
    north.page.reload()
    expect(north.action("Check")).to_be_enabled()
    assert north.cards() == ["Ks", "Qs"]

    first_tab, north.page = north.page, north.context.new_page()
    north.page.goto(first_tab.url)
    north.act("Bet 40")
    expect(first_tab.locator(".mine .tag.bet")).to_have_text("Bet 40")


def test_a_socket_that_died_in_silence_is_replaced_on_waking(serve, visit):
    server = serve(*PILES)
    north = visit(server.url, script=KEEP_SOCKETS)
    north.page.clock.install(time=0)
    east = heads_up(server, north)
    north.act("Call 10")
    north.page.clock.pause_at(3600)
    north.page.evaluate("sockets.at(-1).send = sockets.at(-1).onmessage = () => {}")
    east.act("cc")

    north.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    north.page.clock.run_for(2000)
    expect(north.hand).to_have_count(2)
    north.page.clock.resume()
    north.act("Check")
    assert east.wait_for(lambda view: view["decision"])["seats"][0]["connected"]


def test_buttons_are_dead_while_the_server_is_away_and_the_hand_goes_on_after(tmp_path, visit):
    with LiveServer(tmp_path, rigged(*PILES)) as server:
        north = visit(server.url)
        heads_up(server, north)
        expect(north.action("Call 10")).to_be_enabled()
    expect(north.page.get_by_text("Reconnecting…")).to_be_visible()
    expect(north.page.locator(".action.unavailable")).to_have_count(3)
    assert north.accessibility_faults() == []

    with LiveServer(tmp_path, rigged(*PILES), port=server.port):
        north.act("Call 10")
        assert north.cards() == ["Ks"]
        expect(north.page.get_by_text("Reconnecting…")).to_be_hidden()
        north.page.close()
    north.forgive("ERR_CONNECTION_(REFUSED|RESET)")


def test_a_link_moves_the_seat_to_another_device_once(serve, visit):
    server = serve(*PILES)
    laptop = visit(server.url)
    heads_up(server, laptop)
    laptop.press("Menu", "Continue on another device")
    link = laptop.dialog.get_by_label("Link", exact=True).input_value()

    phone = visit(server.url).join(Program(server, "South").host(), "West")
    phone.page.goto(link)
    expect(phone.button("Continue")).to_be_visible()
    assert "claim" not in phone.page.url
    assert phone.accessibility_faults() == []
    phone.press("Continue")
    expect(phone.dialog).to_have_accessible_name("Switch player?")
    phone.forgive("status of 409")
    phone.press("Switch")
    phone.act("Call 10")
    assert phone.cards() == ["Ks"]

    latecomer = visit(link).open("")
    latecomer.press("Continue")
    expect(latecomer.page.get_by_role("alert")).not_to_be_empty()
    latecomer.forgive("status of 4")
