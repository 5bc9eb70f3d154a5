"""Typing and pasting levels, and never losing them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_in_sight import LARGE_TEXT
from tests.browser.test_tournament_setup import choose_file, open_setup, unfold
from tests.browser.visitor import SMALL_PHONE
from tests.helpers import DATA

PASTE = """(input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = { clipboardData, bubbles: true, cancelable: true };
    input.dispatchEvent(new ClipboardEvent("paste", options));
}"""
OVERFLOWING = """cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth + 1 ||
    cell.clientHeight < parseFloat(getComputedStyle(cell).fontSize) * 1.15
).map(cell => cell.ariaLabel ?? cell.textContent)"""
PARTS = ("small blind", "big blind", "ante", "minutes", "break after")


@pytest.fixture
def host(serve, visit):
    visitor = visit(serve().url, size=SMALL_PHONE)
    yield visitor
    visitor.forgive("status of 4")


def cell(host, name):
    return host.page.get_by_label(f"Level {name}", exact=True)


def expect_level(host, number, *values):
    for part, value in zip(PARTS, values, strict=False):
        expect(cell(host, f"{number} {part}")).to_have_value(value)


def created_levels(host):
    host.press("Create tournament")
    expect(host.dialog).to_have_accessible_name("Invite friends")
    room = host.page.url.rpartition("/")[2]
    levels = host.page.request.get(f"{host.url}/api/v1/rooms/{room}/lobby").json()["levels"]
    keys = ("small_blind", "big_blind", "ante", "minutes", "break_after")
    return [tuple(level[key] for key in keys) for level in levels]


def test_levels_are_pasted_and_typed_as_people_write_them(host):
    dialog = open_setup(host, "Levels")
    cell(host, "1 big blind").evaluate(PASTE, "SB\tBB\r\n25\tfifty\r\n50\t1oo\r\n")
    expect(dialog.locator(".levels-editor .problem")).to_contain_text(re.compile("line 2.*\n.*e 3"))
    cell(host, "1 big blind").evaluate(PASTE, "1\t25\t50\t20\r\nBreak 1\t\t\t10\r\n2\t75\t150\t20")
    expect_level(host, 1, "25", "50", "12", "20", "10")
    expect_level(host, 2, "75", "150", "37", "20", "")

    host.press("Add a level")
    expect_level(host, 3, "150", "300", "75")
    cell(host, "3 big blind").fill("4.000")
    expect_level(host, 3, "2,000", "4.000", "1,000")
    cell(host, "3 small blind").fill("1.5k")
    cell(host, "3 minutes").fill("1h")
    cell(host, "1 ante").fill("12.5")
    host.page.keyboard.press("Enter")
    expect(cell(host, "2 ante")).to_be_focused()
    host.press("Create tournament")
    expect(dialog.get_by_role("alert")).to_contain_text("“Level 1 ante” must be a whole number")
    cell(host, "1 ante").fill("0")
    dialog.get_by_label("Starting stack").fill("20k")
    host.page.keyboard.press("Enter")
    expect(dialog.locator(".plan")).to_contain_text("400 big blinds each")
    assert host.accessibility_faults() == []
    assert created_levels(host) == [
        (25, 50, 0, 20, 10),
        (75, 150, 37, 20, 0),
        (1500, 4000, 750, 60, 0),
    ]


def test_edited_levels_are_never_lost_without_asking(host):
    dialog = open_setup(host, "Levels", "Save or load")
    cell(host, "1 big blind").fill("70")
    sheet = (DATA / "sheets/sheet.csv").read_bytes()
    for threaten, answer in [
        (lambda: host.page.mouse.click(180, 3), "Keep editing"),
        (lambda: host.page.keyboard.press("Escape"), "Keep editing"),
        (host.page.go_back, "Keep editing"),
        (lambda: host.press("Back to generated"), "Keep"),
        (lambda: cell(host, "2 ante").evaluate(PASTE, "25/50\n50/100"), "Keep"),
        (lambda: choose_file(host, b"players = 9"), "Keep"),
        (lambda: choose_file(host, sheet), "Keep"),
    ]:
        threaten()
        host.button(answer).click()
        expect(host.page.locator("dialog")).to_have_count(1)
        expect(cell(host, "1 big blind")).to_have_value("70")

    dialog.get_by_label("How many players?").fill("12")
    dialog.get_by_label("Starting stack").fill("30,000")
    expect(dialog.locator(".plan")).to_contain_text(re.compile("12 players.*35/70"))
    choose_file(host, sheet)
    host.button("Replace").click()
    expect(dialog.locator(".plan")).to_contain_text(re.compile("3 levels.*150 big blinds"))
    host.press("Paste a table")
    dialog.get_by_label("Table of levels").fill("25/50\n500/1,000")
    host.press("Use these levels")
    host.button("Replace").click()
    expect(host.page.locator("dialog")).to_have_count(1)
    assert created_levels(host) == [(25, 50, 12, 20, 0), (500, 1000, 250, 20, 0)]


def test_a_first_saved_structure_is_offered_at_once_and_replaced_only_if_agreed(host):
    def save(players):
        dialog.get_by_label("How many players?").fill(players)
        dialog.get_by_label("Save for next time as").fill("Friday  night")
        host.press("Save it")

    def saved_players():
        [saved] = host.page.request.get(f"{host.url}/api/v1/me/structures").json()["structures"]
        return saved["settings"]["players"]

    dialog = open_setup(host, "Save or load")
    save("9")
    expect(dialog).to_contain_text("Saved as")
    host.press("Close", "Discard", "Host a tournament")
    expect(dialog.get_by_label("Start from a saved one")).to_contain_text("Friday night")
    unfold(host, "Save or load")
    save("14")
    host.button("Keep").click()
    assert saved_players() == 9
    save("14")
    host.button("Replace").click()
    expect(dialog).to_contain_text("Saved as")
    assert saved_players() == 14


def test_the_summary_counts_bots_and_errors_use_the_forms_labels(host):
    dialog = open_setup(host, "Entries and bots", "Levels", "Prizes")
    cell(host, "1 minutes").fill("9")
    dialog.get_by_label("Fill free places").select_option("odds")
    expect(dialog.locator(".plan")).to_contain_text(
        re.compile("with 1 person and 5 Regular bots.*if people take all 6 places")
    )
    host.press("Add a place")
    for place in ("1st", "2nd", "3rd"):
        dialog.get_by_label(f"{place} place, percent").fill("33,3 %")
    expect(dialog.locator(".payouts-editor .edit-rows span")).to_have_text(["200"] * 3)
    expect(dialog.locator(".sum")).to_have_text("Total 100%")
    dialog.get_by_label("Late entry").fill("500")
    expect(dialog.get_by_role("alert")).to_contain_text("“Late entry, through level” must be")


def test_no_cell_overflows_with_text_at_twice_the_size(serve, visit):
    host = visit(serve().url, size=SMALL_PHONE, script=LARGE_TEXT)
    open_setup(host, "Levels", "Prizes")
    host.dialog.get_by_label("Levels by").select_option("hands")
    cell(host, "1 hands").fill("1,000")
    cell(host, "1 break after").fill("120")
    cell(host, "2 big blind").fill("88,888")
    assert host.page.locator(".edit-row :is(input, span, b)").evaluate_all(OVERFLOWING) == []
    host.forgive("status of 400")
