import re

import pytest
from playwright.sync_api import expect

from holdem_blackjack import records
from tests.browser.visitor import AXE, DESKTOP, SMALL_PHONE
from tests.helpers import ROOT
from tests.league.leagues import STORED_WITH, results, stored_league, write

MARKUP = '<img src=x onerror="alert(1)">&amp;'
LONG = "Wolfeschlegelsteinhausenbergerdorff" * 3


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    folder = stored_league(tmp_path_factory.mktemp("page") / "<i>league")
    (folder / "Ada").rename(folder / MARKUP)
    (folder / "Bo").rename(folder / LONG)
    write(folder / "<script>", {"<b>.py": "class ("})
    results(folder, STORED_WITH)
    return (folder / "_page" / "index.html").as_uri()


def open_everything(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP])
def test_the_page_passes_axe_fits_the_screen_and_asks_for_nothing(visit, league, size):
    visitor, asked = visit(league, size=size), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    page = visitor.open("").page
    assert page.locator(".standings").bounding_box()["width"] <= size[0] - 24
    open_everything(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert asked == [league]
    page.evaluate(AXE.read_text())
    assert page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)") == []


def test_names_and_errors_are_text(visit, league):
    page = visit(league).open("").page
    open_everything(page)
    expect(page.locator("h1")).to_have_text("<i>league")
    expect(page.locator(".standings").get_by_text(MARKUP)).to_be_visible()
    expect(page.locator(".broken").first).to_contain_text("<script> <b>.py, line 1")
    expect(page.locator("summary", has_text="ValueError: </pre><img src=x>")).to_be_visible()
    assert page.locator("img").count() == page.locator("script").count() == 1


def test_a_hand_is_stepped_through_and_saved(visit, league):
    page = visit(league).open("").page
    page.locator(".standings a").first.click()
    hand = page.locator(".bot[open] .replay").first
    hand.locator("summary").click()
    expect(hand.locator(".card:visible")).to_have_count(2)
    steps = hand.locator(".steps > li").count()
    for _ in range(steps):  # One too many.
        hand.get_by_role("button", name="Next").press("Enter")
    expect(hand.locator(".pot")).to_have_text("The hand is over")
    with page.expect_download() as download:
        hand.get_by_text("Save this hand").click()
    [record] = records.loads(download.value.path().read_bytes())
    expect(hand.locator(".card:visible")).to_have_count(sum(map(len, records.replay(record).cards)))
    hand.get_by_role("button", name="Back").click()
    expect(hand.locator(".count")).to_have_text(f"{steps - 1} of {steps}")


def test_its_colours_and_fonts_are_the_card_rooms():
    own, base = (
        set(re.findall(r"(--[\w-]+):\s+([^;]+);", text.partition("}")[0]))
        for path in ("league/publishing/page.css", "web/css/base.css")
        for text in [(ROOT / "src" / "holdem_blackjack" / path).read_text()]
    )
    assert own and own <= base
