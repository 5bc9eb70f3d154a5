"""A command counts once, and a confirmation does what it showed."""

import re
import signal

from playwright.sync_api import expect

from tests.browser.tables import UNHURRIED, play_until
from tests.browser.tournaments import lobby_of, organise, sign_in_as
from tests.browser.visitor import DESKTOP
from tests.server.live import Program
from tests.server.process import ServerProcess
from tests.server.test_tournaments import play_until as play_on
from tests.server.test_tournaments import seated

# The next such message reaches the server, and the connection drops before the reply.
LOSE_A_REPLY = """
    window.WebSocket = class extends WebSocket {
        send(text) {
            super.send(text);
            if (JSON.parse(text).type !== window.losing) return;
            window.losing = null;
            this.onmessage = () => {};
            setTimeout(() => this.close(), 200);
        }
    };"""


def test_chips_are_added_and_corrected_once_when_the_reply_is_lost(serve, visit):
    host = Program(serve(), "Host")
    host.host(sit=True)
    phone = sign_in_as(host, visit, script=LOSE_A_REPLY)
    phone.page.evaluate("losing = 'add_chips'")
    phone.press("Menu", "Add chips")
    expect(phone.dialog.get_by_label("Chips")).to_have_value("400")
    phone.press("Add chips")
    expect(phone.page.locator("dialog")).to_have_count(0)

    phone.page.evaluate("losing = 'adjust_stack'")
    phone.press("Host controls")
    phone.dialog.get_by_role("button", name="Host 2,400").click()
    phone.press("Correct the stack")
    phone.dialog.get_by_label("Chips").fill("50")
    phone.press("Add")
    expect(phone.page.get_by_role("dialog", name="Correct the stack")).to_have_count(0)
    assert phone.page.evaluate("losing") is None
    assert host.catch_up() is None and host.view["seats"][0]["stack"] == 2450


def test_going_to_a_level_that_has_come_meanwhile_asks_again(serve, visit):
    host, _ = seated(serve(), "AB")
    phone = sign_in_as(host, visit)
    phone.press("Host controls", "Next level")
    expect(phone.dialog).to_have_accessible_name("Go to level 2?")
    host.do("next_level")
    expect(phone.dialog).to_have_accessible_name("Go to level 3?")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("The game has moved on")
    phone.press("Not now")
    assert lobby_of(host)["tournament"]["level"]["number"] == 2


def test_finishing_early_follows_the_stacks_and_pays_what_it_shows(serve, visit):
    server = serve("Ks Kd", "2s 3d")
    host, _ = players = seated(server, ["Ann", "Bob"], payouts=[65, 35], buy_in=300)
    phone = sign_in_as(host, visit)
    phone.press("Host controls", "Finish early")
    rows = phone.dialog.locator("tbody tr")
    expect(rows.first).to_contain_text("300")
    play_on(players, lambda view: view["hand"]["number"] > 1)
    expect(rows.first).to_contain_text("390")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("The stacks have changed")
    winner = rows.first.locator("bdi").inner_text()
    phone.press("Finish by chips")
    host.wait_for(lambda view: view["room"]["status"] == "ended")
    first = lobby_of(host)["standings"][0]
    assert (first["name"], first["prize"]) == (winner, 390)


def test_an_end_after_the_hand_shows_no_prizes_and_can_be_taken_back(serve, visit):
    host, _ = seated(serve(), "AB")
    phone = sign_in_as(host, visit)
    phone.press("Host controls", "Finish early")
    phone.dialog.get_by_label("Play out the hands in progress first").check()
    expect(phone.dialog.locator(".preview")).to_be_hidden()
    phone.press("Finish by chips")
    expect(phone.page.locator("dialog")).to_have_count(0)
    host.wait_for(lambda view: view["room"]["ending"])
    phone.press("Host controls", "Play on after this hand")
    assert host.wait_for(lambda view: not view["room"]["ending"])["room"]["status"] == "running"


def test_ending_a_cash_game_names_the_hand_that_it_would_call_off(serve, visit):
    server = serve()
    host, friend = Program(server, "Host"), Program(server, "Friend")
    friend.enter(host.host(sit=True, **UNHURRIED | {"pace": "instant"})).do("sit")
    phone = sign_in_as(host.do("start"), visit)
    phone.press("Host controls", "End the game")
    expect(phone.dialog).to_contain_text("calls off hand 1")
    play_until([host, friend], lambda view: view["hand"]["number"] == 2, lambda _: "f")
    expect(phone.dialog).to_contain_text("calls off hand 2")
    phone.press("End now")
    host.wait_for(lambda view: view["room"]["status"] == "ended")


def test_start_offers_to_refit_payouts_for_a_larger_field(serve, visit):
    settings = {"players": 14, "payouts": [40, 30, 20, 10], "late_entry": 2, "pace": "normal"}
    host = organise(serve(), bots=["caller"] * 3, sit=True, **settings)
    phone = sign_in_as(host, visit)
    phone.press("Start")
    expect(phone.dialog).to_have_accessible_name("Pay 4 places among 4 players?")
    expect(phone.dialog).to_contain_text("Entry would close at the first bust.")
    phone.press("Refit and start")
    assert host.wait_for(lambda view: view["hand"])["tournament"]["paid"] == 1


def test_payouts_can_be_refitted_after_no_shows_have_gone(serve, visit):
    host, ann, *absent = seated(serve(), "HAMN", payouts=[50, 30, 20])
    for player in absent:
        player.do("sit_out")
    host.do("remove_no_shows")
    play_on([host, ann], lambda view: view["tournament"]["entries"] == 2)
    phone = sign_in_as(host.do("pause"), visit)
    phone.press("Host controls", "Resume")
    host.wait_for(lambda view: view["room"]["status"] == "running")
    phone.press("Host controls", "Refit the payouts", "Refit")
    host.wait_for(lambda view: view["tournament"]["paid"] == 1)


def test_the_hosts_big_screen_goes_on_in_a_locked_room(serve, visit):
    server = serve()
    host, _ = seated(server, "AB")
    phone = sign_in_as(host, visit)
    phone.press("Host controls", "Big screen")
    link = phone.dialog.get_by_label("Link", exact=True).input_value()
    keyed, bare = (visit(url, size=DESKTOP).open("") for url in (link, link.split("#")[0]))
    expect(bare.page.get_by_role("heading", name="Level 1")).to_be_visible()
    host.do("lock").do("next_level")
    expect(keyed.page.get_by_role("heading", name="Level 2")).to_be_visible()
    expect(bare.page.get_by_role("alert")).to_contain_text("in the host’s controls")
    bare.page.close()
    bare.forgive("status of 403")


def test_clocks_stand_still_while_the_server_is_frozen(tmp_path, visit):
    with ServerProcess("--db", tmp_path / "rooms.db") as server:
        host, _ = seated(server, "AB", clock=600)
        phone = sign_in_as(host, visit)
        screen = visit(server.url, size=DESKTOP).open(f"/r/{host.room}/screen")
        clocks = [phone.page.locator(".status-bar .countdown"), screen.page.get_by_role("timer")]
        expect(clocks[1]).to_have_text(re.compile(r"\d:\d\d"))
        server.process.send_signal(signal.SIGSTOP)
        expect(phone.page.get_by_text("Reconnecting…")).to_be_visible()
        expect(screen.page.get_by_role("alert")).to_contain_text("the clock is stopped")
        readings = [clock.inner_text() for clock in clocks]
        phone.page.wait_for_timeout(1500)
        assert [clock.inner_text() for clock in clocks] == readings
        server.process.send_signal(signal.SIGCONT)
        expect(clocks[0]).not_to_have_text(readings[0])
        for visitor in (phone, screen):
            visitor.page.close()
            visitor.forgive("WebSocket")
