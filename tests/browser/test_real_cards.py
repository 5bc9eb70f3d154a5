import re

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.server.clubs.club import LiveClub

COUNT_TONES = """{
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
}"""


def signed_in(visit, club, person, path="", **options):
    visitor = visit(club.server.url, **options)
    link = person.http.post("/me/links", json={}).json()["url"]
    claim = {"code": link.partition("#claim=")[2]}
    visitor.context.request.post(f"{club.server.url}/api/v1/claims", data=claim)
    return visitor.open(f"/c/{club.id}{path}")


def test_a_phone_runs_a_tournament_that_a_tv_shows(serve, visit):
    club = LiveClub(serve())
    club.join("Bob Ray")
    phone = signed_in(visit, club, club.owner)
    phone.press("Run a clock")
    phone.page.get_by_label("Olive").check()
    phone.page.get_by_label("Or type or paste names").fill("1. bob\n2. Zed")
    expect(phone.page.locator(".list-reading li")).to_have_text(["Olive", "Bob Ray", "Zed (new)"])
    phone.press("Draw the seats")
    expect(phone.button("Start the clock")).to_be_visible()
    phone.press("Start the clock", "Menu", "Big screen")
    link = phone.dialog.get_by_label("Link", exact=True).input_value()
    phone.press("Close")

    tv = visit(link, size=DESKTOP, script=COUNT_TONES).open("")
    expect(tv.page.locator(".clock-face h2")).to_have_text("Level 1")
    tv.page.mouse.click(600, 400)
    phone.press("Next level", "Pause")
    expect(tv.page.locator(".clock-face h2")).to_have_text("Level 2 · Paused")
    assert tv.page.evaluate("tones") == 3

    phone.page.reload()
    phone.press("Resume", "Knock out Bob Ray", "Undo", "Knock out Zed")
    assert phone.accessibility_faults() == []
    phone.press("Knock out Olive", "Record the results", "Record")
    expect(phone.page.get_by_text("Recorded. It counts for the season.")).to_be_visible()
    expect(tv.page.locator(".podium h2")).to_have_text("Bob Ray wins")


def test_the_longest_rule_sheet_prints_on_one_page(serve, visit):
    club = LiveClub(serve(), name="W" * 40)
    rules = {"decks": 8, "max_raises": 5, "spread": [3, 100], "charlie": 6}
    rules |= {"raise_at_least_last": True, "button_posts_small_blind": True}
    reader = signed_in(visit, club, club.owner, "/rules")
    # The most that each size of type is used for.
    for changed, words, notes in (({}, 4, 7), ({}, 9, 7), (rules, 12, 8)):
        club.do(club.owner, "PATCH", "usual", kind="cash", **changed)
        club.do(club.owner, "PUT", "rule-sheet", notes=("WWWWWWWWW " * words + "\n") * notes)
        reader.page.reload()
        expect(reader.page.locator(".sheet-house-rules li")).to_have_count(notes + bool(changed))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", reader.page.pdf(format=paper))) == 1
