"""What a player needs to know is on a small phone's screen, whole and true."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.tables import NAMES, UNHURRIED, heads_up, play_until
from tests.browser.tournaments import sign_in_as
from tests.browser.visitor import DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.server.live import Program

CLIPPED = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    const sticksOut = ({left, right, top, bottom}) => text.left < left - 1 ||
        text.right > right + 1 || text.top < top - 2 || text.bottom > bottom + 2;
    if (text.left < -1 || text.right > innerWidth + 1) return true;
    for (let frame = element; frame; frame = frame.parentElement) {
        const holds = getComputedStyle(frame).overflow !== "visible" || frame.matches("button");
        if (holds && text.width && sticksOut(frame.getBoundingClientRect())) return true;
    }
}).map(element => element.textContent)"""

COVERED = """() => [...document.querySelectorAll(
        ".header .icon-button, .panel-head button, .action, .presets button")]
    .filter(control => [...document.querySelectorAll(".toast")].some(toast => {
        const [a, b] = [control.getBoundingClientRect(), toast.getBoundingClientRect()];
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    })).map(control => control.ariaLabel ?? control.textContent)"""

LARGE_TEXT = """addEventListener("DOMContentLoaded",
    () => document.documentElement.style.fontSize = "200%")"""

# Doubles every size, as a phone's text zoom does, and not only those that are given in rem.
ZOOM_TEXT = """() => [...document.querySelectorAll(".table *")]
    .map(element => [element, parseFloat(getComputedStyle(element).fontSize)])
    .forEach(([element, size]) => element.style.fontSize = `${2 * size}px`)"""


def clipped(visitor, selector):
    expect(visitor.page.locator(selector).first).to_be_visible()
    return visitor.page.evaluate(CLIPPED, selector)


def test_the_join_page_and_the_table_give_this_game_s_rules(serve, visit):
    server = serve()
    room = Program(server, "East").host(big_blind=1000, charlie=5, spread=[3, 12])
    north = visit(server.url, size=SMALL_PHONE).open(f"/r/{room}")
    told = re.compile(
        "500/1,000.*5 cards that total.*Raises are 1,000.*are 2,000.*from 3,000 to 12,000"
    )

    def check(rules_button):
        expect(north.page.get_by_text("5-card Charlie")).to_be_visible()
        assert clipped(north, ".house-rules") == []
        north.press(rules_button)
        expect(north.dialog).to_contain_text(told)
        north.press("Close")

    check("How to play")
    north.join(room, "North")
    check("Rules")


def test_a_change_of_rules_is_shown_whole_and_no_toast_covers_a_control(serve, visit):
    server = serve()
    host = Program(server, "North")
    east = Program(server, "East").enter(host.host(sit=True))
    north = sign_in_as(host, visit, size=SMALL_PHONE)
    north.page.clock.pause_at(time.time() + 10)  # Toasts stay.
    changes = {"big_blind": 50, "charlie": 5, "decks": 2, "raise_at_least_last": True, "clock": 45}
    host.do("configure", settings=changes)
    east.do("chat", text="Good luck, " * 20)
    expect(north.page.locator(".toast")).to_contain_text(["Good luck", "5-card Charlie"])

    def check_every_size():
        for size in (DESKTOP, PHONE_ON_ITS_SIDE, (600, 900), SMALL_PHONE):
            north.page.set_viewport_size({"width": size[0], "height": size[1]})
            assert clipped(north, ".toast:not(.cut) span") == []
            assert north.page.evaluate(COVERED) == []

    check_every_size()
    north.page.keyboard.press("t")
    expect(north.page.get_by_role("tab", name="Chat")).to_be_visible()
    check_every_size()


@pytest.mark.parametrize("pots", [4, 8])
def test_every_pot_and_its_verdict_is_in_sight(pots, serve, visit):
    server = serve(*(f"{rank}s {rank}h" for rank in "23456789T"[: pots + 1]))
    programs = [Program(server, name) for name in ["Alexandra", *NAMES][: pots + 1]]
    me = programs[0]
    room = me.host(seats=9, spread=[2, 200], sit=True, buy_in=4000, **UNHURRIED)
    for number, program in enumerate(programs[1:]):
        program.enter(room).do("sit", buy_in=400 + 40 * number**2)
    viewer = sign_in_as(me.do("start"), visit, size=SMALL_PHONE)

    def all_in(program):
        legal, phase = program.view["decision"]["legal"], program.view["hand"]["phase"]
        if program is me and phase == "round 3":
            return f"cbr {legal['raise_to'][1]}"
        return "stand" if phase == "draw" else "cc"

    me.do("pause")
    play_until(programs, lambda view: view["hand"]["result"], all_in)
    expect(viewer.page.locator(".verdict")).to_have_count(pots)
    assert clipped(viewer, ".verdict, .pots b") == []
    largest = max(me.view["hand"]["result"]["pots"], key=lambda pot: pot["chips"])
    expect(viewer.page.locator(".verdict").first).to_have_text(largest["text"])


def test_a_hand_that_was_called_off_is_marked_in_the_log(serve, visit):
    server = serve()
    north = visit(server.url, size=DESKTOP)
    east = heads_up(server, north, pace="instant")
    north.page.get_by_role("tab", name="Hands").click()
    north.act("Fold")
    titles = north.page.locator(".log h2")
    expect(titles).to_have_text(["Hand 1", "Hand 2"])
    east.do("end", now=True)
    expect(north.page.locator(".ledger")).to_be_visible()
    north.page.get_by_role("tab", name="Hands").click()
    expect(titles).to_have_text(["Hand 1", "Hand 2 (called off)"])
    expect(north.open().page.locator("a.game")).to_contain_text("· 1 hand ·")


def test_large_text_clips_neither_the_home_page_nor_the_table(serve, visit):
    server = serve("As")
    north = visit(server.url, size=SMALL_PHONE, script=LARGE_TEXT)
    heads_up(server, north, big_blind=200, buy_in=12_345)
    expect(north.action("Raise to 400")).to_be_visible()
    assert clipped(north, ".seat-chips b, .action > span, .action > b, .prompt p") == []
    north.page.evaluate(ZOOM_TEXT)
    north.resize(SMALL_PHONE)
    assert clipped(north, ".seat-chips b") == []
    north.open()
    assert clipped(north, ".home :is(h1, h2, h3, p:not(:empty), button, label, b, small)") == []
    assert north.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]


def test_a_long_name_keeps_the_number_that_tells_it_from_its_twin(serve, visit):
    server = serve()
    host = Program(server, "Alexandra Wilhelmina")
    Program(server, "Аlexandra Wilhelmina").enter(host.host(sit=True)).do("sit")
    name = sign_in_as(host, visit, size=SMALL_PHONE).seat(1).locator(".name bdi")
    expect(name).to_have_text("Аlexandra Wilhelmina 2")
    assert name.evaluate(
        """name => {
            const number = document.createRange();
            number.selectNode(name.lastChild);
            const plate = name.closest(".nameplate").getBoundingClientRect();
            return number.getBoundingClientRect().right <= plate.right;
        }"""
    )
