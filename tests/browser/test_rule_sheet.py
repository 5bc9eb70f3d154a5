import re

from playwright.sync_api import expect

from tests.server.clubs.club import LiveClub


def test_the_longest_rule_sheet_prints_on_one_page(serve, visit):
    club = LiveClub(serve(), name="W" * 40)
    rules = {"decks": 8, "max_raises": 5, "spread": [3, 100], "charlie": 6}
    rules |= {"raise_at_least_last": True, "button_posts_small_blind": True}
    reader = visit(club.server.url).become(club.owner)
    # The most that each size of type is used for.
    for changed, words, notes in (({}, 4, 7), ({}, 9, 7), (rules, 12, 8)):
        if changed or not reader.button("Print").count():
            club.do(club.owner, "PATCH", "usual", kind="cash", **changed)
            reader.open(f"/c/{club.id}/rules")
        reader.press("Your own rules")
        reader.page.get_by_label("A rule on each line").fill(("WWWWWWWWW " * words + "\n") * notes)
        reader.press("Save")
        expect(reader.dialog).to_be_hidden()
        expect(reader.page.locator(".sheet-house-rules li")).to_have_count(notes + bool(changed))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", reader.page.pdf(format=paper))) == 1
    assert reader.accessibility_faults() == []
