import pytest
from playwright.sync_api import expect

from tests.browser.tables import NAMES, heads_up, play_until
from tests.browser.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.helpers import DATA
from tests.server.live import Program

SIZES = [SMALL_PHONE, (360, 780), (320, 520), PHONE, PHONE_ON_ITS_SIDE, (820, 1180), DESKTOP]
CHARLIE, BUST = "As 2h 3c 2d 4s Ah 5c", "2s Th Ac 2c Ad 3d 9h"

FIND_COLLISIONS = """() => {
    const all = (selector, root = document) =>
        [...root.querySelectorAll(selector)].filter(e => e.checkVisibility() && e.offsetWidth > 1);
    const box = e => e.getBoundingClientRect();
    const name = e => `${e.closest(".seat")?.ariaLabel ?? ""} ${e.className} "${e.textContent}"`;
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const within = (a, b) =>
        a.left >= b.left - 1 && a.right <= b.right + 1 &&
        a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const faults = [];
    const onFelt = all(".seat :is(.card, .nameplate, .tag, .time), .middle > :not(ul), .pots li");
    const controls = all(".action, .sizer input, .presets button, .sit-out, .header .icon-button");
    const parts = [...onFelt, ...controls];
    const owner = e => e.closest(".seat") ?? e;
    parts.forEach((a, index) => {
        const frame = a.closest(".table") ?? document.querySelector(".room");
        if (!within(box(a), box(frame))) faults.push(`${name(a)} is clipped`);
        for (const b of parts.slice(0, index)) {
            if (owner(a) !== owner(b) && overlap(box(a), box(b)))
                faults.push(`${name(a)} overlaps ${name(b)}`);
        }
    });
    for (const card of all(".seat .card:not(.back, :last-child)")) {
        if (box(card.querySelector(".rank")).right > box(card.nextSibling).left + 1)
            faults.push(`${name(card)} has its rank covered`);
    }
    for (const text of all(".seat-chips, .action, .presets button")) {
        if (text.scrollWidth > text.clientWidth) faults.push(`${name(text)} overflows`);
    }
    return faults;
}"""


def collisions(visitor):
    found = []
    for size in SIZES:
        visitor.resize(size)
        found += [(size, fault) for fault in visitor.page.evaluate(FIND_COLLISIONS)]
    return found


def toast_box(visitor, text):
    find = """text => {
        const toast = document.querySelector(".toast");
        return toast?.textContent.includes(text) && toast.getBoundingClientRect().toJSON();
    }"""
    return visitor.page.wait_for_function(find, arg=text).json_value()


def draw_all_and_bet_the_most(program):
    legal = program.view["decision"]["legal"]
    if "hit" in legal:
        return "hit" if legal["hit"] else "stand"
    if program.view["hand"]["phase"] == "round 3" and legal["raise_to"]:
        return f"cbr {legal['raise_to'][1]}"
    return "cc"


# tests/web/table.test.js checks the seats' boxes at every count. This checks what is drawn in them.
@pytest.mark.parametrize("seats", [2, 5, 8, 9])
def test_seven_cards_in_every_seat_neither_overlap_nor_clip(seats, serve, visit):
    server = serve(CHARLIE, *[BUST] * (seats - 1))
    programs = [Program(server, name) for name in ["W" * 16, *NAMES][:seats]]
    me = programs[0]
    room = me.host(seats=seats, decks=8, clock=600, pace="relaxed", sit=True)
    for number, program in enumerate(programs[1:], 1):
        program.enter(room).do("sit", buy_in=400 + 10 * number if number % 2 == 0 else 2000)
    link = me.http.post("/me/links", json={"room": room}).json()["url"]
    viewer = visit(link, size=SMALL_PHONE).open("")
    viewer.press("Continue")
    expect(viewer.page.locator(".seat.mine")).to_be_visible()
    me.do("start")

    def facing_bets(view):
        return view["decision"] and view["decision"]["legal"].get("call", 0) >= 200

    play_until(programs, facing_bets, draw_all_and_bet_the_most)
    expect(viewer.page.locator(".seat .card")).to_have_count(7 * seats)
    expect(viewer.action("Fold")).to_be_visible()
    assert collisions(viewer) == []

    me.do("pause")
    play_until(programs, lambda view: view["hand"]["result"])
    expect(viewer.page.locator(".charlie")).to_be_visible()
    expect(viewer.page.locator(".seat .card:not(.back)")).to_have_count(7 * seats)
    assert collisions(viewer) == []


def test_five_presets_fit(serve, visit):
    server = serve()
    north = visit(server.url)
    east = heads_up(server, north)
    for mine, theirs in [("Call 10", "cc"), ("Check", "cc"), ("Stand", "stand")]:
        north.act(mine)
        east.act(theirs)
    expect(north.page.locator(".presets")).to_be_visible()
    north.page.locator(".presets").evaluate(
        """(row, labels) => row.replaceChildren(...labels.map(
            textContent => Object.assign(document.createElement("button"), {textContent})))""",
        ["Min", "½ pot", "Pot", "High", "All-in"],
    )
    assert collisions(north) == []


def test_two_players_at_a_big_table_face_each_other_and_can_still_invite(serve, visit):
    server = serve()
    north = visit(server.url, size=DESKTOP)
    heads_up(server, north, seats=9)
    expect(north.page.locator(".seat:visible")).to_have_count(3)
    assert north.seat(1).bounding_box()["y"] == north.seat(2).bounding_box()["y"]
    expect(north.seat(2)).to_have_text("Invite", use_inner_text=True)


def test_what_the_first_release_kept_in_a_browser_is_still_read(serve, visit):
    kept = (DATA / "formats" / "browser-1.json").read_text()
    north = visit(serve().url).open()
    north.page.evaluate(f"void Object.assign(localStorage, {kept})")
    north.open()
    expect(north.page.get_by_role("radio", name="Beginner")).to_be_checked()
    expect(north.page.get_by_role("link", name="Start the tutorial")).to_have_count(0)
    north.press("Play now", "Menu")
    for switch in ("Sound", "Keyboard shortcuts"):
        expect(north.dialog.get_by_role("switch", name=switch)).not_to_be_checked()


def test_chat_never_covers_the_buttons(serve, visit):
    server = serve()
    north = visit(server.url, size=SMALL_PHONE)
    east = heads_up(server, north)
    tools = north.page.locator(".tools").bounding_box()
    east.do("chat", text="Good luck, " * 20)
    assert toast_box(north, "Good luck")["right"] <= tools["x"]
    expect(north.button("Chat")).to_have_attribute("data-unread", "1")
    north.press("Chat")
    expect(north.page.locator(".chat-line")).to_contain_text("Good luck")
    for size in SIZES:
        north.resize(size)
        panel, bar = (north.page.locator(part).bounding_box() for part in (".panel", ".action-bar"))
        assert any(
            first[edge] + first[extent] <= second[edge]
            for first, second in [(panel, bar), (bar, panel)]
            for edge, extent in [("x", "width"), ("y", "height")]
        )
    north.resize(SMALL_PHONE)
    north.act("Call 10")
    north.page.keyboard.press("m")
    assert toast_box(north, "Sound off")["height"] < 50


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP])
def test_axe_finds_nothing_serious_on_any_screen(size, serve, visit):
    server = serve("Ks Qs", "Kd 9d")
    north = visit(server.url, size=size)

    def audit(dialog=None):
        if dialog:
            expect(north.dialog).to_have_accessible_name(dialog)
        assert north.accessibility_faults() == []

    def audit_dialog(title, *presses):
        north.press(*presses)
        audit(title)
        north.press("Close")

    north.open().press("Host a game")
    north.dialog.get_by_label("Your name").fill("North")
    for summary in north.dialog.locator("summary").all():
        summary.click()
    audit("Host a game")
    north.press("Create game")
    audit_dialog("Invite friends")
    audit()
    room = north.page.url.rsplit("/", 1)[1]
    east = Program(server, "East").enter(room).do("sit").do("chat", text="Hello")

    audit_dialog("Menu", "Menu")
    audit_dialog("Add chips", "Menu", "Add chips")
    audit_dialog("Continue on another device", "Menu", "Continue on another device")
    audit_dialog("Leave your seat?", "Menu", "Leave your seat")
    audit_dialog("Add a bot", "Host controls", "Add a bot")
    audit_dialog("Settings", "Settings")
    audit("Host controls")
    audit_dialog("Correct the stack", "East 2,000 chips", "Correct the stack")
    audit_dialog("East")
    north.press("Close", "Rules")
    for summary in ("Keys", "The full rules"):
        north.dialog.get_by_text(summary, exact=True).click()
    expect(north.dialog).to_contain_text("The half-bet rule")
    audit_dialog("How to play")

    north.press("Start game")
    north.act("Call 10")
    east.act("cc")
    north.act("Check")
    east.act("cc")
    north.act("Stand")
    east.act("stand")
    audit_dialog("Check instead?", "Fold")
    audit()
    north.act("Bet 40")
    north.press("Host controls", "Pause")
    east.act("cc")
    expect(north.prompt).to_contain_text("20 beats 19")
    audit()
    north.press("Menu", "Hand log")
    for tab, text in [("Hands", "Showdown"), ("Ledger", "Total"), ("Chat", "Hello")]:
        north.page.get_by_role("tab", name=tab).click()
        expect(north.page.get_by_role("tabpanel", name=tab)).to_contain_text(text)
        audit()

    north.open()
    expect(north.page.get_by_role("heading", name="My games")).to_be_visible()
    audit()
    audit_dialog("Change your name", "Playing as North")
    north.context.clear_cookies()
    for path, heading in [(room, "North's game"), ("nowhere", "No such game")]:
        north.open(f"/r/{path}")
        expect(north.page.get_by_role("heading")).to_have_text(heading)
        audit()
    north.forgive("status of 404")
