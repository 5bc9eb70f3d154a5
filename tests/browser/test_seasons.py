"""From a finished game to a closed season, on a phone."""

from playwright.sync_api import expect

from tests.clubs.seasons.games import cash_night, tournament
from tests.server.clubs.club import LiveClub
from tests.server.clubs.test_seasons import one_hand, record
from tests.server.live import Program

BLUFF = ["cc", "cc", "cbr 40", "cc", "hit", "stand", "stand", "cbr 200", "f"]


def standings(visitor, title):
    return visitor.page.get_by_role("table", name=title).locator("tbody tr")


def test_a_game_becomes_a_club_whose_season_is_corrected_and_won(serve, visit):
    server = serve("Ks 6h Qd", "Kh Qh")
    hal, fay = Program(server, "Hal"), Program(server, "Fay")
    one_hand(hal, fay)
    hal.do("end", now=True)
    earlier = hal.room
    fay.enter(hal.host(sit=True, pace="relaxed", clock=None, name="Kitchen")).do("sit")
    hal.do("start")
    for player, action in zip([hal, fay] * 2 + [hal, hal, fay, hal, fay], BLUFF, strict=True):
        player.act(action)
    hal.do("show").do("end", now=True)

    phone = visit(server.url)
    phone.context.add_cookies([{"name": "hbj_token", "value": hal.token, "url": server.url}])
    phone.open(f"/r/{hal.room}").press("Results")
    expect(phone.button("Make this a club")).to_be_visible()
    phone.press("Make this a club")
    phone.page.get_by_label("The club’s name").fill("Fridays")
    phone.press("Make the club")
    expect(standings(phone, "Cash games")).to_have_text(["1Hal11+3.25", "2Fay10−3.25"])

    club_id = phone.page.url.rpartition("/")[2].partition("-")[0]
    club = LiveClub(server, owner=hal, view=hal.http.get(f"/clubs/{club_id}").json())
    ids = {"H": "m1", "F": "m2", "G": club.id_of(club.join("Gwendoline Featherstone"))}
    for order in "H F G", "G bot F=H guest", "F G H":
        record(club, tournament(order), **ids)
    record(club, cash_night(H=-400, G=400), **ids)

    phone.page.get_by_role("tab", name="Games").click()
    phone.press("Add a past game")
    phone.page.get_by_label("Or paste a game’s link").fill(f" {server.url}/r/{earlier} ")
    phone.press("Find the game")
    expect(phone.dialog.get_by_role("combobox").last).to_have_value("m2")
    phone.press("Add the game")
    expect(phone.page.get_by_role("tabpanel").get_by_role("button", name="Kitchen")).to_have_count(
        2
    )

    phone.page.get_by_role("tabpanel").get_by_role("button", name="Won by Fay").click()
    phone.press("Correct")
    phone.page.get_by_label("Place of Hal").fill("1")
    phone.page.get_by_label("Place of Fay").fill("3")
    phone.page.get_by_label("Reason").fill("Written down wrongly")
    assert phone.accessibility_faults() == []
    phone.press("Save the correction")
    expect(phone.dialog).to_contain_text("Fay was 3rd, not 1st; Hal was 1st, not 3rd")
    phone.press("Close")

    # Hal has 3 + 2.5 + 3, Gwendoline 1 + 4 + 2, and Fay 2 + 2.5 + 1.
    phone.page.get_by_role("tab", name="Season").click()
    points = ["1Hal328.5", "2Gwendoline Featherstone317", "3Fay305.5"]
    expect(standings(phone, "Tournaments")).to_have_text(points)
    bluff = phone.page.get_by_role("listitem").filter(has_text="Best shown bluff")
    expect(bluff.get_by_role("img")).to_have_count(3)
    assert phone.accessibility_faults() == []
    phone.press("Name and points")
    phone.page.get_by_label("How many of each").fill("2")
    phone.press("Save")
    expect(standings(phone, "Tournaments").first).to_have_text("1Hal326")
    standings(phone, "Tournaments").get_by_role("button", name="Hal").click()
    expect(phone.dialog.get_by_text("not among the best")).to_have_count(1)
    assert phone.accessibility_faults() == []
    phone.press("Close", "Close the season")
    phone.press("Close the season")
    expect(phone.page.get_by_role("tabpanel").locator(".crown")).to_contain_text(
        "Hal Tournaments: 6"
    )
    assert phone.accessibility_faults() == []
