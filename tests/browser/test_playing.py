import re

from playwright.sync_api import expect

from tests.browser.tables import UNHURRIED, heads_up, play_until
from tests.browser.visitor import DESKTOP
from tests.server.live import Program

TWENTY, NINETEEN, EIGHTEEN = "Ks Qs", "Kd 9d", "Kc 8c"
LOW_CARDS = "2s 3s 4s 5s 6s"


def check_to_the_draw(north, east):
    north.act("Call 10")
    east.act("cc")
    north.act("Check")
    east.act("cc")


def check_to_round_3(north, east):
    check_to_the_draw(north, east)
    north.act("Stand")
    east.act("stand")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_play_now_needs_no_name_and_reaches_a_showdown(serve, visit):
    # Every bot holds 20, so that some stay to the end.
    server = serve("As Ks", "Kh Kd", "Qs Qh", "Qd Qc", "Js Jh", "Jd Jc")
    guest = visit(server.url, motion=True, tap_guard=True).open()
    guest.press("Play now")
    expect(guest.hand).to_have_count(1)
    expect(guest.page.locator(".seat .badge", has_text="bot")).to_have_count(5)

    passive = guest.page.locator(".action.call[aria-disabled=false]")
    verdict = guest.page.locator(".prompt .verdict")
    while not verdict.count():
        passive.or_(verdict).first.wait_for(timeout=40_000)
        if passive.count():
            passive.click()
    expect(guest.page.locator(".phase")).to_have_text("Showdown")
    expect(verdict).to_contain_text("21 beats 20")
    expect(guest.page.locator(".tag.shown").first).to_have_text("20")
    guest.press("Next hand")
    expect(guest.page.locator(".title")).to_contain_text("hand 2")

    guest.page.get_by_role("link", name="Home").click()
    expect(guest.page.get_by_role("link", name=re.compile("^Practice table"))).to_be_visible()


def test_play_now_remembers_the_level_and_only_the_latest_table_is_listed(serve, visit):
    server = serve()
    guest = visit(server.url).join(Program(server, "North").host(), "East")
    expect(guest.open().page.get_by_role("radio", name="Regular")).to_be_checked()
    guest.page.get_by_role("radio", name="Beginner").check()
    for _ in range(2):
        guest.open().press("Play now")
        expect(guest.page.locator(".seat.mine")).to_be_visible()
    latest = guest.page.url
    seats = Program(server, "West").enter(latest.rsplit("/", 1)[1]).view["seats"]
    assert [seat["bot"] for seat in seats].count("beginner") == 5
    games = guest.open().page.locator("a.game")
    expect(games).to_contain_text(["Practice table", "North's game"])
    expect(games).to_have_count(2)
    expect(games.first).to_have_attribute("href", latest)


def test_the_card_that_others_can_see_is_marked_until_all_are_shown(serve, visit):
    server = serve(LOW_CARDS, NINETEEN)
    north = visit(server.url)
    east = heads_up(server, north)
    marked = north.page.get_by_title("Everyone can see this card")
    check_to_the_draw(north, east)
    north.act("Hit")
    east.catch_up()
    assert east.view["seats"][0]["cards"] == ["??", "3s", "??"]
    expect(marked).to_have_attribute("data-card", "3s")
    north.act("Stand")
    east.act("stand").do("pause")
    north.act("Check")
    east.act("cc")
    expect(marked).to_have_count(0)


def test_three_browsers_play_for_a_main_pot_and_a_side_pot(serve, visit):
    server = serve(TWENTY, NINETEEN, EIGHTEEN)
    host = Program(server, "West")
    room = host.host(**UNHURRIED)
    players = [visit(server.url).join(room, name) for name in ("North", "East", "South")]
    north, east, south = players
    host.catch_up()
    host.do("adjust_stack", member=host.view["seats"][0]["member"], chips=-1975).do("start")

    south.act("Raise to 40")
    north.act("Call all-in 10")
    east.act("Call 20")
    expect(north.page.locator(".pots li")).to_have_text(["Main 75", "Side 40"])
    expect(east.seat(0).locator(".card").first).to_have_attribute("data-card", "??")
    assert north.cards() == ["Ks", "Qs"]
    east.act("Check")
    south.act("Check")
    for player in players:
        player.act("Stand")
    east.act("Check")
    host.do("pause")
    south.act("Check")

    for player in players:
        expect(player.page.locator(".pots li")).to_have_text(["Main 75 North", "Side 40 East"])
        verdicts = [re.compile("main pot.*20 beats 19"), re.compile("side pot.*19 beats 18")]
        expect(player.prompt.locator(".verdict")).to_have_text(verdicts)
    expect(south.page.locator(".tag.shown")).to_have_text(["20", "19"])
    south.press("Menu", "Ledger")
    expect(south.page.locator(".ledger .net")).to_have_text(["+50", "−5", "−45", "0"])


def test_a_double_tap_on_hit_draws_one_card(serve, visit):
    server = serve(LOW_CARDS, NINETEEN)
    north = visit(server.url, tap_guard=True)
    east = heads_up(server, north)
    check_to_the_draw(north, east)
    expect(north.action("Hit")).to_be_enabled()

    # Once faster than the server can answer, and once just after the new card has come.
    north.page.mouse.dblclick(*centre(north.action("Hit")))
    expect(north.action("Hit")).to_be_enabled()
    assert north.cards() == ["2s", "3s", "4s"]
    north.action("Hit").evaluate(
        """hit => new Promise(done => {
            new MutationObserver(() => done(hit.click()))
                .observe(document.querySelector(".mine .cards"), {childList: true});
            hit.click();
        })"""
    )
    north.act("Stand")
    assert north.cards() == ["2s", "3s", "4s", "5s"]
    expect(north.seat(0)).to_contain_text("drew 2")


def test_new_choices_ignore_taps_and_keys_for_a_moment(serve, visit):
    server = serve(LOW_CARDS, NINETEEN)
    north = visit(server.url, tap_guard=True)
    north.page.clock.install(time=0)
    east = heads_up(server, north)
    north.act("Call 10")
    east.act("cc")
    north.act("Check")
    north.page.clock.pause_at(3600)
    east.act("cc")

    expect(north.action("Hit")).to_be_disabled()
    north.page.clock.run_for(300)
    north.page.touchscreen.tap(*centre(north.action("Hit")))
    north.page.keyboard.press("h")
    north.page.clock.run_for(300)
    expect(north.action("Hit")).to_be_enabled()
    north.page.clock.resume()
    north.act("Stand")
    assert north.cards() == ["2s", "3s"]


def test_a_press_begun_on_the_old_choices_does_not_land_on_the_new(serve, visit):
    server = serve(LOW_CARDS, NINETEEN)
    north = visit(server.url, tap_guard=True)
    east = heads_up(server, north)
    north.act("Call 10")
    east.act("cc")
    north.act("Check")
    east.act("cbr 40")
    north.act("Raise to 80")
    east.act("cbr 120")
    expect(north.action("Call 40")).to_be_enabled()
    north.page.mouse.move(*centre(north.action("Raise to 160")))
    north.page.mouse.down()
    north.page.keyboard.press("c")
    expect(north.action("Hit")).to_be_enabled()
    north.page.mouse.up()
    north.act("Stand")
    assert north.cards() == ["2s", "3s"]


def test_a_preselected_check_is_played_but_lapses_when_there_is_a_bet(serve, visit):
    server = serve(TWENTY, NINETEEN)
    east = visit(server.url)
    north = Program(server, "North")
    east.join(north.host(sit=True, **UNHURRIED), "East")
    north.do("start")

    east.early("Check").click()
    expect(east.early("Check")).to_have_attribute("aria-pressed", "true")
    north.act("cc")
    expect(east.narration).to_contain_text("You check.")

    expect(east.early("Check")).to_have_attribute("aria-pressed", "false")
    east.early("Check").click()
    north.act("cbr 40")
    expect(east.action("Call 40")).to_be_enabled()
    north.catch_up()
    assert north.view["hand"]["actor"] == 1


def test_a_preselected_call_lapses_when_the_price_rises(serve, visit):
    server = serve(TWENTY, NINETEEN, EIGHTEEN)
    north = visit(server.url)
    east, south = Program(server, "East"), Program(server, "South")
    north.join(east.host(**UNHURRIED), "North")
    east.do("sit")
    south.enter(east.room).do("sit")
    east.do("start")

    north.early("Call 10").click()
    south.act("cbr 40")
    north.act("Raise to 60")
    east.act("cbr 80")
    north.early("Call 20").click()
    south.act("f")
    expect(north.narration).to_contain_text("You call 20.")


def test_every_way_of_sizing_a_bet_gives_a_legal_amount(serve, visit):
    server = serve(TWENTY, NINETEEN)
    north = visit(server.url)
    east = heads_up(server, north)
    check_to_round_3(north, east)
    amount = north.page.get_by_label("Amount")

    expect(north.action("Bet 40")).to_be_enabled()
    north.press("Max")
    expect(north.action("Bet 200")).to_be_visible()
    north.page.get_by_role("slider").fill("4")
    expect(amount).to_have_value("60")
    for typed, legal in [("9999", 200), ("", 40), ("137", 137)]:
        amount.fill(typed)
        expect(north.action(f"Bet {legal}")).to_be_visible()
    north.act("Bet 137")
    assert east.wait_for(lambda view: view["decision"])["decision"]["legal"]["call"] == 137


def test_a_bust_moves_no_button_makes_no_sound_and_can_show_its_bluff(serve, visit):
    count_noises = """
        window.noises = 0;
        AudioScheduledSourceNode.prototype.stop = navigator.vibrate = () => window.noises++;"""
    server = serve("Ks 2s 3s Qs", NINETEEN)
    north = visit(server.url, script=count_noises)
    east = heads_up(server, north)
    check_to_the_draw(north, east)

    def hit():
        expect(north.action("Hit")).to_be_enabled()
        north.page.evaluate("noises = 0")
        north.act("Hit")
        return north.page.evaluate("noises"), centre(north.action("Stand"))

    safe, bust = hit(), hit()
    assert safe == bust
    expect(north.seat(0).locator(".total")).to_contain_text("25")
    expect(north.action("Stand")).to_be_enabled()
    expect(north.action("Hit")).to_be_disabled()
    north.act("Stand")
    east.act("stand")
    north.act("Bet 40")
    east.do("pause").act("f")
    north.press("Show cards")
    assert east.wait_for(lambda view: view["seats"][0]["total"])["seats"][0]["total"]["bust"]


def test_a_hand_is_played_by_keyboard_and_narrated(serve, visit):
    server = serve(LOW_CARDS, NINETEEN)
    north = visit(server.url, size=DESKTOP)
    east = heads_up(server, north)

    def press(key, offered):
        expect(north.action(offered)).to_be_enabled()
        north.page.keyboard.press(key)

    expect(north.page).to_have_title(re.compile("Your turn"))
    press("r", "Raise to 40")
    expect(north.page).not_to_have_title(re.compile("Your turn"))
    east.act("cc")
    press("f", "Fold")
    expect(north.dialog).to_contain_text("Check instead?")
    north.page.keyboard.press("Enter")
    east.act("cc")

    press("t", "Hit")
    north.page.keyboard.type("hits first\n")
    north.page.keyboard.press("Escape")
    press("h", "Hit")
    expect(north.hand).to_have_count(3)
    press("s", "Stand")
    east.act("stand")
    press("ArrowUp", "Bet 40")
    press("a", "Bet 45")
    north.page.keyboard.type("77\n")
    east.act("cc")

    for line in [
        "Your turn. Your hand is 9.",
        "North says: hits first",
        "You bet 77.",
        "19 beats 9",
    ]:
        expect(north.narration).to_contain_text(line)
    north.page.keyboard.press("l")
    expect(north.page.get_by_role("tabpanel", name="Hands")).to_contain_text("East calls 77.")


def test_the_clock_runs_into_the_time_bank_and_a_player_can_sit_out_and_return(serve, visit):
    server = serve(TWENTY, NINETEEN)
    north = visit(server.url)
    east = heads_up(server, north, clock=5, time_bank=30)
    expect(north.seat(0).get_by_role("timer")).to_have_text(re.compile(r"^\ds"))
    expect(north.seat(0).get_by_role("timer")).to_have_text(re.compile(r"Bank \d\ds"))
    north.press("Sit out")
    east.wait_for(lambda view: view["seats"][0]["sitting_out"])
    north.press("Sit out")
    east.wait_for(lambda view: not view["seats"][0]["sitting_out"])
    expect(north.button("Sit out")).to_have_attribute("aria-pressed", "false")


def test_a_spectator_sits_down_goes_broke_and_rebuys(serve, visit):
    server = serve(TWENTY, NINETEEN)
    north = Program(server, "North")
    room = north.host(sit=True, min_buy_in=20, **UNHURRIED)
    east = visit(server.url).join(room, "East", how="Just watch")
    east.seat(3).get_by_role("button", name="Sit here").click()
    east.dialog.get_by_label("Chips").fill("25")
    east.press("Sit down")
    expect(east.seat(3)).to_contain_text("East")
    north.do("start").act("cc").act("stand")
    east.act("Stand")
    play_until([north], lambda view: view["hand"]["result"])
    east.press("Rebuy", "Add chips")
    expect(east.seat(3)).to_contain_text("2,000")
