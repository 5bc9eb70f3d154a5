import zipfile
from decimal import ROUND_HALF_UP, Decimal, localcontext

import pytest
from playwright.sync_api import expect

from holdem_blackjack import Dealer, Hand
from holdem_blackjack.bots import play_hand
from holdem_blackjack.coach import player_stats
from holdem_blackjack.records import HandRecord, dumps, loads
from tests.browser.tables import heads_up
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.coach.folds import folds
from tests.helpers import EXAMPLE, play

pytestmark = pytest.mark.usefixtures("expert")

PILES = ("As 5s 2c", "Kd 9d")


def heading(visitor, name):
    return visitor.page.get_by_role("heading", name=name, exact=True)


def fold_one_hand(server, visitor):
    rival = heads_up(server, visitor)
    visitor.act("Fold")
    visitor.open("/coach/progress")
    expect(heading(visitor, "Winnings over 1 hand")).to_be_visible()
    return rival


def guest_at(server, visitor):
    [cookie] = visitor.context.cookies()
    return server.services.guests.with_token(cookie["value"]).id


def upload(visitor, records):
    api = visitor.context.request
    api.post(f"{visitor.url}/api/v1/guests", data={"name": "Guest", "keep": True})
    assert api.post(f"{visitor.url}/api/coach/uploads?name=<b>club</b>.hbj", data=dumps(records)).ok


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_progress_welcomes_a_stranger_and_then_charts_their_hands(serve, visit, size):
    server = serve(*PILES)
    visitor = visit(server.url, size=size).open("/coach/progress")
    page = visitor.page
    expect(page.get_by_role("link", name="Play a game")).to_be_visible()
    assert visitor.accessibility_faults() == []

    rival = fold_one_hand(server, visitor)
    rival.wait_for(lambda view: view["hand"] and view["hand"]["number"] == 2)
    draw = Dealer(2).draw
    hands = [play_hand(Hand([2000] * 3), ["caller"] * 3, draw) for _ in range(60)]
    records = [HandRecord.of(hand.view(number % 3)) for number, hand in enumerate(hands)]
    upload(visitor, records)
    page.reload()
    page.get_by_label("Hands from").select_option(label="<b>club</b>.hbj · 60 hands · upload")
    expect(heading(visitor, "Winnings over 60 hands")).to_be_visible()
    page.reload()

    # The next hand with a person is under way, so uploaded hands wait for their reviews.
    expect(page.locator(".habits")).to_contain_text("while you are in a hand with another person")
    visitor.forgive("409")
    stats = player_stats(records)
    with localcontext(rounding=ROUND_HALF_UP):
        totals = [f"{Decimal(str(w.total_bb)):+.1f}" for w in (stats.net, stats.adjusted)]
    won, adjusted = (total.replace("-", "−") for total in totals)
    expect(page.locator(".tiles .amount")).to_have_text([f"{won} BB", f"{adjusted} BB"])
    chart = page.get_by_role("img", name=f"winnings end at {won} big blinds")
    chart.hover(position={"x": chart.bounding_box()["width"] - 1, "y": 50})
    expect(page.locator(".chart figcaption")).to_have_text(
        f"Hand 60 · won {won} · adjusted {adjusted}"
    )
    page.get_by_text("the chart as a table").press("Enter")
    last_row = page.get_by_role("table", name="Winnings so far").get_by_role("row").last
    expect(last_row.get_by_role("cell")).to_have_text([won, adjusted])

    raising, bluffing = (page.locator(".tendencies li").nth(index) for index in (1, 3))
    expect(raising).to_contain_text("Less than the expert. 0 of 60 hands")
    expect(raising).to_contain_text(f"Expert {stats.rates[1].expert:.0%}")
    expect(raising.locator(".greyed")).to_have_count(0)
    expect(page.locator(".tendencies li").nth(0)).to_contain_text("Too soon to say. 40 of 60 hands")
    expect(page.locator(".tendencies li").nth(0).locator(".greyed")).to_contain_text("67%")
    expect(bluffing).to_contain_text(stats.rates[3].definition)
    positions = page.locator(".positions").get_by_role("rowheader")
    expect(positions).to_have_text(["Small blind", "Big blind", "Button"])
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert visitor.accessibility_faults() == []


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_progress_reviews_my_hands_and_leads_with_a_habit_that_i_can_drill(serve, visit, size):
    visitor = visit(serve().url, size=size).open("/coach/progress")
    page, habit = visitor.page, visitor.page.locator(".habits li")
    heads_up_fold = HandRecord.of(play("f", ["As", "??"]).view(0), extra={"hand": 1})
    upload(visitor, [heads_up_fold, *folds("As " * 20 + "6s " * 40, first=2)])
    page.reload()
    expect(habit).to_contain_text(["You fold before the draw with cards worth playing."])
    expect(habit).to_contain_text("21 times in 61 hands.")
    expect(page.get_by_role("progressbar", name="Hands reviewed")).to_be_hidden()
    expect(page.get_by_text("You lost less in the second half")).to_be_visible()
    by_round = page.get_by_role("table", name="Value lost by round")
    expect(by_round.get_by_role("row", name="Round 1").get_by_role("cell").first).to_have_text("21")
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert visitor.accessibility_faults() == []

    page.get_by_label("Against").select_option("bots")
    expect(page.get_by_text("No finished hand of yours matches")).to_be_visible()
    page.get_by_label("Against").select_option("")
    page.get_by_label("Players").select_option("2")
    page.reload()
    expect(habit).to_contain_text("1 time in 1 hand: too few to be sure.")
    page.get_by_role("link", name="Drill it").press("Enter")
    expect(heading(visitor, "Folding good cards")).to_be_visible()
    expect(page.get_by_text("A mistake from one of your hands")).to_be_visible()
    expect(page.locator(".seat:visible")).to_have_count(2)

    visitor.open("/coach/drills")
    page.get_by_label("Position").select_option("Button")
    mistakes = page.get_by_role("link", name="My mistakes")
    expect(mistakes).to_contain_text("20 mistakes waiting at this table, 1 at others")
    page.get_by_label("Players").select_option("2")
    expect(page.get_by_label("Position")).to_have_value("")
    page.get_by_label("Players").select_option("4")
    page.get_by_label("Stacks").select_option("short")
    expect(mistakes).to_contain_text("None waiting at this table, 21 at others")
    assert visitor.accessibility_faults() == []
    page.get_by_role("link", name="Opening").click()
    expect(page.locator(".seat:visible")).to_have_count(4)


def test_my_data_follows_me_to_another_device_and_can_be_exported_and_deleted(serve, visit):
    server = serve(*PILES)
    laptop = visit(server.url, size=DESKTOP)
    fold_one_hand(server, laptop)
    guest, practice = guest_at(server, laptop), server.services.practice
    for loss_bb in (0, 0, 1.5):
        practice.answer(guest, practice.ask_new(guest, "draw", loads(EXAMPLE)[0], 0), loss_bb)
    laptop.press("Use on another device")
    phone = visit(server.url)
    phone.page.goto(laptop.dialog.get_by_label("Link", exact=True).input_value())
    with phone.page.expect_response("**/claims"):
        phone.press("Continue")
    phone.open("/coach/progress")
    expect(phone.page.locator(".tiles .amount").first).to_have_text("−0.8 BB")
    drilled = phone.page.get_by_role("row", name="Hit or stand").get_by_role("cell")
    expect(drilled).to_have_text(["2 of 3", "0.50", "0.50"])

    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Export my data").click()
    with zipfile.ZipFile(download.value.path()) as export:
        hands = export.read("cash-1.hbj").decode()
    assert "d dh p1 As" in hands and "Kd" not in hands

    phone.press("Delete my data")
    assert phone.accessibility_faults() == []
    phone.press("Cancel")
    assert server.services.history.sessions(guest, None)
    phone.press("Delete my data", "Delete")
    for page in (phone.page, laptop.open("/coach/progress").page):
        expect(page.get_by_role("link", name="Play a game")).to_be_visible()
        expect(page.get_by_text("No drills yet")).to_be_visible()
    expect(phone.open().page.locator("a.game")).to_be_visible()  # Another person is in it.
    expect(phone.page.locator(".game-review")).to_have_count(0)
