"""A second tap or key press never lands on a control that the first one brought."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.tables import UNHURRIED
from tests.browser.tournaments import organise, register, sign_in_as
from tests.browser.visitor import SMALL_PHONE
from tests.server.live import Program

REAL = {"size": SMALL_PHONE, "tap_guard": True}


class Finger:
    """Real touches. The page's timers run only when it says, so 200 ms is that on any machine."""

    def __init__(self, visitor):
        self.page = visitor.page
        # The paused clock could not cancel a guard's timer that an earlier press left running.
        self.page.evaluate("new Promise(done => setTimeout(done, 450))")
        self.page.clock.pause_at(time.time() + 10)

    def wait(self, ms=600):
        self.page.clock.run_for(ms)

    def tap(self, control):
        """After a pause, as someone who has read the screen would."""
        control.wait_for()
        self.wait()
        control.evaluate("control => control.scrollIntoView({block: 'nearest'})")
        self.tap_at(centre(control))

    def tap_at(self, spot):
        self.spot = spot
        self.page.touchscreen.tap(*spot)

    def again(self, ms=200):
        self.wait(ms)
        self.tap_at(self.spot)


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_dialog(visitor, name):
    return visitor.dialog.get_by_role("button", name=name, exact=True)


@pytest.fixture
def table(serve, visit):
    """The host's browser, whose turn it is, and the host's own connection."""
    server = serve()
    north = Program(server, "North")
    Program(server, "East").enter(north.host(sit=True, **UNHURRIED)).do("sit")
    phone = sign_in_as(north.do("start"), visit, **REAL)
    expect(phone.action("Raise to 40")).to_be_enabled()
    return phone, north


def test_two_taps_on_end_the_game_leave_its_question_open(table):
    phone, north = table
    finger = Finger(phone)
    finger.tap(phone.button("Host controls"))
    finger.again()
    expect(phone.dialog).to_have_accessible_name("Host controls")
    finger.tap(in_dialog(phone, "End the game"))
    for _ in range(3):
        finger.again()
    expect(phone.dialog).to_have_accessible_name("End the game?")
    north.catch_up()
    assert (north.view["room"]["status"], north.view["room"]["ending"]) == ("running", False)
    finger.tap(in_dialog(phone, "End now"))
    north.wait_for(lambda view: view["room"]["status"] == "ended")


def test_two_taps_on_add_chips_do_not_reach_the_buttons_under_it(table):
    phone, north = table
    finger = Finger(phone)
    finger.tap(phone.button("Menu"))
    finger.tap(in_dialog(phone, "Add chips"))
    phone.dialog.get_by_label("Chips").fill("100")
    finger.tap(in_dialog(phone, "Add chips"))
    expect(phone.page.locator("dialog")).to_have_count(0)
    under = "([x, y]) => document.elementFromPoint(x, y).closest('button').className"
    assert "action" in phone.page.evaluate(under, finger.spot)
    finger.again()
    north.catch_up()
    assert north.view["you"]["pending_chips"] == 100
    assert north.view["decision"]

    # A quick tap elsewhere counts.
    finger.wait(100)
    finger.tap_at(centre(phone.action("Fold")))
    north.wait_for(lambda view: view["hand"]["result"])


def in_a_lobby(serve, visit):
    """The host, and the browser of someone who has not registered."""
    host = organise(serve())
    phone = register(visit(host.server.url, **REAL), host.room, "North", how="Just watch")
    expect(phone.page.locator(".lobby")).to_contain_text("You are not registered.")
    return host, phone


def entries(host, phone):
    """Once whatever the page has sent has had time to arrive."""
    phone.page.evaluate("fetch('healthz').then(() => null)")
    host.catch_up()
    return host.view["tournament"]["entries"]


def test_a_doubled_or_held_key_does_not_press_what_it_brought_up(serve, visit):
    host, phone = in_a_lobby(serve, visit)
    finger, keyboard = Finger(phone), phone.page.keyboard
    phone.button("Register").focus()
    for key, then, count in [("Enter", "Unregister", 1), ("Space", "Register", 0)]:
        keyboard.press(key)
        expect(phone.button(then)).to_be_focused()
        finger.wait(200)
        keyboard.press(key)
        assert entries(host, phone) == count
        finger.wait()
    keyboard.down("Enter")
    expect(phone.button("Unregister")).to_be_focused()
    finger.wait()
    keyboard.down("Enter")
    keyboard.up("Enter")
    assert entries(host, phone) == 1


def test_two_taps_on_register_register_however_late_the_reply(serve, visit):
    host, phone = in_a_lobby(serve, visit)
    finger = Finger(phone)
    finger.tap(phone.button("Register"))
    expect(phone.button("Unregister")).to_be_visible()
    finger.again()
    assert entries(host, phone) == 1

    phone.page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                setTimeout(() => send.call(this, text), 900);
                WebSocket.prototype.send = send;
            };
        }"""
    )
    finger.tap(phone.button("Unregister"))
    finger.wait(1000)
    expect(phone.button("Register")).to_be_visible()
    finger.again(50)
    assert entries(host, phone) == 0


def test_a_row_that_slides_under_the_finger_is_not_removed_too(serve, visit):
    phone = visit(serve().url, **REAL).open()
    phone.press("Host a tournament")
    phone.dialog.locator("summary", has_text="Levels").click()
    rows = phone.dialog.get_by_role("button", name=re.compile("^Remove level"))
    expect(rows.first).to_be_visible()
    levels, finger = rows.count(), Finger(phone)
    finger.tap(rows.nth(1))
    finger.again()
    assert rows.count() == levels - 1
    finger.again(600)
    assert rows.count() == levels - 2


def test_a_second_tap_on_a_link_does_not_press_what_the_next_page_has_there(table):
    phone, _ = table
    finger = Finger(phone)
    finger.tap(phone.button("Menu"))
    finger.tap(phone.dialog.get_by_role("link", name="Home"))
    expect(phone.button("Play now")).to_be_visible()
    phone.button("Host a game").evaluate(
        """(button, [x, y]) => Object.assign(button.style,
            {position: "fixed", zIndex: 9, left: `${x - 30}px`, top: `${y - 20}px`})""",
        finger.spot,
    )
    finger.again()
    expect(phone.page.locator("dialog")).to_have_count(0)
    finger.again(600)
    expect(phone.dialog).to_have_accessible_name("Host a game")


def test_quick_taps_on_a_button_that_stays_the_same_all_count(table):
    phone, north = table
    north.act("cbr 40").server.programs[1].act("f")
    north.do("pause")
    phone.open(f"/coach/sessions/{north.room}/1")
    phone.button("End of the hand").click()
    place = phone.page.locator(".replay-place")
    last = int(place.inner_text().split()[0])
    finger = Finger(phone)
    finger.tap(phone.button("Step back"))
    finger.again(100)
    expect(place).to_have_text(f"{last - 2} / {last}")
