"""A personal key on a device that is already in use, and signing a device out."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.server.live import Program


def test_a_key_is_used_on_a_laptop_which_signs_the_old_phone_out(serve, visit):
    server = serve("Ks Qs", "Kd 9d")
    host, north, nora = (Program(server, name) for name in ("East", "North", "Nora"))
    north.enter(room := host.host(clock=None)).do("sit")
    phone = visit(server.url).become(north).open(f"/r/{room}")
    offer = phone.page.get_by_role("region", name="Personal key")
    expect(phone.page.locator(".seat.mine")).to_be_visible()
    expect(offer).to_be_hidden()
    host.do("sit", seat=1).do("start").do("end")
    phone.act("Fold")
    expect(offer).to_be_visible()
    phone.press("Save my key")
    words = phone.dialog.locator("input[type=password]").input_value()
    phone.press("Done")
    expect(offer).to_be_hidden()

    # This one has a game of its own already, under another name.
    nora.host()
    laptop = visit(server.url, size=DESKTOP).become(nora)
    laptop.open(f"/r/{room}").press("I have a key")
    laptop.dialog.get_by_label("Your key").fill(f"{words}zz")
    laptop.press("Sign in")
    expect(laptop.dialog.get_by_role("alert")).to_contain_text("is not a word of any key")
    link = f"/#sign-in={words.replace(' ', '-')}"
    laptop.dialog.get_by_label("Your key").fill(f"https://gone.example.org{link}")
    laptop.press("Sign in")
    expect(laptop.dialog).to_contain_text("The key is for North")
    laptop.press("Merge")
    expect(laptop.page.locator(".ledger")).to_contain_text("North")
    laptop.forgive("400|409")
    laptop.press("Menu", "My key and devices")
    rows = laptop.dialog.get_by_role("listitem")
    expect(rows).to_contain_text(["This device", "Used in the last hour"])
    assert laptop.accessibility_faults() == []
    rows.last.get_by_role("button").click()
    laptop.press("Sign out")
    expect(phone.page.get_by_text("This device has been signed out")).to_be_visible()
    phone.forgive("401|WebSocket")

    phone.open(link).press("Sign in")
    expect(phone.button("Playing as North")).to_be_visible()
    expect(phone.page.locator("a.game")).to_have_count(2)
    expect(offer).to_be_hidden()
    assert "sign-in" not in phone.page.url
