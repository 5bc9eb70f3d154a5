"""The explorer, the odds and the printed chart."""

import re

import pytest
from playwright.sync_api import expect

from holdem_blackjack.coach import exact_odds, explore
from holdem_blackjack.coach.chart.printing import printed_chart
from tests.browser.tables import heads_up
from tests.browser.visitor import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.usefixtures("expert")
both_sizes = pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])


def check_screen(visitor):
    assert visitor.accessibility_faults() == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def expect_turn(visitor, title):
    expect(visitor.page.get_by_role("heading", name=title)).to_be_visible()
    expect(visitor.page.locator("[aria-busy]")).to_have_count(0)


@both_sizes
def test_walking_a_line_in_the_explorer(serve, visit, size):
    explore("cc, cc, cc, cc, hit, stand, stand")  # Compiles, if that has yet to be done.
    visitor = visit(serve().url, size=size).open("/coach/explorer")
    page = visitor.page
    expect(page.locator(".cell")).to_have_count(10)
    page.get_by_label("Big blind shows").select_option("7")
    expect_turn(visitor, "Round 1: Small blind")
    visitor.press("Draw")
    expect_turn(visitor, "Draw: Small blind")
    check_screen(visitor)
    visitor.press("0")
    expect_turn(visitor, "Draw: Big blind")
    visitor.press("1")
    expect_turn(visitor, "Round 3: Small blind")
    expect(page.get_by_role("note")).to_have_count(0)
    page.get_by_label("Another size").fill("55")
    visitor.press("Play")
    expect(page.get_by_role("note")).to_contain_text("never plays “Bet 55”")

    page.reload()
    expect_turn(visitor, "Round 3: Big blind")
    line = page.evaluate("new URLSearchParams(location.search).get('line')")
    assert line.endswith("stand,hit,stand,cbr 55")
    twenty = next(cell for cell in explore(line, "T 7").cells if cell.label == "20")
    page.get_by_role("button", name="Total 20 ").click()
    call = page.get_by_role("row", name="Call 55")
    expect(call).to_contain_text(f"{twenty.values['cc']:+.2f}")
    page.keyboard.press("Tab")
    expect(page.get_by_role("heading", name="Total 21")).to_be_visible()
    check_screen(visitor)

    visitor.press("BB Hit, draw")
    expect_turn(visitor, "Draw: Big blind")
    expect(visitor.button("SB Bet 55, round 3")).to_be_visible()
    page.locator(".turn-choices").get_by_role("button", name="Stand").click()
    expect(page.get_by_text("Big blind shows 7, stood pat")).to_be_visible()
    expect(visitor.button("SB Bet 55, round 3")).to_have_count(0)


def test_the_explorer_explains_a_bad_link_and_waits_for_a_live_hand(serve, visit):
    server = serve("As 5s", "Kd 9d")
    stranger = visit(server.url).open("/coach/explorer?line=cc,<b>dance")
    expect(stranger.page.get_by_role("alert")).to_contain_text('"<b>dance" is not an action')
    stranger.press("Start again")
    expect_turn(stranger, "Round 1: Small blind")
    stranger.forgive("400")

    player = visit(server.url)
    heads_up(server, player)
    tab = player.context.new_page()
    tab.goto(f"{server.url}/coach/explorer")
    expect(tab.get_by_role("heading", name="Finish your hand first")).to_be_visible()
    expect(tab.locator(".cell")).to_have_count(0)
    player.forgive("409")


@both_sizes
def test_asking_for_odds(serve, visit, size):
    visitor = visit(serve().url, size=size).open("/coach/odds")
    page = visitor.page
    page.get_by_label("Your cards").fill("k5")
    page.get_by_label("Their up card").select_option("9")
    expect(page.get_by_role("heading", name="K 5: hard 15, against 9")).to_be_visible()
    page.reload()
    hit = exact_odds("K 5", "9").hit
    for chance in (hit.showdown.win, hit.bust, hit.totals["21"]):
        expect(page.get_by_text(f"{float(chance):.2%}", exact=True).first).to_be_visible()
    expect(page.get_by_text("hits until 17 or more")).to_be_visible()
    check_screen(visitor)
    page.get_by_label("Your cards").fill("AAAAA")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("only 4 aces")
    visitor.forgive("400")


@both_sizes
def test_the_chart_prints_on_one_page(serve, visit, size):
    visitor = visit(serve().url, size=size).open("/coach/chart")
    expect(visitor.page.get_by_text(printed_chart().cost)).to_be_visible()
    expect(visitor.page.get_by_role("heading", name="for two players")).to_be_visible()
    check_screen(visitor)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format=paper))) == 1
