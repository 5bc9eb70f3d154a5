"""The explorer, the odds and the printed chart."""

import re

import pytest
from playwright.sync_api import expect

from holdem_blackjack import Rules
from holdem_blackjack.coach import exact_odds, explore
from holdem_blackjack.coach.chart.printing import printed_chart
from tests.browser.tables import heads_up
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.helpers import DATA

pytestmark = pytest.mark.usefixtures("expert")
both_sizes = pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])


def check_screen(visitor):
    assert visitor.accessibility_faults() == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def expect_turn(visitor, title):
    expect(visitor.page.get_by_role("heading", name=title)).to_be_visible()
    expect(visitor.page.locator("[aria-busy]")).to_have_count(0)


def choose(visitor, action):
    visitor.page.locator(".turn-choices").get_by_role("button", name=action).click()


def jump(visitor, group, name):
    visitor.page.get_by_role("group", name=group).get_by_role("button", name=name).click()


@both_sizes
def test_walking_a_line_in_the_explorer(serve, visit, size):
    visitor = visit(serve().url, size=size).open("/coach/explorer?line=cc,cbr+40&up=10,7&at=1")
    page = visitor.page
    expect_turn(visitor, "Round 1: Big blind")
    expect(page.locator(".cell")).to_have_count(10)
    expect(page.get_by_text("From the solved game")).to_be_visible()
    jump(visitor, "Skip to", "Draw")
    expect_turn(visitor, "Draw: Small blind")
    jump(visitor, "Cards drawn", "0")
    expect_turn(visitor, "Draw: Big blind")
    jump(visitor, "Cards drawn", "1")
    expect_turn(visitor, "Round 3: Small blind")
    page.get_by_label("Another size").fill("55")
    visitor.press("Play")
    expect_turn(visitor, "Round 3: Big blind")

    page.reload()
    expect_turn(visitor, "Round 3: Big blind")
    line = page.evaluate("new URLSearchParams(location.search).get('line')")
    assert line.endswith("stand,hit,stand,cbr 55")
    twenty = next(cell for cell in explore(line, "T 7").cells if cell.label == "20")
    page.get_by_role("button", name="Total 20 ").click()
    expect(page.get_by_role("row", name="Call 55")).to_contain_text(f"{twenty.values['cc']:+.2f}")
    expect(page.get_by_text(f"for {twenty.cards} face down and 7 showing")).to_be_visible()
    jump(visitor, "Ways to hold it", other := twenty.ways[1][0])
    expect(page.get_by_text(f"for {other} face down and 7 showing")).to_be_visible()
    check_screen(visitor)

    visitor.press("BB Hit, draw")
    expect_turn(visitor, "Draw: Big blind")
    expect(visitor.button("SB Bet 55, round 3")).to_be_visible()
    choose(visitor, "Stand")
    expect(page.get_by_text("shows 7 · stood pat")).to_be_visible()
    expect(visitor.button("SB Bet 55, round 3")).to_have_count(0)


@both_sizes
def test_any_table_is_built_by_tapping_and_back_undoes_each_step(serve, visit, size):
    visitor = visit(serve().url, size=size).open("/coach/explorer")
    page = visitor.page
    page.get_by_role("combobox", name="Seats").select_option("6")
    expect_turn(visitor, "Round 1: Early")
    expect(page.get_by_role("link", name="Explorer").first).to_have_attribute("href", page.url)
    expect(page.locator(".seat-ranges figure")).to_have_count(6)
    visitor.press("Table")
    page.get_by_label("Set every stack to").fill("600")
    page.get_by_text("House rules").click()
    page.get_by_label("Charlie cards").fill("9")
    visitor.press("Deal")
    expect(page.get_by_role("alert")).to_contain_text("“Charlie cards” must be at most 7")
    page.get_by_label("Charlie cards").fill("5")
    visitor.press("Deal")
    expect(page.get_by_text("5-card Charlie")).to_be_visible()
    jump(visitor, "Fold to", "CO")
    expect_turn(visitor, "Round 1: Cutoff")
    choose(visitor, "Raise to 40")
    expect_turn(visitor, "Round 1: Button")
    page.get_by_label("Rivals play as").select_option("never bluffs")
    expect(page.get_by_text("the best reply to these rivals")).to_be_visible()
    expect(page.locator(".seat-ranges figure")).to_have_count(4)
    check_screen(visitor)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    table = {"seats": 6, "stacks": 600, "rules": Rules(charlie=5), "rivals": "never bluffs"}
    assert download.value.path().read_bytes().decode() == explore("f,f,cbr 40", **table).to_csv()

    page.go_back()
    expect(page.get_by_label("Rivals play as")).to_have_value("expert")
    visitor.button("Back").press("Enter")
    expect_turn(visitor, "Round 1: Cutoff")
    page.go_back()
    expect_turn(visitor, "Round 1: Early")
    expect(visitor.button("Back")).to_be_disabled()
    page.go_back()
    expect(page.get_by_text("standard rules")).to_be_visible()
    page.go_forward()
    expect(page.get_by_text("5-card Charlie")).to_be_visible()
    visitor.forgive("400")


def test_a_reviewed_decision_opens_in_the_explorer_with_the_same_values(serve, visit):
    actions = "d dh p1 ??, d dh p2 ??, d dh p3 9s, p3 cbr 40, p1 f, p2 cc, d dh p2 Ac, d dh p3 7d"
    record = (
        "variant = 'HBJ'\nante = 5\nsmall_blind = 10\nbig_blind = 20\ndecks = 2\n"
        "starting_stacks = [900, 700, 2000]\n_bots = ['tight', 'beginner', '']\n"
        f"actions = {[*actions.split(', '), 'p2 cbr 40', 'p3 cc']}\n"
    )
    visitor = visit(serve().url).open("/coach")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Choose a file")
    chooser.value.set_files({"name": "a.hbj", "mimeType": "text/plain", "buffer": record.encode()})
    visitor.page.wait_for_url("**/sessions/*")
    visitor.page.goto(f"{visitor.page.url}/1?action=10")
    judged = visitor.page.get_by_role("row", name="Call 40").get_by_role("cell").last.inner_text()
    with visitor.context.expect_page() as opened:
        visitor.page.get_by_role("link", name="Explore this spot").click()
    visitor.page = page = opened.value
    expect_turn(visitor, "Round 2: Button")
    expect(page.get_by_text("for 9 face down and 7 showing: hard 16")).to_be_visible()
    value = re.search(r"[+−]?\d+\.\d+", judged)[0]
    expect(page.get_by_role("row", name="Call 40")).to_contain_text(value)
    visitor.press("Back")
    expect_turn(visitor, "Round 2: Big blind")


def test_the_servers_own_strategy_is_offered_and_a_wait_is_shown(serve, visit, monkeypatch):
    monkeypatch.setenv("HBJ_STRATEGY", str(DATA / "formats" / "strategy-1.strategy"))
    visitor = visit(serve().url).open("/coach/explorer")
    expect_turn(visitor, "Round 1: Small blind")
    waiting = []
    visitor.page.route("**/api/coach/explorer?*", lambda route: waiting.append(route))
    with visitor.page.expect_request("**/api/coach/explorer?*"):
        visitor.press("Study strategy-1.strategy")
    expect(visitor.page.get_by_text("Working out each hand")).to_be_visible()
    waiting[0].continue_()
    expect(visitor.page.get_by_text("From strategy-1.strategy")).to_be_visible()
    expect(visitor.page.get_by_text("Working out each hand")).to_have_count(0)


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
    page.get_by_label("Opponent 1 shows").select_option("9")
    expect(page.get_by_role("heading", name="K 5: hard 15, against 9")).to_be_visible()
    page.reload()
    hit = exact_odds("K 5", "9").hit
    for chance in (hit.showdown.win, hit.bust, hit.totals["21"]):
        expect(page.get_by_text(f"{float(chance):.2%}", exact=True).first).to_be_visible()
    expect(page.get_by_text("hits until 17 or more")).to_be_visible()
    visitor.press("Add opponent")
    page.get_by_label("Opponent 2 shows").select_option("A")
    page.get_by_label("Opponent 2 drew").select_option("1")
    page.reload()
    expect(page.get_by_role("heading", name="against 9 A")).to_be_visible()
    win = exact_odds("K 5", "9 A", hits=[None, 1]).hit.showdown.win
    expect(page.get_by_text(f"{float(win):.2%}", exact=True).first).to_be_visible()
    check_screen(visitor)
    visitor.press("Remove opponent 1")
    expect(page.get_by_role("heading", name="against A")).to_be_visible()
    page.get_by_label("Your cards").fill("AAAAA")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("only 4 aces")
    visitor.forgive("400")


@both_sizes
def test_each_chart_prints_on_one_page(serve, visit, size):
    visitor = visit(serve().url, size=size).open("/coach/chart")
    for seats, words, other in ((2, "two", "six"), (6, "six", "two")):
        expect(visitor.page.get_by_text(printed_chart(seats).cost)).to_be_visible()
        expect(visitor.page.get_by_role("heading", name=f"for {words} players")).to_be_visible()
        check_screen(visitor)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format=paper))) == 1
        visitor.page.get_by_role("link", name=f"Chart for {other} players").click()
