"""What an iPhone needs, as far as Chromium can show it: on plain http, locked, and installed."""

from playwright.sync_api import expect

from devtools.chromium import LAN_HOST
from tests.browser.tables import heads_up
from tests.server.live import Program

PILES = ("Ks Qs", "Kd 9d")
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# What WebKit asks of a video before it keeps the screen on.
KEEPS_AWAKE = """() => {
    const video = document.querySelector("video");
    return !(video.paused || video.muted || video.loop) && video.volume > 0;
}"""
IN_SAFARI, INSTALLED = "navigator.standalone = false", "navigator.standalone = true"


def run_out_of_time(server, other):
    server.run_for(100)
    other.do("pause").do("start")  # Sets the turn's timer again.
    other.wait_for(lambda view: view["seats"][0]["sitting_out"])


def test_on_plain_http_a_video_keeps_the_screen_on_while_you_play(serve, visit):
    server = serve(*PILES)
    north = visit(server.url.replace("127.0.0.1", LAN_HOST))
    heads_up(server, north)
    north.page.wait_for_function(KEEPS_AWAKE)
    expect(north.page.locator(".room.your-turn")).to_be_visible()
    assert north.accessibility_faults() == []
    north.press("Menu")
    switch = north.page.get_by_role("switch", name="Keep the screen on")
    for is_on in (False, True):
        switch.click()
        assert north.page.evaluate(KEEPS_AWAKE) == is_on
    north.press("Close", "Sit out")
    north.page.wait_for_function(f"() => !({KEEPS_AWAKE})()")


def test_a_turn_missed_with_the_phone_locked_needs_no_tap_but_one_missed_in_sight_does(
    serve, visit
):
    server = serve(*PILES)
    north = visit(server.url)
    east = heads_up(server, north, clock=30, pace="instant")
    north.page.evaluate(SET_HIDDEN, True)
    run_out_of_time(server, east)
    expect(north.action("I’m back")).to_be_visible()
    north.page.evaluate(SET_HIDDEN, False)
    expect(north.page.get_by_text("You missed a turn, and are back in.")).to_be_visible()
    east.act("cc")
    expect(north.action("Check")).to_be_visible()

    north.page.evaluate("{ const later = performance.now() + 9000; performance.now = () => later }")
    run_out_of_time(server, east)
    east.act("f")
    expect(north.action("I’m back")).to_be_visible()
    north.page.reload()
    expect(north.action("I’m back")).to_be_enabled()
    east.catch_up()
    assert east.view["seats"][0]["sitting_out"]

    # A phone may have discarded the tab.
    north.page = north.context.new_page()
    north.open(f"/r/{east.room}")
    east.wait_for(lambda view: not view["seats"][0]["sitting_out"])


def test_an_installed_copy_is_given_the_player_and_follows_an_invitation(serve, visit):
    server = serve()
    north = Program(server, "North")
    north.host(name="Friday")
    safari = visit(server.url, script=IN_SAFARI).become(north).open()
    expect(safari.button("Playing as North")).to_be_visible()

    # Since iOS 17.2, it starts with Safari's cookies.
    recent = visit(server.url, script=INSTALLED)
    recent.context.add_cookies(safari.context.cookies())
    expect(recent.open().button("Playing as North")).to_be_visible()
    expect(recent.button("Bring my games")).to_be_hidden()

    safari.press("Add to Home Screen")
    link = safari.dialog.get_by_label("Link", exact=True).input_value()
    assert safari.accessibility_faults() == []
    older = visit(server.url, script=INSTALLED).open()
    older.press("Bring my games")
    older.dialog.get_by_label("Link").fill("North")
    older.press("Open")
    expect(older.dialog.get_by_role("alert")).to_contain_text("not a link")
    assert older.accessibility_faults() == []
    older.dialog.get_by_label("Link").fill(link)
    older.press("Open")
    older.button("Continue").click()
    expect(older.page.locator("a.game")).to_contain_text("Friday")
    assert "claim" not in older.page.url

    older.press("Open a link")
    older.dialog.get_by_label("Link").fill(f"Come! {server.url}/r/{Program(server, 'East').host()}")
    older.press("Open")
    expect(older.page.get_by_label("Your name")).to_have_value("North")
