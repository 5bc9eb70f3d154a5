"""A verdict at a full table: what it assumes, and that it fits the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach_review import both_sizes, reviewed, upload, verdict
from tests.helpers import DATA

pytestmark = pytest.mark.usefixtures("expert")


@both_sizes
def test_a_verdict_says_how_each_rival_is_taken_to_play(serve, visit, size):
    hand = (DATA / "faults" / "call-a-certain-loss.hbj").read_text()
    north = visit(serve().url, size=size).open("/coach")
    upload(north, hand + '_bots = ["caller", "", "", "", "", ""]\n')
    reviewed(north)
    north.page.locator(".session-hands a").click()
    expect(north.page.locator(".replay-place")).to_be_visible()
    north.page.keyboard.press("End")
    north.page.keyboard.press("ArrowLeft")
    expect(verdict(north).get_by_role("heading")).to_have_text("Blunder")
    expect(verdict(north)).to_contain_text(
        "Assumes that p1 plays like the caller bot, and that p2, p3, p4 and p5 play like the expert"
    )
    assert north.accessibility_faults() == []
