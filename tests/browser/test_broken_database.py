import re

from playwright.sync_api import expect

from tests.browser.tables import heads_up
from tests.browser.tournaments import organise
from tests.browser.visitor import DESKTOP
from tests.server.broken import checkpoint, scribble_on
from tests.store.admin.test_backups import hbj_db

NOTICE = "This game was restored from a backup"


def test_damage_is_named_at_the_table_and_on_loading_and_nothing_is_promised(serve, visit):
    server = serve()
    north = visit(server.url)
    heads_up(server, north)
    expect(north.action("Call 10")).to_be_enabled()
    checkpoint(server.services.database.file)
    scribble_on(server.services.database.file, 4096)
    for _ in ("at the table", "on loading"):
        expect(north.page.get_by_text(re.compile("damaged.*restores a backup"))).to_be_visible()
        expect(north.page.get_by_text(re.compile("by itself|are safe"))).to_have_count(0)
        north.page.reload()
    north.page.close()  # Or it would go on asking.
    north.forgive("status of 503")


def test_a_restore_is_told_until_it_is_read_and_play_goes_on(serve, visit, tmp_path):
    server = serve("Ks Qs", "Kd 9d")
    north, file = visit(server.url), server.services.database.file
    east = heads_up(server, north)
    expect(north.action("Call 10")).to_be_enabled()
    hbj_db("backup", backup := tmp_path / "backup.db", "--db", file)
    north.act("Call 10")
    east.wait_for(lambda view: view["decision"])

    hbj_db("restore", backup, "--replace", "--db", file)

    notice = north.page.get_by_role("status").filter(has_text=NOTICE)
    expect(notice).to_contain_text("goes on from before the first hand")
    north.page.reload()
    notice.get_by_role("button", name="OK").click()
    expect(notice).to_have_count(0)
    north.page.reload()
    east.wait_for(lambda view: view["hand"] and view["hand"]["number"] == 2)
    expect(north.seat(0)).to_be_visible()
    expect(notice).to_have_count(0)


def test_the_big_screen_tells_of_a_restore(serve, visit, tmp_path):
    server = serve()
    file, host = server.services.database.file, organise(server)
    screen = visit(server.url, size=DESKTOP).open(f"/r/{host.room}/screen")
    expect(screen.page.get_by_text("Scan to play")).to_be_visible()
    hbj_db("backup", backup := tmp_path / "backup.db", "--db", file)
    host.do("sit")

    hbj_db("restore", backup, "--replace", "--db", file)

    expect(screen.page.get_by_text(NOTICE)).to_be_visible()
    screen.press("OK")
    expect(screen.page.get_by_text(NOTICE)).to_have_count(0)
    screen.forgive("status of 503")
