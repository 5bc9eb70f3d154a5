"""A person's data in the browser: shared links, an export that comes back, and deleting."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach_review import FOLDED_21, both_sizes, link, records, reviewed, upload

pytestmark = pytest.mark.usefixtures("expert")


@both_sizes
def test_links_are_withdrawn_and_what_delete_erases_an_export_brings_back(serve, visit, size):
    north = visit(serve().url, size=size).open("/coach")
    page, api = north.page, f"{north.url}/api"
    text = records(FOLDED_21, FOLDED_21.replace("Kh", "Qh"))
    upload(north, text)
    reviewed(north)
    hands = f"{page.url.replace('/coach/', '/api/coach/')}/hands"
    ids = [page.request.post(f"{hands}/{number}/shares").json()["id"] for number in (1, 2)]
    upload(north.open("/coach"), text, "again.hbj")
    expect(page.get_by_text("You had all of those hands already")).to_be_visible()

    page.locator(".session-hands a").last.click()
    north.button("Share").dblclick()
    north.press("Withdraw the link")
    expect(page.get_by_text("The link no longer works.")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    north.open("/coach/progress").press("My shared links")
    expect(north.dialog.get_by_role("link")).to_have_text(["mine.hbj"])
    assert north.accessibility_faults() == []
    north.button("Withdraw mine.hbj").press("Enter")
    expect(north.dialog.get_by_text("Withdrawn")).to_be_focused()
    assert [page.request.get(f"{api}/coach/shares/{each}").status for each in ids] == [404, 404]
    north.press("Close")

    waiting = page.request.get(f"{api}/coach/me").json()["mistakes"]
    with page.expect_download() as download:
        link(north, "Export my data").click()
    room = page.request.post(f"{api}/v1/rooms", data={"sit": True, "bots": ["caller"]}).json()
    expect(north.open().page.locator("a.game")).to_have_count(1)
    north.open("/coach/progress").press("Delete my data", "Delete")
    expect(page.get_by_text("Your data is deleted.")).to_be_visible()
    north.open().button("Play now").wait_for()
    expect(page.locator("a.game")).to_have_count(0)
    assert page.request.get(f"{api}/v1/rooms/{room['id']}").status == 404

    export = download.value.path().read_bytes()
    upload(north.open("/coach"), export, "history.zip")
    expect(north.dialog).to_contain_text(f"2 hands in 1 session.Brought back {waiting} mistakes")
    assert north.accessibility_faults() == []
    north.press("Done")
    upload(north, export, "history.zip")
    expect(north.dialog).to_contain_text("Nothing new")
    expect(page.locator(".sessions b")).to_have_text(["mine.hbj"])
