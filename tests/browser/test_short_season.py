"""A club's first season, from its founding to its winners, on phones."""

import re
import time
from datetime import UTC, datetime

import vobject
from playwright.sync_api import expect

from tests.browser.tournaments import A_HIT_WINS, ALL_IN, UNTIMED, download, has_ended, play
from tests.browser.visitor import DESKTOP
from tests.server.clubs.club import LiveClub
from tests.server.live import Program

FRIDAY_AT_EIGHT = datetime(2027, 3, 26, 20, tzinfo=UTC).timestamp()
MINUTE, DAY = 60, 24 * 3600

COUNT_TONES = """{
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
}"""


class Clock:
    """The server's, which is set in seconds from the first game."""

    def __init__(self, seconds):
        self.set(seconds)

    def set(self, seconds):
        self.ahead = FRIDAY_AT_EIGHT + seconds - time.time()

    def __call__(self):
        return time.time() + self.ahead


def test_a_short_season(serve, visit):
    server = serve(*A_HIT_WINS, now=(clock := Clock(-2 * DAY)))
    olive = visit(server.url, zone="Europe/London")
    ann = visit(server.url, zone="America/New_York")
    tv = visit(server.url, size=DESKTOP, script=COUNT_TONES)
    club = start_the_club(server, olive, ann)
    bob = club.join("Bob Ray")
    schedule_fridays(olive, ann)

    # Points are 1 for playing, and 1 for each player beaten.
    # Friday, online: Ann beats Bob. So Ann has 1 + 1 = 2, and Bob 1.
    play_online(club, clock, olive, ann, bob)
    check(olive, "Tournaments", "1 Ann 1 1 2", "2 Bob Ray 1 0 1")

    # Saturday, with real cards: Bob, Olive, Ann and Zed finish in that order, for 4, 3, 2 and 1.
    # So Bob has 1 + 4 = 5, Ann 2 + 2 = 4, Olive 3, and Zed 1.
    clock.set(DAY - 10 * MINUTE)
    run_the_clock(club, olive, bob, tv)
    check(olive, "Tournaments", "1 Bob Ray 2 1 5", "2 Ann 2 1 4", "3 Olive 1 0 3", "4 Zed 1 0 1")

    # Then cash, with a big blind of 20:
    #   Olive  (3,500 - 2,000) / 20 = +75
    #   Bob    (3,490 - 2,000) / 20 = +74.5
    #   Ann    (1,010 - 4,000) / 20 = -149.5
    keep_the_ledger(olive)
    cash = "1 Olive 1 1 +75", "2 Bob Ray 1 0 +74.5", "3 Ann 1 0 −149.5"
    check(olive, "Cash games", *cash)

    come_back_with_a_key(club, ann)
    expect(ann.page.locator("tr.me th")).to_have_text(["Ann", "Ann"])
    bobs_new_phone = come_back_with_nothing(club, olive, visit(server.url))
    expect(bobs_new_phone.page.locator("tr.me th")).to_have_text(["Bob Ray", "Bob Ray"])

    # It was Ann who won on Saturday, and Bob who came third. So Ann has 2 + 4 = 6, and Bob
    # 1 + 2 = 3. He is level with Olive, and neither has a win to break the tie.
    correct_saturday(olive)
    points = "1 Ann 2 2 6", "=2 Bob Ray 2 0 3", "=2 Olive 1 0 3", "4 Zed 1 0 1"
    poll(bobs_new_phone)
    check(bobs_new_phone, "Tournaments", *points)
    expect(bobs_new_phone.page.locator(".club-log")).to_contain_text("Bob Ray was 3rd")

    open_tab(olive, "Season")
    olive.press("Close the season", "Close the season")
    winners = ["Ann Tournaments: 6 points", "Olive Cash games: +75 big blinds"]
    expect(olive.page.get_by_role("tabpanel").locator(".crown p")).to_have_text(winners)
    check(olive, "Tournaments", *points)
    check(olive, "Cash games", *cash)
    assert olive.accessibility_faults() == []
    poll(ann)
    expect(ann.page.locator(".crown p")).to_have_text(winners)
    expect(ann.page.get_by_role("heading", name="Season 2")).to_be_visible()

    shut_outsiders_out(club, olive, tv)


def check(visitor, table, *rows):
    """Each row is the rank, the name, games played, games won, and the total."""
    lines = visitor.page.get_by_role("table", name=table).locator("tbody tr")
    expect(lines).to_have_text(list(rows), use_inner_text=True)


def poll(visitor):
    """As when a phone is woken, which saves waiting for the page to ask by itself."""
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def open_tab(visitor, name):
    visitor.page.get_by_role("tab", name=name).click()


def follow(visitor, link):
    visitor.page.get_by_role("link", name=link).first.click()


def ask_to_join(visitor, club, name):
    visitor.open(f"/c/{club.link}").page.get_by_label("Your name").fill(name)
    visitor.press("Join the club")


def start_the_club(server, olive, ann):
    olive.open().page.get_by_role("button", name="Start a club").click()
    olive.page.get_by_label("The club’s name").fill("Friday <b>Night</b>")
    olive.page.get_by_label("Your name").fill("Olive")
    olive.press("Start the club")
    expect(olive.page.get_by_role("heading", name="Friday <b>Night</b>")).to_be_visible()
    olive.press("Share the link")
    expect(olive.dialog.get_by_label("Link", exact=True)).to_have_value(olive.page.url)
    olive.press("Close")

    owner = Program(server, "Olive", olive.context.cookies()[0]["value"])
    [listed] = owner.http.get("/me").json()["clubs"]
    club = LiveClub(server, owner=owner, view=owner.http.get(f"/clubs/{listed['id']}").json())
    club.do(owner, "PATCH", "usual", **UNTIMED | ALL_IN)
    ask_to_join(ann, club, "Ann")
    expect(ann.page.get_by_text("2 members")).to_be_visible()
    return club


def schedule_fridays(olive, ann):
    olive.press("Schedule a game")
    olive.dialog.get_by_label("Date", exact=True).fill("2027-03-26")
    olive.dialog.get_by_label("Start on time").check()
    expect(olive.dialog.locator("option:checked", has_text="Every Friday")).to_have_count(1)
    assert olive.accessibility_faults() == []
    olive.press("Save")
    expect(olive.page.locator(".date-card")).to_contain_text(re.compile(r"Friday, 8:00.PM GMT"))

    poll(ann)
    follow(ann, "All dates")
    # New York's clocks have gone forward, and London's do so between these two dates.
    dates = ann.page.locator(".date-card")
    expect(dates.nth(1)).to_contain_text(re.compile(r"Friday, 3:00.PM EDT"))
    expect(dates.first).to_contain_text(re.compile(r"Friday, 4:00.PM EDT"))
    dates.first.get_by_role("button", name="I’m in").dblclick()
    expect(dates.first).to_contain_text("Coming: 1 · Ann")
    assert ann.accessibility_faults() == []
    ann.press("Add to calendar")
    calendar = vobject.readOne(download(ann, "link", "Every date All of the club’s games"))
    assert calendar.vevent_list[0].dtstart.value.timestamp() == FRIDAY_AT_EIGHT
    ann.press("Close")


def play_online(club, clock, olive, ann, bob):
    clock.set(-10 * MINUTE)
    poll(ann)
    ann.press("Register")
    expect(ann.page.get_by_text("You are registered. Play begins by itself")).to_be_visible()
    bob.enter(club.do(bob, "GET", "schedules")["dates"][0]["room"]["id"]).do("sit")
    clock.set(0)
    expect(ann.hand.first).to_be_visible()
    poll(olive)
    expect(olive.page.get_by_text("Under way · 2 left")).to_be_visible()
    play(bob, {"Ann": ann, "Bob Ray": bob}, "Ann", has_ended)
    expect(ann.page.get_by_text("You finished 1st and won")).to_be_visible()
    poll(olive)


def run_the_clock(club, olive, bob, tv):
    plan = {"kind": "tournament", "real_cards": True, "name": "Kitchen cup", "zone": "UTC"}
    date = club.do(club.owner, "POST", "schedules", day="2027-03-27", time="20:00", **plan)
    club.do(
        bob,
        "PUT",
        "schedules/{schedule}/dates/{day}/reply".format(**date["dates"][0]),
        answer="yes",
    )
    poll(olive)
    olive.press("Run the clock")
    olive.dialog.get_by_label("Olive").check()
    olive.page.get_by_label("Or type or paste names").fill("1. ann\n2. Zed")
    players = ["Bob Ray", "Olive", "Ann", "Zed (new)"]  # Bob said that he was coming.
    expect(olive.page.locator(".list-reading li")).to_have_text(players)
    assert olive.accessibility_faults() == []
    olive.press("Draw the seats")
    olive.button("Start the clock").click()
    olive.press("Menu", "Big screen")
    tv.page.goto(olive.dialog.get_by_label("Link", exact=True).input_value())
    olive.press("Close")

    expect(tv.page.locator(".clock-face h2")).to_have_text("Level 1")
    tv.page.mouse.click(600, 400)
    olive.press("Next level", "Pause")
    expect(tv.page.locator(".clock-face h2")).to_have_text("Level 2 · Paused")
    assert tv.page.evaluate("tones") == 3
    olive.press("Resume", "Knock out Bob Ray", "Undo", "Knock out Zed")
    assert olive.accessibility_faults() == []
    olive.press("Knock out Ann", "Knock out Olive")
    record(olive)
    expect(tv.page.locator(".podium h2")).to_have_text("Bob Ray wins")
    tv.page.goto("about:blank")
    expect(olive.page.locator(".date-card h3")).to_have_text(["Tournament"])  # Next Friday's.


def keep_the_ledger(olive):
    olive.press("Cash game with real cards")
    night = "Olive 2000 3500\nbob 2000 3490\nAnn 2000+2000 1000"
    olive.page.get_by_label("Or type or paste names").fill(night)
    olive.press("Open the ledger")
    expect(olive.page.get_by_text("10 less than the 8,000 bought in")).to_be_visible()
    expect(olive.button("Record the results")).to_be_hidden()
    assert olive.accessibility_faults() == []
    olive.page.go_back()
    live = olive.page.locator("section", has=olive.page.get_by_role("heading", name="Live now"))
    live.get_by_role("link", name="Keep the ledger").click()
    olive.page.get_by_label("Ann’s final stack").fill("1010")
    olive.page.keyboard.press("Tab")
    record(olive)


def record(olive):
    olive.press("Record the results")
    olive.button("Record").click()
    expect(olive.page.get_by_text("Recorded. It counts for the season.")).to_be_visible()
    follow(olive, "Back to the club")


def come_back_with_a_key(club, ann):
    ann.press("Save my key")
    key = ann.dialog.locator("form input[type=password][autocomplete=new-password]")
    words = key.input_value()
    expect(ann.dialog.locator("form [autocomplete=username]")).to_have_value("Ann")
    expect(ann.dialog.get_by_role("listitem")).to_have_text(words.split())
    assert ann.accessibility_faults() == []
    with ann.page.expect_download() as picture:
        ann.dialog.get_by_role("link", name="Save picture").click()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    key.fill("what a password manager made up")
    ann.press("Done")
    expect(key).to_have_value(words)
    ann.press("Done")
    expect(ann.button("Save my key")).to_be_hidden()

    ann.context.clear_cookies()
    ann.open(f"/c/{club.link}")
    expect(ann.button("Join the club")).to_be_visible()
    assert ann.accessibility_faults() == []
    ann.press("I have a key")
    ann.dialog.get_by_label("Your key").fill(words)
    ann.press("Sign in")


def come_back_with_nothing(club, olive, phone):
    ask_to_join(phone, club, "bob ray")
    phone.button("Yes, it’s me").click()
    code = phone.page.locator(".seat-code").inner_text()
    phone.forgive("409")
    poll(olive)
    olive.press("Review: bob ray")
    expect(olive.dialog).to_contain_text(code)
    assert olive.accessibility_faults() == []
    olive.press("Let them in")
    expect(phone.page.get_by_text(re.compile("Olive gave Bob Ray.s place"))).to_be_visible()
    assert phone.accessibility_faults() == []
    return phone


def correct_saturday(olive):
    open_tab(olive, "Results")
    olive.page.get_by_role("button", name="Kitchen cup").click()
    olive.press("Correct")
    olive.page.get_by_label("Place of Ann").fill("1")
    olive.page.get_by_label("Place of Bob Ray").fill("3")
    assert olive.accessibility_faults() == []
    olive.press("Save the correction")
    expect(olive.dialog).to_contain_text("Ann was 1st with a prize of 400, not 3rd")
    olive.press("Close")


def shut_outsiders_out(club, olive, outsider):
    open_tab(olive, "Members")
    members = olive.page.get_by_role("tabpanel").locator(".club-list b")
    expect(members).to_have_text(["Olive", "Ann", "Bob Ray", "Zed"])
    assert olive.accessibility_faults() == []
    open_tab(olive, "Settings")
    expect(olive.page.get_by_text("The usual games")).to_be_visible()
    assert olive.accessibility_faults() == []
    olive.press("Replace the link", "Replace")
    link = olive.dialog.get_by_label("Link", exact=True)
    expect(link).not_to_have_value(re.compile(club.link))

    heading = outsider.open(f"/c/{club.link}").page.get_by_role("heading")
    expect(heading).to_have_text("No such club")
    outsider.forgive("404")
    outsider.open("/r/" + club.do(club.owner, "POST", "rooms", kind="cash")["id"])
    expect(heading).to_have_text("This game is for a club’s members")
