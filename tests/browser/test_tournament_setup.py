import re
import tomllib

from playwright.sync_api import expect

from tests.browser.tournaments import download
from tests.browser.visitor import SMALL_PHONE

# As Notepad saves it: only its bytes say how it is encoded.
WINDOWS_FILE = """name = "Café cup"\r
players = 9\r
payouts = [70, 30]\r
\r
[[levels]]\r
big_blind = 200\r
minutes = 12\r
break_after = 5\r
\r
[[levels]]\r
big_blind = 400\r
hands = 8\r
""".encode("utf-16")


def open_setup(visitor, *sections):
    visitor.open().press("Host a tournament")
    expect(visitor.dialog.locator(".plan")).to_contain_text("paid")
    visitor.dialog.get_by_label("Your name").fill("North")
    unfold(visitor, *sections)
    return visitor.dialog


def unfold(visitor, *sections):
    for section in sections:
        visitor.dialog.locator("summary", has_text=section).click()


def choose_file(visitor, content):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Load a file")
    chooser.value.set_files({"name": "cup.toml", "mimeType": "text/plain", "buffer": content})


def test_two_answers_make_a_tournament_that_can_be_changed_until_it_starts(serve, visit):
    north = visit(serve().url, size=SMALL_PHONE)
    dialog = open_setup(north)
    dialog.get_by_label("How many players?").fill("14")
    dialog.get_by_label("About how long?").select_option("2 h")
    expect(dialog.locator(".plan")).to_contain_text(
        re.compile(r"About [12] h.* 14 players.*3 places")
    )
    north.press("Create tournament")
    expect(north.dialog).to_have_accessible_name("Invite friends")
    north.press("Close")
    expect(north.page.locator(".lobby .figures")).to_contain_text("1 of 14")

    north.press("Host controls", "Settings")
    expect(dialog.get_by_label("About how long?")).to_have_value("120")
    dialog.get_by_label("How many players?").fill("20")
    north.press("Save")
    expect(north.dialog).to_have_accessible_name("Host controls")
    expect(north.page.locator(".lobby .figures")).to_contain_text("1 of 20")
    north.press("Cancel the tournament", "Cancel it")
    expect(north.page.get_by_role("heading", name="Cancelled")).to_be_visible()


def test_a_mistake_in_the_levels_or_payouts_is_named_and_nothing_typed_is_lost(serve, visit):
    north = visit(serve().url, size=SMALL_PHONE)
    dialog = open_setup(north, "Levels", "Prizes")
    mistake, second = dialog.get_by_role("alert"), dialog.get_by_label("Level 2 big blind")
    generated = second.input_value()
    second.fill("4")
    expect(mistake).to_contain_text("fall at level 2")
    expect(mistake).to_be_in_viewport()
    north.press("Create tournament")
    expect(mistake).to_contain_text("fall at level 2")
    expect(second).to_have_value("4")
    north.press("Remove level 2")
    expect(mistake).to_be_empty()
    north.press("Back to generated", "Discard")
    expect(second).to_have_value(generated)

    dialog.get_by_label("1st place, percent").fill("60")
    expect(dialog.locator(".sum")).to_have_text("Total 95%: 5% left to give")
    expect(mistake).to_contain_text("sum to 95%")
    unfold(north, "Entries and bots", "Name, seats and clock", "House rules", "Save or load")
    assert north.accessibility_faults() == []
    north.press("Add a place")
    expect(dialog.get_by_label("3rd place, percent")).to_have_value("5")
    north.press("Create tournament")
    expect(north.dialog).to_have_accessible_name("Invite friends")
    north.press("Close")
    north.page.get_by_role("tab", name="Prizes").click()
    prizes = north.page.get_by_role("tabpanel", name="Prizes").locator("td")
    expect(prizes).to_have_text(["360", "210", "30"])
    north.forgive("status of 4")


def test_a_file_is_loaded_saved_for_next_time_and_downloaded(serve, visit):
    north = visit(serve().url)
    dialog = open_setup(north, "Save or load")
    choose_file(north, b"payouts = [50, 45]")
    expect(dialog.locator("details .problem")).to_contain_text("95%")
    north.forgive("status of 4")
    choose_file(north, WINDOWS_FILE)
    expect(dialog.locator(".plan")).to_contain_text(re.compile("9 players.*2 levels, 1 break"))
    dialog.get_by_label("Save for next time as").fill("Fridays")
    north.page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Saved as “Fridays”.")

    open_setup(north)
    dialog.get_by_label("Start from a saved one").select_option("Fridays")
    unfold(north, "Levels", "Name, seats and clock", "Save or load")
    expect(dialog.get_by_label("Name of the game")).to_have_value("Café cup")
    expect(dialog.get_by_label("Level 2 hands")).to_have_value("8")
    written = tomllib.loads(download(north, "button", "Download"))
    assert (written["name"], written["payouts"]) == ("Café cup", [70, 30])
    assert written["levels"][1:] == [{"break": 5}, {"big_blind": 400, "hands": 8}]
    north.press("Delete Fridays", "Delete")
    expect(dialog.get_by_label("Start from a saved one")).to_be_hidden()
