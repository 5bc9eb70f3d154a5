"""What is typed on the page is read as meant, and is not lost."""

from playwright.sync_api import expect

from tests.browser.tables import heads_up
from tests.browser.tournaments import organise, register
from tests.browser.visitor import SMALL_PHONE
from tests.server.live import Program


def open_new_game(visitor):
    visitor.open().press("Host a game")
    visitor.dialog.get_by_label("Your name").fill("North")
    return lambda label: visitor.dialog.get_by_label(label, exact=True)


def test_a_host_s_amounts_are_read_as_meant_or_refused_by_their_label(serve, visit):
    server = serve()
    north = visit(server.url)
    field, problem = open_new_game(north), north.dialog.get_by_role("alert")
    for typed, shown in [("2k", "2,000"), ("1 500", "1,500"), ("10.000", "10,000")]:
        field("Buy-in").fill(typed)
        field("Buy-in").blur()
        expect(field("Buy-in")).to_have_value(shown)
    for typed, why in [
        ("12.5", '“Small blind” must be a whole number, not "12.5".'),
        ("", "“Small blind” is empty."),
        ("50", "“Small blind” (50) cannot be more than “Big blind” (20)."),
    ]:
        field("Small blind").fill(typed)
        north.press("Create game")
        expect(problem).to_have_text(why)
    north.forgive("status of 400")
    field("Small blind").fill("10")
    north.dialog.get_by_text("House rules").click()
    field("Round 3 least, in BB").fill("12")
    north.press("Create game")
    expect(problem).to_have_text('“Round 3 most, in BB” must be at least 12, not "10".')
    field("Round 3 least, in BB").fill("3")
    north.dialog.get_by_text("More options").click()
    field("Time bank, in seconds").fill("2 min")
    north.press("Create game")
    expect(north.page.locator(".mine .seat-chips")).to_have_text("10,000")
    view = Program(server, "East").enter(north.page.url.rsplit("/", 1)[1]).view
    assert view["room"]["settings"]["time_bank"] == 120


def test_the_bet_box_bets_what_was_meant_or_says_why_not(serve, visit):
    server = serve()
    north = visit(server.url)
    east = heads_up(server, north, big_blind=200)
    for mine, theirs in [("Call 100", "cc"), ("Check", "cc"), ("Stand", "stand")]:
        north.act(mine)
        east.act(theirs)
    expect(north.action("Bet 400")).to_be_enabled()
    amount = north.page.get_by_label("Amount")
    amount.focus()
    north.page.keyboard.type("52.5\n")
    expect(north.page.locator(".action-bar").get_by_role("alert")).to_contain_text(
        'whole number, not "52.5"'
    )
    amount.blur()
    expect(north.action("Bet")).to_be_disabled()
    amount.fill("1.23k")
    amount.blur()
    expect(amount).to_have_value("1,230")
    north.act("Bet 1,230")
    assert east.wait_for(lambda view: view["decision"])["decision"]["legal"]["call"] == 1230


def test_a_dialog_asks_before_it_drops_what_was_typed(serve, visit):
    north = visit(serve().url, size=SMALL_PHONE)
    page, field = north.page, open_new_game(north)
    field("Big blind").fill("50")
    for dismiss in (
        lambda: page.touchscreen.tap(180, 10),
        lambda: page.keyboard.press("Escape"),
        page.go_back,
        page.go_back,
        lambda: north.press("Close"),
    ):
        dismiss()
        expect(north.dialog).to_have_accessible_name("Discard your changes?")
        north.press("Keep editing")
        expect(field("Big blind")).to_have_value("50")
    for _ in range(4):
        page.keyboard.press("Escape")
    expect(field("Big blind")).to_have_value("50")
    north.press("Close", "Discard")
    expect(page.locator("dialog")).to_have_count(0)

    north.press("Host a game")
    page.touchscreen.tap(180, 10)
    expect(page.locator("dialog")).to_have_count(0)


def test_back_closes_what_is_open_and_only_then_leaves_the_game(serve, visit):
    server = serve()
    north = visit(server.url).open()
    heads_up(server, north)
    page, address = north.page, north.page.url
    page.evaluate("window.stayed = true")
    north.press("Menu", "Close", "Chat", "Menu")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".panel")).to_be_visible()
    page.go_back()
    expect(page.locator(".panel")).to_be_hidden()
    assert (page.url, page.evaluate("window.stayed")) == (address, True)

    north.press("Chat", "Close the panel")
    page.evaluate("history.back()")
    expect(north.button("Play now")).to_be_visible()


def test_back_in_a_tournament_closes_the_chat_before_it_undoes_a_change_of_scene(serve, visit):
    host = organise(serve())
    north = register(visit(host.server.url), host.room, "North")
    Program(host.server, "East").enter(host.room).do("sit")
    host.do("start").do("pause")
    expect(north.page.locator(".status-bar")).to_contain_text("Paused")
    north.press("Lobby", "Chat")
    north.page.go_back()
    expect(north.page.locator(".panel")).to_be_hidden()
    expect(north.page.locator(".lobby")).to_be_visible()
    north.page.go_back()
    expect(north.page.locator(".table")).to_be_visible()
