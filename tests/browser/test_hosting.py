import re

from playwright.sync_api import expect

from devtools.chromium import LAN_HOST
from holdem_blackjack.bots import make_bot
from holdem_blackjack.rooms import clock
from holdem_blackjack.server.http.lan import Lan
from holdem_blackjack.server.http.routing import qr_svg
from holdem_blackjack.server.room.house_bots import HouseBots
from tests.browser.tables import UNHURRIED, heads_up, play_until
from tests.browser.visitor import DESKTOP
from tests.server.adapters import VIRTUALBOX, WIFI, plug_in
from tests.server.live import Program

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
});"""


def host_a_game(visitor, **fields):
    """Returns the invitation's link."""
    visitor.open().press("Host a game")
    for label, value in {"Your name": "North", **fields}.items():
        visitor.dialog.get_by_label(label, exact=True).fill(value)
    visitor.press("Create game")
    return visitor.dialog.get_by_label("Link", exact=True).input_value()


def manage(host, name):
    host.press("Host controls")
    host.dialog.get_by_role("button", name=re.compile(f"^{name} ")).click()


def test_friends_play_over_plain_http_with_no_clipboard_or_storage(serve, visit):
    url = f"http://{LAN_HOST}:{serve('Ks Qs', 'Kd 9d').port}"
    north = visit(url, script=BLOCK_STORAGE)
    link = host_a_game(north, **{"Big blind": "100"})
    assert north.page.evaluate("!isSecureContext && !navigator.clipboard")
    assert link.startswith(url)
    north.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    north.press("Copy link")
    expect(north.dialog).to_contain_text("Link copied.")
    north.press("Close", "Menu")
    north.dialog.get_by_role("switch", name="Sound").click()
    expect(north.dialog.get_by_role("switch", name="Sound")).not_to_be_checked()
    north.press("Close")

    east = visit(link).open("")
    expect(east.page.locator(".facts")).to_contain_text("Ante 25, blinds 50/100")
    east.page.get_by_label("Your name").fill("East")
    east.page.keyboard.press("Enter")
    expect(north.seat(1)).to_contain_text("East")
    north.press("Start game")
    north.act("Call 50")
    east.act("Check")
    expect(east.hand).to_have_count(2)


def test_a_bad_setting_is_explained_and_a_loopback_link_says_what_to_do(serve, visit):
    north = visit(serve().url).open()
    north.press("Host a game")
    north.dialog.get_by_label("Your name").fill("North")
    north.dialog.get_by_label("Small blind", exact=True).fill("50")
    north.press("Create game")
    expect(north.dialog.get_by_role("alert")).to_contain_text("50")
    north.forgive("status of 4")
    north.dialog.get_by_label("Small blind", exact=True).fill("10")
    north.press("Create game")
    expect(north.dialog).to_contain_text(re.compile("only on this computer.*hbj serve --lan"))


def test_the_link_and_its_code_follow_the_address_that_the_host_picks(serve, visit, monkeypatch):
    plug_in(monkeypatch, VIRTUALBOX, WIFI)
    north = visit(serve(lan=Lan(8021)).url)
    link = host_a_game(north)
    assert link.startswith("http://10.0.0.7:8021/r/")
    other = link.replace("10.0.0.7", "192.168.56.1")
    with north.page.expect_response(re.compile(r"qr\.svg.*192")) as image:
        north.dialog.get_by_label("another address").select_option("192.168.56.1")
    expect(north.dialog.get_by_label("Link", exact=True)).to_have_value(other)
    assert image.value.body() == qr_svg(other)


def test_the_buy_in_range_makes_room_for_the_buy_in_unless_the_host_set_it(serve, visit):
    north = visit(serve().url).open()
    north.press("Host a game")
    north.dialog.get_by_text("More options").click()
    buy_in, least, most = (
        north.dialog.get_by_label(label, exact=True)
        for label in ("Buy-in", "Least buy-in", "Most buy-in")
    )
    for typed, bounds in [("100", ("100", "4,000")), ("10000", ("400", "10,000"))]:
        buy_in.fill(typed)
        assert (least.input_value(), most.input_value()) == bounds
    most.fill("12000")
    buy_in.fill("20000")
    expect(most).to_have_value("12,000")


def test_the_host_runs_the_game_from_a_phone(serve, visit):
    server = serve("Ks Qs", "Kd 9d")
    north = visit(server.url)
    room = host_a_game(north).rsplit("/", 1)[1]
    east = Program(server, "East").enter(room).do("sit")
    north.press("Close")
    north.action("Add bot").click()
    north.dialog.get_by_role("button", name="Caller").click()
    bot = east.wait_for(lambda view: view["seats"][2])["seats"][2]
    assert bot["bot"] == "caller"
    manage(north, bot["name"])
    north.press("Remove")
    east.wait_for(lambda view: not view["seats"][2])

    north.dialog.get_by_role("switch", name="Lock the room").click()
    east.wait_for(lambda view: view["room"]["locked"])
    north.press("Close")
    stranger = visit(server.url).open(f"/r/{room}")
    expect(stranger.page.get_by_role("main")).to_contain_text("locked")

    manage(north, "East")
    north.dialog.get_by_role("switch", name="Mute in chat").click()
    north.press("Correct the stack")
    north.dialog.get_by_label("Chips").fill("5000")
    north.press("Take off")
    expect(north.dialog.get_by_role("alert")).not_to_be_empty()
    north.dialog.get_by_label("Chips").fill("500")
    north.press("Take off")
    assert east.wait_for(lambda view: view["seats"][1]["stack"] == 1500)["you"]["muted"]
    expect(north.dialog).to_have_accessible_name("East")

    north.press("Close", "Start game", "Host controls", "Settings")
    north.dialog.get_by_label("Big blind", exact=True).fill("40")
    north.press("Save")
    waiting = east.wait_for(lambda view: view["room"]["next_settings"])["room"]
    assert (waiting["settings"]["big_blind"], waiting["next_settings"]["small_blind"]) == (20, 20)
    expect(north.dialog).to_contain_text("a change is waiting")
    north.press("Pause")
    expect(north.page.locator(".middle")).to_contain_text("Paused")
    north.press("Host controls", "End the game", "After this hand")
    east.wait_for(lambda view: view["room"]["ending"])
    north.press("Host controls", "Play on after this hand")
    east.wait_for(lambda view: not view["room"]["ending"])
    north.press("Host controls", "End the game", "End now")
    expect(north.prompt).to_contain_text("The game is over")
    with north.page.expect_download() as download:
        north.page.get_by_role("link", name="Download CSV").click()
    assert "East" in download.value.path().read_text()


def test_the_host_helps_removes_readmits_and_hands_over(serve, visit):
    server = serve()
    north = visit(server.url)
    room = host_a_game(north).rsplit("/", 1)[1]
    visit(server.url).join(room, "East").page.close()
    north.press("Close")
    manage(north, "East")
    north.press("Link back to the seat")
    east = visit(north.dialog.get_by_label("Link", exact=True).input_value()).open("")
    east.press("Continue")
    expect(east.page.locator(".seat.mine")).to_contain_text("East")

    north.press("Close", "Remove", "Remove")
    expect(east.page.get_by_role("heading")).to_have_text("You were removed")
    north.dialog.get_by_role("button", name="East Removed").click()
    north.press("Let back in")
    expect(north.dialog).not_to_contain_text("Removed")
    east.press("Try again")
    north.dialog.get_by_role("button", name=re.compile("^East ")).click()
    north.press("Make host", "Hand over")
    expect(east.button("Host controls")).to_be_visible()
    expect(north.button("Host controls")).to_be_hidden()


def test_the_clock_counts_down_when_a_paused_game_is_ending(serve, visit):
    server = serve()
    north = visit(server.url)
    east = heads_up(server, north, clock=600).do("pause")
    expect(north.page.locator(".middle")).to_contain_text("Paused")
    east.do("end")
    expect(north.seat(0).get_by_role("timer")).to_have_text(re.compile(r"^5\d[0-8]s"))
    expect(north.page.locator(".middle")).not_to_contain_text("Paused")


def test_names_and_chat_stay_text(serve, visit):
    markup = "<img src=x>"
    server = serve("Ks Qs", "Kd 9d")
    host = Program(server, markup)
    room = host.host(name=markup, sit=True, **UNHURRIED)
    east = visit(server.url, size=DESKTOP).join(room, "<b>East</b>")
    host.do("chat", text=markup).do("start").act("cbr 40").do("pause")
    east.act("Fold")

    for selector in ("h1", ".chat-line", '[data-seat="0"] .name', ".prompt .verdict"):
        expect(east.page.locator(selector)).to_contain_text(markup)
    for tab in ("Hands", "Ledger"):
        east.page.get_by_role("tab", name=tab).click()
        expect(east.page.get_by_role("tabpanel", name=tab)).to_contain_text(markup)
    assert east.page.locator("img[src=x]").count() == 0


def test_the_page_works_under_a_sub_path(serve, visit):
    server = serve()
    guest = visit(f"{server.url}/games/cards")
    asked = []

    def strip_prefix(route):
        asked.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/games/cards", "")))

    guest.context.route("**/*", strip_prefix)
    guest.page.route_web_socket("**/*", lambda socket: asked.append(socket.url))
    room = Program(server, "North").host()
    guest.open(f"/r/{room}").page.get_by_label("Your name").fill("East")
    guest.press("Take a seat")
    expect(guest.page.get_by_role("link", name="Home")).to_have_attribute("href", f"{guest.url}/")
    guest.page.wait_for_function("() => document.querySelector('.header img').naturalWidth > 0")
    assert any(url.endswith("/socket") for url in asked)
    assert [url for url in asked if "/games/cards/" not in url] == []
    guest.context.unroute_all(behavior="ignoreErrors")


def test_hands_download_as_the_viewer_saw_them(serve, visit):
    server = serve("Ks Qs", "Kd 9d")
    north = visit(server.url)
    heads_up(server, north)
    north.act("Fold")
    north.press("Menu", "Hand log")
    with north.page.expect_download() as download:
        north.page.get_by_role("link", name="Download hands").click()
    record = download.value.path().read_text()
    assert download.value.suggested_filename.endswith(".hbj")
    assert "Ks" in record and "Kd" not in record


def test_standing_in_for_an_absent_host_is_offered_once_it_would_work(serve, visit, monkeypatch):
    server = serve()
    host = Program(server, "North")
    east = visit(server.url).join(host.host(), "East")
    host.do("sit").disconnect()
    expect(east.page.locator(".badge.away")).to_be_visible()
    expect(east.button("Stand in as host")).to_be_hidden()
    monkeypatch.setattr(clock, "HOST_ABSENCE_SECONDS", 1)
    host.enter(host.room).disconnect()
    east.press("Stand in as host")
    expect(east.button("Host controls")).to_be_visible()


def test_the_log_opens_at_the_latest_hand_and_goes_back_to_the_first(serve, visit):
    server = serve()
    north, east = Program(server, "North"), Program(server, "East")
    east.enter(north.host(sit=True, pace="instant", clock=None)).do("sit")
    north.do("start")
    play_until(
        [north, east], lambda view: view["hand"] and view["hand"]["number"] == 12, lambda _: "f"
    )
    south = visit(server.url).join(north.room, "South", how="Just watch")
    south.press("Menu", "Hand log")
    expect(south.page.get_by_role("heading", name="Hand 12")).to_be_in_viewport()
    south.press("Earlier hands")
    expect(south.page.locator(".log h2")).to_have_text([f"Hand {n}" for n in range(1, 13)])
    expect(south.button("Earlier hands")).to_be_hidden()


def test_the_operators_bot_is_offered_and_a_remote_one_is_labelled(serve, visit):
    server = serve(bots=HouseBots({"mine": lambda _: make_bot("caller")}))
    north = visit(server.url, size=DESKTOP)
    room = host_a_game(north).rpartition("/")[2]
    Program(server, "Counter").enter(room, "?bot=1").do("sit", seat=3)
    north.press("Close", "Host controls", "Add a bot")
    north.dialog.last.get_by_role("button", name=re.compile("^Mine ")).click()
    expect(north.page.locator(".seat .badge", has_text="bot")).to_have_count(2)
    north.dialog.get_by_role("button", name=re.compile("^Counter .*bot")).click()
    expect(north.page.get_by_role("switch", name="Mute in chat")).to_be_visible()
