import re
import time
from datetime import UTC, datetime

import vobject
from playwright.sync_api import expect

from tests.server.clubs.club import LiveClub

EIGHT = datetime(2027, 3, 26, 20, tzinfo=UTC).timestamp()


def signed_in(visit, club, person, zone):
    visitor = visit(club.server.url, zone=zone)
    link = person.http.post("/me/links", json={}).json()["url"]
    visitor.page.goto(link)
    visitor.press("Continue")
    expect(visitor.page.get_by_text(f"Playing as {person.name}")).to_be_visible()
    return visitor.open(f"/c/{club.id}")


def test_a_weekly_tournament_is_scheduled_answered_and_starts_itself(serve, visit):
    ahead = [EIGHT - 2 * 24 * 3600 - time.time()]
    club = LiveClub(server := serve(now=lambda: time.time() + ahead[0]))
    olive = signed_in(visit, club, club.owner, "Europe/London")
    ann = signed_in(visit, club, club.join("Ann"), "America/New_York")

    olive.press("Schedule a game")
    olive.dialog.get_by_label("Name", exact=True).fill("Friday night")
    olive.dialog.get_by_label("Date", exact=True).fill("2027-03-26")
    olive.dialog.get_by_label("Start on time").check()
    expect(olive.dialog.locator("option:checked", has_text="Every Friday")).to_have_count(1)
    assert olive.accessibility_faults() == []
    olive.press("Save")
    expect(olive.page.locator(".date-card")).to_contain_text(re.compile(r"Friday, 8:00.PM GMT"))

    # New York's clocks have gone forward, and London's do so between these two dates.
    dates = ann.open(f"/c/{club.id}/schedule").page.locator(".date-card")
    expect(dates.nth(0)).to_contain_text(re.compile(r"Friday, 4:00.PM EDT"))
    expect(dates.nth(1)).to_contain_text(re.compile(r"Friday, 3:00.PM EDT"))
    dates.first.get_by_role("button", name="I’m in").dblclick()
    expect(dates.first).to_contain_text("Coming: 1 · Ann")
    assert ann.accessibility_faults() == []
    ann.press("Add to calendar")
    with ann.page.expect_download() as download:
        ann.dialog.get_by_role("link", name="Every date").click()
    events = vobject.readOne(download.value.path().read_text("utf-8")).vevent_list
    assert events[0].dtstart.value.timestamp() == EIGHT

    ahead[0] = EIGHT - 600 - time.time()
    ann.open(f"/c/{club.id}").press("Register")
    expect(ann.page.get_by_text("You are registered. Play begins by itself")).to_be_visible()
    olive.open(f"/c/{club.id}").page.get_by_role("link", name="Register").click()
    expect(olive.page.get_by_text("You are registered.")).to_be_visible()
    ahead[0] = EIGHT - time.time()
    expect(ann.hand.first).to_be_visible()

    ann.page.get_by_role("link", name="Back to the club").first.click()
    expect(ann.page.get_by_text("Under way · 2 left")).to_be_visible()
    room = club.do(club.owner, "GET", "schedules")["dates"][0]["room"]["id"]
    stranger = visit(server.url).open(f"/r/{room}")
    expect(stranger.page.get_by_role("heading")).to_have_text("This game is for a club’s members")
