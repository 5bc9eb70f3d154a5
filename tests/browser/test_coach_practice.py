"""The tutorial, the drills, the hint, and the ways from a room to the coach."""

import random
import re

import pytest
from playwright.sync_api import expect

from holdem_blackjack import Dealer
from holdem_blackjack.coach.tutorial import LESSONS
from holdem_blackjack.rooms.step import Chance
from tests.browser.tables import heads_up
from tests.browser.visitor import DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE

pytestmark = pytest.mark.usefixtures("expert")
both_sizes = pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])

NO_PAUSES = "const wait = setTimeout; window.setTimeout = (run, ms) => wait(run, ms / 20)"


def seeded():
    return Chance(Dealer(1).draw, random.Random(1).random)


def ask(visitor, path):
    return visitor.page.request.get(f"{visitor.url}/api/{path}").json()


def ready(visitor, selector):
    """A big button, once it takes taps."""
    selector = f".action{selector}[aria-disabled=false]"
    visitor.page.wait_for_function("s => document.querySelector(s)", arg=selector)
    return visitor.page.locator(selector)


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@both_sizes
def test_the_tutorial_survives_reloads_and_ends_among_beginners_with_hints_on(serve, visit, size):
    learner = visit(serve().url, size=size, script=NO_PAUSES).open()
    page, caption = learner.page, learner.page.locator(".caption")
    page.get_by_role("link", name="Start the tutorial").click()
    expect(page.locator(".ranking b")).to_have_text(["Charlie", "21", "20, 19, 18…", "Bust"])
    assert learner.accessibility_faults() == []
    learner.press("Deal me in")

    first_move = next(iter(LESSONS[0].moves.values()))
    ready(learner, ".fold").click()
    assert learner.accessibility_faults() == []
    for lesson in LESSONS:
        for move in lesson.moves.values():
            if lesson is LESSONS[1] and move is list(lesson.moves.values())[-1]:
                expect(caption).to_have_text(move.caption.replace("*", ""))
                page.reload()
            wanted = ready(learner, "[data-pointed]")
            said = move.nudge if move is first_move else move.caption
            expect(caption).to_have_text(said.replace("*", ""))
            expect(page.locator(".table [data-pointed]").first).to_be_visible()
            if "cbr" in move.action:
                page.locator(".presets [data-pointed]").click()
            if size == DESKTOP:
                page.keyboard.press(wanted.get_attribute("aria-keyshortcuts"))
            else:
                wanted.tap()
        if lesson is LESSONS[2]:
            page.reload()
        next_lesson = ready(learner, "[aria-keyshortcuts=N]")
        expect(caption).to_have_text(lesson.moral.replace("*", ""))
        next_lesson.click()

    page.reload()
    expect(page.get_by_role("heading", name="You are ready")).to_be_visible()
    assert page.get_by_role("progressbar").evaluate("bar => bar.position") == 1
    assert learner.accessibility_faults() == []
    assert ask(learner, "v1/me")["name"] is None
    learner.press("Play the beginners")
    learner.press("Hint")
    expect(page.get_by_role("group", name="Hint")).to_contain_text("like the beginner bot")
    assert ask(learner, "coach/me").items() >= {"tutorial": "done", "hints": True}.items()
    ledger = page.request.get(f"{page.url.replace('/r/', '/api/v1/rooms/')}/ledger.csv").text()
    assert ledger.count(",beginner,") == 5


def test_the_tutorial_can_be_skipped_mid_hand_and_is_not_offered_again(serve, visit):
    learner = visit(serve().url, size=DESKTOP).open("/coach/learn")
    learner.press("Deal me in")
    ready(learner, ".call").click()
    for size in (DESKTOP, SMALL_PHONE):
        learner.resize(size)
        expect(learner.button("Skip")).to_be_in_viewport()
    learner.press("Skip")
    expect(learner.button("Play now")).to_be_visible()
    expect(learner.page.get_by_role("link", name="Start the tutorial")).to_have_count(0)
    assert ask(learner, "v1/me")["name"] is None


@both_sizes
def test_a_drill_is_scored_and_one_that_was_missed_comes_back_until_it_is_right(serve, visit, size):
    player = visit(serve(chance=seeded()).url, size=size, script=NO_PAUSES).open("/coach/drills")
    page, verdict = player.page, player.page.locator(".verdict-panel")
    facing = page.get_by_role("link", name="Facing a bet")
    expect(facing).to_contain_text("Not tried yet")
    assert player.accessibility_faults() == []
    facing.click()

    # Folding to every bet soon costs something.
    for answered in range(1, 20):
        fold = ready(player, ".fold")
        cards = player.cards()
        expect(page.locator(".story")).to_contain_text("Round 1")
        assert answered > 1 or player.accessibility_faults() == []
        fold.click()
        cost = re.search(r"cost ([\d.]+) BB\. Best: (\w+)", verdict.inner_text())
        if cost:
            break
        ready(player, "[aria-keyshortcuts=N]").click()
    score = f"{answered - 1} of {answered} right · {cost[1]} big blinds lost"
    expect(page.locator(".score")).to_have_text(score)
    expect(page.locator(".seat.mine .cards")).to_be_in_viewport()
    assert player.accessibility_faults() == []

    page.get_by_role("link", name="All drills").click()
    expect(facing).to_contain_text(f"{answered - 1} of {answered} right")
    page.get_by_role("link", name="1 mistake waiting").click()
    expect(page.get_by_text("You missed this one before")).to_be_in_viewport()
    assert player.cards() == cards
    ready(player, ".call" if cost[2] == "Call" else ".raise").click()
    ready(player, "[aria-keyshortcuts=N]")
    page.keyboard.press("n")
    expect(page.get_by_role("heading", name="All put right")).to_be_visible()


@both_sizes
def test_a_hint_against_bots_is_off_at_first_and_hides_neither_cards_nor_buttons(
    serve, visit, size
):
    player = visit(serve(chance=seeded()).url, size=size, script=NO_PAUSES)
    page = player.page
    player.open().press("Play now")
    ready(player, ".fold")
    expect(player.button("Hint")).to_be_hidden()
    player.press("Menu")
    page.get_by_role("switch", name="Hints against bots").click()
    expect(page.get_by_role("switch", name="Hints against bots")).to_be_checked()
    page.reload()
    expect(player.button("Hint")).to_be_visible()

    buttons, hint = page.locator(".actions"), page.get_by_role("group", name="Hint")
    before = buttons.bounding_box()
    player.press("Hint")
    expect(hint).to_contain_text("The coach’s choice with")
    expect(hint.locator(".estimate")).to_be_visible()
    assert buttons.bounding_box() == before
    assert player.accessibility_faults() == []
    for screen in (size, PHONE_ON_ITS_SIDE):
        player.resize(screen)
        for part in (page.locator(".seat.mine .cards"), buttons):
            assert not overlap(hint, part) and not overlap(player.button("Hint"), part)
    ready(player, ".call").click()
    expect(hint).to_be_hidden()


def test_another_person_means_no_hint_and_a_finished_hand_opens_in_a_new_tab(serve, visit):
    server = serve("Ks Qs", "Kd 9d")
    north = visit(server.url, size=SMALL_PHONE, script=NO_PAUSES)
    east, page = heads_up(server, north), north.page
    north.press("Menu")
    page.get_by_role("switch", name="Hints against bots").click()
    expect(page.get_by_role("switch", name="Hints against bots")).to_be_checked()
    session = f"{server.url}/coach/sessions/{east.room}"
    expect(page.get_by_role("link", name="Review my hands")).to_have_attribute("href", session)
    north.press("Hand log")
    fold, link = ready(north, ".fold"), page.get_by_role("link", name="Review hand 1")
    expect(page.get_by_role("heading", name="Hand 1")).to_be_visible()
    for size in (SMALL_PHONE, DESKTOP):
        north.resize(size)
        expect(north.button("Hint")).to_be_hidden()
    expect(link).to_have_count(0)

    fold.click()
    with page.context.expect_page() as opened:
        link.click()
    expect(opened.value.locator(".seat.mine .card").first).to_have_attribute("data-card", "Ks")
    opened.value.close()
    assert north.accessibility_faults() == []
    east.do("end", now=True)
    with page.context.expect_page() as opened:
        north.action("Review my hands").click()
    expect(opened.value).to_have_url(session)
