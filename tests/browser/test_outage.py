from playwright.sync_api import expect

from tests.browser.tables import heads_up
from tests.server.operating import get, outage


def test_an_outage_is_explained_at_the_table_and_on_loading_and_both_recover(serve, visit):
    server = serve("Ks Qs", "Kd 9d")
    north = visit(server.url)
    east = heads_up(server, north, clock=600)
    newcomer = visit(server.url)
    expect(north.action("Call 10")).to_be_enabled()

    with outage(server, "writing", "reading"):
        north.action("Call 10").click()
        expect(north.page.get_by_text("Play is on hold")).to_be_visible()
        expect(north.seat(0)).to_contain_text("Stopped")
        expect(north.page.locator(".action.unavailable")).to_have_count(3)
        expect(north.page.locator(".toast.alert")).to_have_count(0)
        assert get(server, "/healthz").status_code == 503
        newcomer.open("/r/another")
        expect(newcomer.page.get_by_text("cannot reach its database")).to_be_visible()

    north.act("Call 10")
    expect(north.page.get_by_text("Play is on hold")).to_be_hidden()
    assert east.wait_for(lambda view: view["decision"])["hand"]["pot"] == 50
    expect(newcomer.page.get_by_text("No such game")).to_be_visible()
    for visitor in (north, newcomer):
        visitor.forgive("status of (503|404)")
