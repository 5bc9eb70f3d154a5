"""Who the coach judges against, on screen; and its line after each hand against bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import heads_up
from tests.browser.test_coach_practice import overlap
from tests.browser.test_coach_review import (
    both_sizes,
    choose,
    link,
    records,
    reviewed,
    upload,
    verdict,
)
from tests.browser.visitor import PHONE_ON_ITS_SIDE

pytestmark = pytest.mark.usefixtures("expert")

# A call with 16 beats little but a bust.
CALLED_WITH_16 = (
    "d dh p1 Ts, d dh p2 ??, p1 cc, p2 cc, d dh p1 6s, d dh p2 6d, p1 cc, p2 cc, "
    "p1 stand, p2 hit, d dh p2 ??, p2 stand, p1 cc, p2 cbr 80, p1 cc"
)


def is_pressed(visitor, name):
    expect(visitor.button(name)).to_have_attribute("aria-pressed", "true")


@both_sizes
def test_one_tap_changes_what_is_assumed_of_a_person_and_the_verdict_moves(serve, visit, size):
    north = visit(serve().url, size=size).open("/coach")
    page, grade = north.page, verdict(north).get_by_role("heading", level=2)
    upload(north, records(CALLED_WITH_16))
    reviewed(north)
    totals = page.locator(".session-figures").text_content()
    session = page.url

    page.goto(f"{session}/1?action=15")
    expect(page.get_by_text("What the coach assumes about East")).to_be_in_viewport()
    is_pressed(north, "Expert")
    north.press("Never bluffs", "Never bluffs")
    expect(grade).to_have_text("Blunder")
    expect(page.get_by_text("Not saved: your reviews assume “Expert”")).to_be_in_viewport()
    assert north.accessibility_faults() == []
    page.reload()
    is_pressed(north, "Never bluffs")
    expect(grade).to_have_text("Blunder")
    north.button("Bluffs too much").press("Enter")
    expect(grade).not_to_have_text("Blunder")
    north.press("Share")
    page.goto(page.get_by_label("Link", exact=True).input_value())
    is_pressed(north, "Bluffs too much")

    page.goto(session)
    expect(page.locator(".session-figures")).to_have_text(totals)
    page.get_by_label("How other people play").select_option("never bluffs")
    mistake = page.locator(".mistake", has_text="Call 80")
    expect(mistake).to_contain_text("Blunder")
    mistake.click()
    choose(north, "Fold")
    played = verdict(north).locator("[data-played]")
    expect(played).to_contain_text("best")
    north.press("Bluffs too much")
    expect(played).not_to_contain_text("best")
    expect(link(north, "Replay the hand")).to_have_attribute("href", re.compile("people=bluffs"))
    page.go_back()
    page.reload()
    expect(mistake).to_contain_text("Solved")


@both_sizes
def test_a_tip_follows_each_hand_against_bots_until_it_is_turned_off(serve, visit, size):
    player = visit(serve(*(f"A{suit}" for suit in "shdc")).url, size=size)
    page, tip, asked = player.page, player.page.locator(".tip"), []
    page.on("request", lambda request: request.url.endswith("/tip") and asked.append(request.url))
    api = f"{player.url}/api/v1"
    page.request.post(f"{api}/guests", data={"name": "North"})
    table = {"sit": True, "start": True, "bots": ["caller"] * 2, "pace": "instant", "clock": None}
    player.open(f"/r/{page.request.post(f'{api}/rooms', data=table).json()['id']}")
    buttons = page.locator(".actions")
    player.action("Fold").wait_for()
    before = buttons.bounding_box()
    expect(tip).to_be_hidden()
    player.act("Fold")
    expect(tip).to_have_text(re.compile(r"Hand 1: Fold cost [\d.]+ BB\. Best: \w+.* Why\?"))
    assert buttons.bounding_box() == before and player.accessibility_faults() == []
    for screen in (PHONE_ON_ITS_SIDE, size):
        player.resize(screen)
        expect(buttons).to_be_in_viewport(ratio=1)
        assert not any(overlap(tip, page.locator(part)) for part in (".table", ".action-bar"))

    with page.context.expect_page() as opened:
        link(player, "Why?").click()
    expect(opened.value.get_by_role("region", name="Verdict")).to_contain_text("Fold")
    expect(opened.value.get_by_role("button", name="Never bluffs")).to_have_count(0)
    opened.value.get_by_role("link", name="Session review").click()
    expect(opened.value.get_by_text("how Caller bots really play")).to_be_visible()
    opened.value.close()

    player.press("Menu")
    page.get_by_role("switch", name="Tips after hands").click()
    expect(tip).to_be_hidden()
    page.reload()
    player.act("Fold")
    expect(page.locator(".header")).to_contain_text("hand 3")
    assert len(asked) == 1


def test_there_is_no_tip_in_a_game_with_another_person(serve, visit):
    server = serve()
    north, asked = visit(server.url), []
    north.page.on("request", lambda request: "/api/coach/" in request.url and asked.append(request))
    heads_up(server, north)
    north.act("Fold")
    north.action("Next hand").wait_for()
    expect(north.page.locator(".tip")).to_be_hidden()
    assert asked == []
