"""The coach's shell, and reviewing: sessions, retries, replays, shared links and uploads."""

import json
import re

import pytest
from playwright.sync_api import expect

from holdem_blackjack.bots.expert import warmup
from holdem_blackjack.server import limits
from tests.browser.tables import heads_up
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.server.live import hold_up_expert

pytestmark = pytest.mark.usefixtures("expert")
both_sizes = pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])

MARKUP = "<img src=x onerror=a()>"

# p1 folds 21 to a bet, and p2 never shows the 7♦ or the 2♣.
FOLDED_21 = (
    "d dh p1 As, d dh p2 7d, p1 cc, p2 cc, d dh p1 Kh, d dh p2 9c, p1 cc, p2 cc, "
    "p1 stand, p2 hit, d dh p2 2c, p2 stand, p1 cc, p2 cbr 40, p1 f"
)
OUT_OF_TURN = "d dh p1 As, d dh p2 7d, p2 cc"


def records(*hands, players=("North", "East")):
    return "\n".join(
        f"[{number}]\nvariant = 'HBJ'\nante = 5\nsmall_blind = 10\nbig_blind = 20\n"
        f"starting_stacks = [2000, 2000]\nplayers = {json.dumps(players)}\n"
        f"actions = {json.dumps(actions.split(', '))}\n"
        for number, actions in enumerate(hands, 1)
    )


def upload(visitor, text, name="mine.hbj"):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Choose a file")
    data = text if isinstance(text, bytes) else text.encode()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def title(visitor):
    return visitor.page.get_by_role("heading", level=1)


def verdict(visitor):
    return visitor.page.get_by_role("region", name="Verdict")


def reviewed(visitor):
    """The first review on a new installation waits for the solver to be compiled."""
    expect(visitor.page.get_by_text("The review is finished.")).to_be_attached(timeout=300_000)


def swipe(visitor, across):
    box = visitor.page.locator(".table").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = visitor.context.new_cdp_session(visitor.page)
    for kind, part in [("Start", 0), ("Move", 0.5), ("Move", 1), ("End", None)]:
        points = [] if part is None else [{"x": x + across * part, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def choose(visitor, name):
    button = visitor.action(name)
    expect(button).to_have_attribute("aria-disabled", "false")
    button.click()


@both_sizes
def test_a_hand_is_played_then_reviewed_and_its_mistake_is_tried_again(serve, visit, size):
    server = serve("As Kh", "7d 9c")
    north = visit(server.url, size=size)
    page = north.page
    east = heads_up(server, north)
    for mine, theirs in [("Call 10", "cc"), ("Check", "cc"), ("Stand", "stand")]:
        north.act(mine)
        east.act(theirs)
    north.act("Check")
    east.act("cbr 40")
    north.act("Fold")

    link(north.open(), "Review East's game").click()
    reviewed(north)
    worst = page.locator(".mistake").first
    expect(worst).to_contain_text(re.compile("Fold with A♠.* K♥.*21.*Blunder: cost"))
    expect(page.locator(".session-hands li")).to_have_count(1)
    assert north.accessibility_faults() == []

    worst.click()
    expect(page.get_by_text("You chose “Fold”")).to_be_visible()
    assert north.cards() == ["As", "Kh"]
    expect(verdict(north)).to_have_count(0)
    assert north.accessibility_faults() == []
    with page.expect_response("**/retry") as answer:
        choose(north, "Call 40")
    judged = answer.value.json()
    expect(verdict(north).locator("[data-played]")).to_contain_text("Call 40")
    expect(verdict(north)).to_contain_text(judged["why"])
    values = [f"{each['value_bb']:.2f}" for each in judged["actions"]]
    expect(verdict(north).locator("td:last-child")).to_contain_text(values)
    expect(verdict(north).get_by_role("figure")).to_contain_text("East probably holds")
    assert north.accessibility_faults() == []

    page.reload()
    expect(verdict(north)).to_contain_text(judged["why"])
    page.go_back()
    worst.click()
    north.press("Show the answer")
    expect(verdict(north).get_by_role("heading")).to_have_text("Blunder")
    expect(verdict(north).locator("[data-played]")).to_contain_text("Fold")
    page.go_back()
    expect(worst).to_contain_text(re.compile("Answer seen|Solved"))


@both_sizes
def test_a_replay_steps_by_keys_buttons_and_swipes(serve, visit, size):
    north = visit(serve().url, size=size).open("/coach")
    page = north.page
    upload(north, records(FOLDED_21, FOLDED_21))
    reviewed(north)
    page.locator(".session-hands a").last.click()
    place = page.locator(".replay-place")
    current = page.locator(".moves [aria-current=step]")
    expect(place).to_have_text("1 / 11")
    expect(verdict(north)).to_contain_text("Call 10 with A♠")
    expect(verdict(north).get_by_text("Estimate", exact=True)).to_have_count(0)
    expect(verdict(north)).not_to_contain_text("You lose")
    assert north.cards() == ["As"]

    for key, step in [("ArrowLeft", 1), ("ArrowRight", 2), ("End", 11), ("ArrowRight", 11)]:
        page.keyboard.press(key)
        expect(place).to_have_text(f"{step} / 11")
    expect(verdict(north)).to_have_count(0)
    north.press("Step back")
    expect(current).to_contain_text(re.compile("East bets 40.*You fold.*Blunder"))
    expect(verdict(north).get_by_role("heading")).to_have_text("Blunder")
    assert north.accessibility_faults() == []
    page.keyboard.press("Home")
    if size != DESKTOP:
        for across, step in [(-120, 2), (-120, 3), (10, 3), (120, 2)]:
            swipe(north, across)
            expect(place).to_have_text(f"{step} / 11")
    page.get_by_role("button", name="You stand").click()
    expect(verdict(north)).to_contain_text(re.compile("Stand with A♠.*If you stand:You win"))

    north.press("Decision 5: Blunder")
    expect(place).to_have_text("10 / 11")
    page.wait_for_url(re.compile("step=9"))
    page.reload()
    expect(place).to_have_text("10 / 11")

    expect(link(north, "Previous hand")).to_be_disabled()
    page.locator("a[href][aria-label='Next hand']").click()
    expect(title(north)).to_have_text("Hand 2")


def test_a_stranger_with_a_shared_link_gets_the_verdicts_and_no_unseen_card(serve, visit):
    server = serve()
    north, stranger = visit(server.url).open("/coach"), visit(server.url, size=DESKTOP)
    upload(north, records(FOLDED_21))
    reviewed(north)
    north.page.locator(".session-hands a").click()
    north.page.get_by_role("button", name="You fold").click()
    said = verdict(north).text_content()
    north.press("Share")
    url = north.page.get_by_label("Link").input_value()
    assert north.accessibility_faults() == []

    answers = []
    stranger.page.on("response", lambda answer: "/api/" in answer.url and answers.append(answer))
    stranger.page.goto(url)
    expect(title(stranger)).to_have_text("North’s hand")
    stranger.page.get_by_role("button", name="You fold").click()
    expect(verdict(stranger)).to_have_text(said)
    cards = "cards => cards.map(card => card.dataset.card)"
    assert stranger.seat(1).locator(".card").evaluate_all(cards) == ["??", "9c", "??"]
    received = "".join(answer.text() for answer in answers)
    assert '"9c"' in received
    assert not re.search('"7d"|"2c"|7♦|2♣', received)
    assert stranger.context.cookies() == []

    stranger.page.goto(north.page.url)
    expect(stranger.page.get_by_role("alert")).to_contain_text("Ask them for a link")
    north.open("/coach").press("Delete mine.hbj", "Delete")
    expect(north.button("Play now")).to_be_visible()
    stranger.page.goto(url)
    expect(stranger.page.get_by_role("alert")).to_contain_text("may have withdrawn it")
    stranger.forgive("status of 40[14]")


@both_sizes
def test_an_upload_names_its_bad_hand_and_keeps_names_as_text(serve, visit, size):
    guest = visit(serve().url, size=size).open("/coach")
    page = guest.page
    expect(page.get_by_text(f"Up to {limits.UPLOAD_HANDS:,} hands")).to_be_visible()
    assert guest.accessibility_faults() == []
    upload(guest, records(FOLDED_21, OUT_OF_TURN, FOLDED_21, players=("North", MARKUP)), MARKUP)
    reviewed(guest)
    expect(title(guest)).to_have_text(MARKUP)
    expect(page.locator(".session-problems li")).to_have_text([re.compile("hand 2", re.I)])
    hands = page.locator(".session-hands li")
    expect(hands).to_contain_text([re.compile(f"Hand {n}21 .*cost") for n in (3, 1)])
    assert guest.accessibility_faults() == []

    page.locator(".mistake").first.click()
    guest.press("Show the answer")
    expect(verdict(guest).get_by_role("figure")).to_contain_text(MARKUP)
    link(guest, "Replay the hand").click()
    expect(page.get_by_role("list", name="Moves")).to_contain_text(f"{MARKUP} bets 40")
    assert page.locator("img").count() == 0

    link(guest, "Session review").click()
    page.get_by_label("Whose play to review").select_option(MARKUP)
    expect(hands).to_contain_text(["Hand 318 ", "Hand 118 "])
    reviewed(guest)


def test_hands_may_be_pasted_or_dropped_and_a_refusal_says_why(serve, visit):
    guest = visit(serve().url, size=DESKTOP).open("/coach")
    page = guest.page
    drop = """content => {
        const dataTransfer = new DataTransfer();
        const part = typeof content === "number" ? new Uint8Array(content) : content;
        dataTransfer.items.add(new File([part], "dropped.hbj"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    guest.button("Paste").wait_for()
    page.evaluate(drop, limits.UPLOAD_BYTES + 1)
    expect(page.locator(".upload").get_by_role("alert")).to_contain_text("over the limit")
    guest.press("Paste")
    page.get_by_label("Hand records").fill(records(OUT_OF_TURN))
    guest.press("Review")
    expect(guest.dialog.get_by_role("alert")).to_contain_text("turn")
    assert guest.accessibility_faults() == []
    page.get_by_label("Hand records").fill(records(FOLDED_21).replace("2000", "700"))
    guest.press("Review")
    reviewed(guest)
    expect(page.locator(".mistake").first).to_contain_text("Estimate")

    page.go_back()
    expect(page.locator(".sessions b")).to_have_text(["Pasted hands"])
    page.evaluate(drop, records(FOLDED_21))
    expect(title(guest)).to_have_text("dropped.hbj")
    reviewed(guest)
    guest.forgive("status of 400")


def test_a_long_history_is_shown_a_page_at_a_time(serve, visit):
    guest = visit(serve().url)
    page, api = guest.page, f"{guest.url}/api"
    page.request.post(f"{api}/v1/guests", data={"name": "North"})
    sessions = [[FOLDED_21] + ["d dh p1 2s, d dh p2 ??"] * 50] + [[FOLDED_21]] * 6
    for rival, hands in enumerate(sessions):
        text = records(*hands, players=("North", f"Rival {rival}"))
        page.request.post(f"{api}/coach/uploads?name={len(hands)}", data=text)
    guest.open("/coach").press("Earlier sessions")
    page.keyboard.press("Enter")
    expect(title(guest)).to_have_text("51")
    reviewed(guest)
    rows = page.locator(".session-hands b")
    expect(rows).to_have_count(50)
    guest.press("Earlier hands")
    expect(rows).to_have_count(51)
    page.get_by_label("Only with mistakes").check()
    expect(rows).to_have_text(["Hand 1"])


def test_a_review_that_loses_its_connection_shows_what_it_has_and_carries_on(serve, visit):
    guest = visit(serve().url).open("/coach")
    page = guest.page
    page.route("**/hands/1/review", lambda route: route.abort(), times=1)
    upload(guest, records(FOLDED_21, FOLDED_21))
    guest.button("Carry on").wait_for(timeout=300_000)
    expect(page.locator(".session-hands li")).to_contain_text(["cost", "Not reviewed"])
    held = []
    page.route("**/hands/1/review", lambda route: held.append(route), times=1)
    with page.expect_request("**/hands/1/review"):
        guest.press("Carry on")
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 0.5)
    held[0].continue_()
    reviewed(guest)
    expect(page.locator(".session-hands li")).to_contain_text(["cost", "cost"])
    guest.forgive("ERR_FAILED")


def test_back_and_forward_work_under_a_sub_path(serve, visit):
    guest = visit(f"{serve().url}/games/cards")
    page, asked = guest.page, []

    def strip_prefix(route):
        asked.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/games/cards", "")))

    guest.context.route("**/*", strip_prefix)
    guest.open("/coach/no/such/page")
    expect(title(guest)).to_have_text("Nothing to show here")
    page.evaluate("window.isSamePage = true")
    tab = page.locator("nav [aria-current=page]")
    link(guest, "My sessions").click()
    expect(tab).to_have_text("Review")
    link(guest, "Drills").click()
    expect(tab).to_have_text("Drills")
    page.go_back()
    expect(title(guest)).to_have_text("My sessions")
    page.go_forward()
    expect(tab).to_have_text("Drills")
    assert page.evaluate("window.isSamePage")
    assert page.url == f"{guest.url}/coach/drills"
    assert [url for url in asked if "/games/cards/" not in url] == []
    page.goto("about:blank")  # A request made after the next line would keep its prefix.
    guest.context.unroute_all(behavior="ignoreErrors")


def test_only_the_coach_loads_the_expert_and_a_wait_for_it_is_explained(serve, visit, monkeypatch):
    asked, loading = [], hold_up_expert(monkeypatch)
    monkeypatch.setattr(warmup, "readiness", lambda: asked.append(True) or loading)
    server = serve()
    north = visit(server.url)
    heads_up(server, north)
    north.act("Fold")
    review = link(north.open(), "Review East's game")
    expect(review).to_be_visible()
    assert not asked
    review.click()
    notice = north.page.get_by_text("The coach is getting ready.")
    expect(notice).to_be_visible()
    loading.set_result(True)
    reviewed(north)
    expect(notice).to_have_count(0)


def test_the_tutorial_is_offered_until_it_is_skipped_on_any_device(serve, visit):
    server = serve()
    phone, laptop = visit(server.url, size=SMALL_PHONE).open(), visit(server.url, size=DESKTOP)
    offer = link(phone, "Start the tutorial")
    expect(offer).to_be_in_viewport(ratio=1)
    assert phone.accessibility_faults() == []
    phone.press("Skip")
    phone.open().button("Play now").wait_for()
    expect(offer).to_have_count(0)
    assert phone.context.cookies() == []

    laptop.page.request.post(f"{server.url}/api/v1/guests", data={"name": "North"})
    with laptop.page.expect_response(lambda answer: answer.request.method == "PATCH"):
        laptop.open().press("Skip")
    laptop.page.evaluate("localStorage.clear()")
    with laptop.page.expect_response("**/api/coach/me*") as answer:
        laptop.open()
    assert answer.value.json()["tutorial"] == "skipped"
    expect(link(laptop, "Start the tutorial")).to_have_count(0)


def test_a_review_is_abandoned_when_its_screen_is_left(serve, visit, monkeypatch):
    hold_up_expert(monkeypatch)
    guest = visit(serve().url).open("/coach")
    page, is_review = guest.page, lambda request: request.url.endswith("/review")
    with page.expect_request(is_review):
        upload(guest, records(FOLDED_21))
    with page.expect_event("requestfailed", is_review):
        link(guest, "Drills").click()
    expect(page.get_by_role("heading", name="Drills")).to_be_visible()
    expect(page.get_by_text("cannot be reached")).to_have_count(0)
