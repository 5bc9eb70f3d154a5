import csv
import re

from playwright.sync_api import expect

from tests.browser.tables import NAMES
from tests.browser.tournaments import (
    A_HIT_LOSES,
    A_HIT_WINS,
    ALL_IN,
    PASSIVE,
    UNTIMED,
    download,
    has_ended,
    is_out,
    lobby_of,
    organise,
    play,
    players_left,
    register,
    sign_in_as,
)
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.server.live import Program


def test_people_and_bots_play_two_tables_through_a_move_to_the_results(serve, visit):
    server = serve(*A_HIT_WINS)
    host = organise(server, players=4, seats=3, fill_with="caller", **ALL_IN)
    north = register(visit(server.url, size=SMALL_PHONE), host.room, "North")
    east = register(visit(server.url, size=DESKTOP), host.room, "East")
    people = {"North": north, "East": east}
    expect(north.page.locator(".lobby tbody tr")).to_contain_text(["North", "East"])
    host.do("start")
    tables = {entry["name"]: entry["table"] for entry in lobby_of(host)["standings"]}
    assert tables["North"] != tables["East"], "the draw is fixed, and gives each a bot"
    for name, visitor in people.items():
        expect(visitor.page.locator(".title")).to_contain_text(f"Table {tables[name]}")
        expect(visitor.page.locator(".seat .badge", has_text="bot")).to_have_count(1)

    play(host.do("watch", table=tables["North"]), {"North": north}, "North", players_left(3))
    notice = north.page.locator(".move-notice")
    expect(notice).to_contain_text("You were moved to the final table")
    north.page.reload()
    expect(notice).to_contain_text("You were moved to the final table")
    expect(north.page.locator(".table")).to_contain_text("East")
    expect(north.page.locator(".seat.mine")).to_contain_text("800")
    expect(east.page.locator(".move-notice")).to_have_text("")
    assert north.accessibility_faults() == []
    north.press("Dismiss")
    expect(north.page.locator(".status-bar")).to_contain_text("Winner takes all 1st of 3")

    play(host.do("watch", table=tables["East"]), people, "East", players_left(2))
    play(host, people, "North", has_ended)
    expect(north.prompt).to_contain_text("21 beats 17")
    for visitor, finish in [(north, "1st and won 400 chips"), (east, "2nd")]:
        expect(visitor.page.get_by_role("heading", name="North wins")).to_be_visible()
        expect(visitor.page.locator(".results")).to_contain_text(f"You finished {finish}.")
        assert visitor.accessibility_faults() == []
    rows = list(csv.reader(download(east, "link", "Download CSV").splitlines()))
    assert len(rows) == 5
    assert "North" in rows[1]
    assert "East" in rows[2]

    north.press("Rematch")
    expect(north.page.locator(".lobby")).to_contain_text("You are registered.")
    east.press("Join the rematch")
    expect(north.page.locator(".lobby tbody tr")).to_contain_text(["North", "East"])
    expect(east.page).to_have_url(north.page.url)
    games = north.open().page.locator(".games a")
    expect(games.filter(has_text="1st")).to_contain_text("won 400 chips")


def test_a_lone_player_starts_in_two_taps_with_no_name(serve, visit):
    guest = visit(serve().url).open()
    guest.page.get_by_role("radio", name="Beginner").check()
    guest.press("Play a tournament")
    expect(guest.dialog).to_contain_text("against beginner bots")
    assert guest.accessibility_faults() == []
    guest.dialog.get_by_role("button", name="18 players").click()
    expect(guest.hand).to_have_count(1)
    expect(guest.page.locator(".status-bar")).to_contain_text(
        re.compile(r"of 18.*Level 1.*\d hands?")
    )
    guest.press("Menu")
    expect(guest.dialog).to_contain_text("Standings")
    expect(guest.dialog).not_to_contain_text(re.compile("Add chips|Ledger|Leave your seat"))


def test_a_host_who_is_out_re_enters_once_and_then_need_not_watch_the_bots(serve, visit):
    server = serve(*A_HIT_LOSES)
    me = Program(server, "North")
    me.host(**UNTIMED | ALL_IN, players=3, late_entry=1, re_entries=1, fill_with="caller", sit=True)
    north = sign_in_as(me, visit)
    north.press("Start")
    play(me, {"North": north}, "North", is_out)
    expect(north.dialog).to_contain_text("3rd of 3")
    assert north.accessibility_faults() == []
    north.press("Re-enter")
    me.wait_for(lambda view: not is_out(view))
    play(me, {"North": north}, "North", is_out)
    expect(north.dialog).to_contain_text("3rd of 4")
    expect(north.button("Re-enter")).to_have_count(0)
    north.press("Watch")
    expect(north.page.locator(".status-bar")).to_contain_text("You finished 3rd of 4")
    north.action("Finish now").click()
    expect(north.page.locator(".results")).to_contain_text("Finished early")
    expect(north.page.locator(".results tbody tr").nth(2)).to_contain_text("entry 2")


def test_the_start_and_each_turn_bring_a_player_from_the_lobby(serve, visit):
    server = serve(*A_HIT_WINS)
    host = organise(server, players=2, pace="relaxed")
    north = register(visit(server.url, size=SMALL_PHONE), host.room, "North")
    east = Program(server, "East").enter(host.room).do("sit")
    north.press("Invite")
    expect(north.dialog).to_be_visible()
    host.do("start")
    expect(north.hand).to_be_visible()
    expect(north.dialog).to_have_count(0)

    def turn_of(name):
        return lambda view: view["hand"] and view["seats"][view["hand"]["actor"]]["name"] == name

    people = {"North": north, "East": east}
    play(host, people, None, turn_of("East"))
    north.press("Lobby")
    expect(north.button("Back to the table")).to_be_visible()
    play(host, people, None, turn_of("North"))
    expect(north.prompt).to_be_visible()
    north.press("Lobby")
    north.page.keyboard.press("c")
    north.press("Your turn: back to the table")
    expect(north.prompt).to_contain_text("Your turn")

    host.do("next_level")
    expect(north.page.locator(".status-bar")).to_contain_text("Level 2 · next hand")
    expect(north.narration).to_contain_text("Level 2:")
    host.do("pause")
    expect(north.page.locator(".status-bar")).to_contain_text("Paused")
    north.act(PASSIVE)
    north.press("Sit out")
    expect(north.action("I’m back")).to_be_visible()


def test_a_spectator_chooses_a_table_and_its_hands_are_the_ones_logged(serve, visit):
    server = serve(*A_HIT_WINS)
    host = organise(server, players=4, seats=2)
    for name in NAMES[:4]:
        Program(server, name).enter(host.room).do("sit")
    host.do("start")
    guest = register(visit(server.url, size=DESKTOP), host.room, "Onlooker", how="Watch")
    for table, here, elsewhere in [(2, "East", "North"), (1, "North", "East")]:
        guest.page.get_by_role("tab", name="Tables").click()
        guest.page.get_by_role("button", name=f"Table {table} ").click()
        expect(guest.page.locator(".table")).to_contain_text(here)
        expect(guest.page.locator(".free:visible")).to_have_count(0)
        guest.page.get_by_role("tab", name="Hands").click()
        expect(guest.page.get_by_role("tabpanel", name="Hands")).to_contain_text(here)
        expect(guest.page.get_by_role("tabpanel", name="Hands")).not_to_contain_text(elsewhere)
        guest.action("Lobby").click()


def test_back_closes_the_lobby_and_only_then_leaves_the_room(serve, visit):
    guest = visit(serve().url).open()
    guest.press("Play a tournament")
    guest.dialog.get_by_role("button", name="6 players").click()
    expect(guest.prompt).to_contain_text("Your turn")
    guest.press("Lobby")
    guest.page.go_back()
    expect(guest.prompt).to_be_visible()
    guest.press("Lobby", "Your turn: back to the table")
    guest.page.evaluate("history.back()")
    expect(guest.page.locator("a.game")).to_contain_text("Practice tournament")
    guest.page.go_forward()
    expect(guest.prompt).to_contain_text("Your turn")


def test_a_late_entrant_whom_the_host_withdraws_is_told_why_they_are_out(serve, visit):
    server = serve(*A_HIT_WINS)
    host = organise(server, players=3, late_entry=1)
    for name in NAMES[:2]:
        Program(server, name).enter(host.room).do("sit")
    host.do("start")
    late = register(visit(server.url), host.room, "Late", how="Enter late")
    expect(late.prompt).to_contain_text("You are in the next hand.")
    [entry] = [entry for entry in lobby_of(host)["standings"] if entry["name"] == "Late"]
    host.do("withdraw", member=entry["member"])
    expect(late.dialog).to_contain_text("The host withdrew you")
