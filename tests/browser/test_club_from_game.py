"""Games that were played before there was a club."""

from playwright.sync_api import expect

from tests.browser.tournaments import ALL_IN, UNTIMED, has_ended, play
from tests.server.live import Program

BLUFF = ["cc", "cc", "cbr 40", "cc", "hit", "stand", "stand", "cbr 200", "f"]


def test_a_tournament_becomes_a_club_and_an_earlier_game_is_added(serve, visit):
    server = serve("Ks 6h Qd", "Kh 6s Qh")  # Whoever hits is bust.
    hal, fay = Program(server, "Hal"), Program(server, "Fay")
    fay.enter(earlier := hal.host(sit=True, pace="relaxed", clock=None)).do("sit")
    hal.do("start")
    for player, action in zip([hal, fay] * 2 + [hal, hal, fay, hal, fay], BLUFF, strict=True):
        player.act(action)
    hal.do("show").do("end", now=True)
    fay.enter(hal.host(sit=True, **UNTIMED | ALL_IN)).do("sit")
    play(hal.do("start"), {"Hal": hal, "Fay": fay}, "Fay", has_ended)

    phone = visit(server.url).become(hal).open(f"/r/{hal.room}")
    phone.press("Make this a club")
    phone.page.get_by_label("The club’s name").fill("Fridays")
    phone.press("Make the club")
    points = phone.page.get_by_role("table", name="Tournaments").locator("tbody tr")
    expect(points).to_have_text(["1 Hal 1 1 2", "2 Fay 1 0 1"], use_inner_text=True)

    phone.page.get_by_role("tab", name="Results").click()
    phone.press("Add a past game")
    phone.page.get_by_label("Or paste a game’s link").fill(f" {server.url}/r/{earlier} ")
    phone.press("Find the game")
    expect(phone.dialog.get_by_role("combobox").last).to_have_value("m2")
    phone.press("Add the game")

    phone.page.get_by_role("tab", name="Season").click()
    bluff = phone.page.get_by_role("listitem").filter(has_text="Best shown bluff")
    expect(bluff.get_by_role("img")).to_have_count(3)
    phone.press("Name and points")
    phone.dialog.get_by_role("combobox").select_option(label="Top ten")
    phone.press("Save")
    expect(points).to_have_text(["1 Hal 1 1 25", "2 Fay 1 0 18"], use_inner_text=True)
    points.get_by_role("button", name="Hal").click()
    expect(phone.dialog).to_contain_text("1st, with +3.25 big blinds")
    assert phone.accessibility_faults() == []
