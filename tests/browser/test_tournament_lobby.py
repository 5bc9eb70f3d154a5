import re

from playwright.sync_api import expect

from tests.browser.tournaments import A_HIT_WINS, lobby_of, organise, register, sign_in_as
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.server.live import Program

HOSTILE = "<img src=x onerror=a()>"
WITH_A_BREAK = [
    {"big_blind": 100, "minutes": 600, "break_after": 600},
    {"big_blind": 200, "minutes": 600},
]
TV = (1280, 720)


def test_the_host_runs_a_tournament_from_the_page_and_names_stay_text(serve, visit):
    server = serve(*A_HIT_WINS)
    me = organise(server, name=HOSTILE, levels=WITH_A_BREAK)
    Program(server, HOSTILE).enter(me.room).do("sit")
    Program(server, "West").enter(me.room).do("sit")
    Program(server, "Absent").enter(me.room).do("sit").disconnect()
    host = sign_in_as(me, visit, size=SMALL_PHONE)

    def audit(shown):
        expect(shown).to_be_visible()
        assert host.accessibility_faults() == []
        expect(host.page.locator("img[src=x]")).to_have_count(0)

    def showing(text):
        return host.dialog.get_by_text(text).first

    for tab, text in [("Levels", "Break"), ("Prizes", "1st"), ("Players", HOSTILE)]:
        host.page.get_by_role("tab", name=tab).click()
        audit(host.page.get_by_role("tabpanel", name=tab).get_by_text(text))
    host.press("Start")
    expect(host.page.locator(".table")).to_contain_text(HOSTILE)

    host.press("Host controls", "Remove 1 no-show")
    audit(showing("yet to take a turn: Absent"))
    host.press("Not now")
    host.dialog.get_by_role("button", name=re.compile("^West")).click()
    host.dialog.get_by_role("switch", name="Mute in chat").click()
    expect(host.dialog.get_by_role("switch", name="Mute in chat")).to_be_checked()
    audit(showing("Withdraw from play"))
    host.press("Close")
    audit(showing(HOSTILE))
    host.press("Start the break")
    expect(host.page.locator(".status-bar")).to_contain_text(re.compile(r"Next: level 2.*Break \d"))
    host.press("Host controls", "End the break")
    expect(host.page.locator(".status-bar")).to_contain_text("Level 2")

    host.press("Host controls", "Finish early")
    expect(host.dialog.get_by_role("row").nth(1)).to_contain_text("100100")
    audit(showing(HOSTILE))
    expect(host.dialog).to_contain_text("Hands in progress are called off")
    host.press("Finish by ICM")
    audit(host.page.locator(".results").get_by_text("shared by ICM"))
    expect(host.page.locator(".results tbody td:first-child")).to_have_text(["=1"] * 3)


def test_a_large_field_is_paged_and_a_refresh_keeps_the_focus(serve, visit):
    server = serve()
    host = organise(server, players=60)
    for _ in range(45):
        host.do("add_bot", bot="caller")
    north = visit(server.url, size=DESKTOP).open(f"/r/{host.room}")
    expect(north.page.locator(".facts")).to_contain_text("45 of 60 registered")
    assert north.accessibility_faults() == []
    register(north, host.room, "North")
    lobby = north.page.locator(".lobby")
    expect(lobby.locator(".pager")).to_have_text("1–20 of 46")
    north.press("Find me")
    expect(lobby.locator("tr.me")).to_be_in_viewport()
    host.do(
        "make_host",
        member=next(p["member"] for p in lobby_of(host)["people"] if p["name"] == "North"),
    )
    own_row = lobby.locator("tr.me button")
    own_row.focus()
    Program(server, "East").enter(host.room).do("sit")
    expect(lobby.locator(".pager")).to_have_text("41–47 of 47")
    expect(own_row).to_be_focused()
    lobby.get_by_label("Find a player").fill("east")
    expect(lobby.locator(".standings tbody tr")).to_have_text([re.compile("^East")])
    assert north.accessibility_faults() == []
    north.press("Unregister")
    expect(north.button("Register")).to_be_visible()


def test_the_big_screen_needs_no_name_and_says_when_it_loses_the_server(serve, visit):
    server = serve(*A_HIT_WINS)
    host = organise(server, levels=WITH_A_BREAK)
    for name in (HOSTILE, "West"):
        Program(server, name).enter(host.room).do("sit")
    tv = visit(server.url, size=TV).open(f"/r/{host.room}/screen")
    screen = tv.page.get_by_role("main")
    expect(screen).to_contain_text(HOSTILE)
    expect(screen.get_by_role("img", name="QR code of the link")).to_be_in_viewport(ratio=1)
    assert tv.accessibility_faults() == []

    host.do("start")
    expect(screen).to_contain_text(re.compile(r"Level 1.*50/100.*Leaders.*2 of 2.*Next breakin"))
    expect(screen.get_by_role("img")).to_have_count(0)
    host.do("next_level")
    expect(screen).to_contain_text("Level 2 follows the break")
    assert tv.accessibility_faults() == []

    tv.context.set_offline(True)
    expect(screen.get_by_role("alert")).to_contain_text("No contact")
    host.do("end", now=True)
    tv.context.set_offline(False)
    expect(screen.get_by_role("heading", name=f"{HOSTILE} and West tie")).to_be_visible()
    expect(screen.get_by_role("alert")).to_be_empty()
    assert tv.accessibility_faults() == []
    assert tv.context.cookies() == []
    tv.forgive("ERR_INTERNET_DISCONNECTED")


def test_a_cash_game_fetches_none_of_the_tournament_files(serve, visit):
    guest = visit(serve().url).open()
    guest.press("Play now")
    expect(guest.hand).to_have_count(1)
    fetched = guest.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert [url for url in fetched if "/tournament/" in url] == []
