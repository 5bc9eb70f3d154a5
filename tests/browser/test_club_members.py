from playwright.sync_api import expect


def type_name(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label("Your name").fill(name)


def test_a_club_is_started_joined_and_kept_on_phones(serve, visit):
    url = serve().url
    olive = visit(url).open()
    olive.page.get_by_role("button", name="Start a club").click()
    olive.page.get_by_label("The club’s name").fill("Friday <b>Night</b>")
    olive.page.get_by_label("Your name").fill("Olive")
    olive.press("Start the club")
    expect(olive.page.get_by_role("heading", name="Friday <b>Night</b>")).to_be_visible()
    olive.press("Invite")
    link = olive.dialog.get_by_label("Link", exact=True).input_value()
    assert link == olive.page.url
    olive.press("Close")

    ann, new_phone = visit(url), visit(url)
    type_name(ann, link, "Ann")
    assert ann.accessibility_faults() == []
    ann.press("Join the club")
    expect(ann.page.get_by_text("2 members")).to_be_visible()

    type_name(new_phone, link, "ann")
    new_phone.press("Join the club")
    new_phone.button("Yes, it’s me").click()
    code = new_phone.page.locator(".seat-code").inner_text()
    olive.page.reload()
    olive.press("Review: ann")
    expect(olive.dialog).to_contain_text(code)
    assert olive.accessibility_faults() == []
    olive.press("Let them in")
    expect(new_phone.page.get_by_text("Olive gave Ann's place and results")).to_be_visible()
    expect(ann.button("Join the club")).to_be_visible()  # The old device finds out by itself.

    olive.page.get_by_role("tab", name="Settings").click()
    olive.press("Replace the link", "Replace")
    expect(olive.dialog.get_by_label("Link", exact=True)).not_to_have_value(link)
    olive.page.reload()
    expect(olive.button("Replace the link")).to_be_visible()
    assert olive.accessibility_faults() == []
    ann.page.reload()
    expect(ann.page.get_by_role("heading", name="No such club")).to_be_visible()

    new_phone.open().page.get_by_role("link", name="Friday").click()
    new_phone.page.get_by_role("tab", name="Members").click()
    expect(new_phone.page.locator(".club-list li")).to_have_text(
        ["Olive Owner · joined just now", "Ann You · joined just now"]
    )
    assert new_phone.accessibility_faults() == []
    for visitor in (ann, new_phone):
        visitor.forgive("40[49]")
