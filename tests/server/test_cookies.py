"""A browser's identity, where several servers share its cookies."""

from contextlib import closing

import httpx
import pytest

from holdem_blackjack.store.admin.backups import back_up
from holdem_blackjack.store.admin.restoring import restore
from holdem_blackjack.store.db.urls import file_url
from tests.server.live import LiveServer, Program

A_YEAR = 365 * 24 * 3600


@pytest.fixture
def browser():
    """Like a browser's, its cookies ignore ports."""
    with closing(httpx.Client(verify=False, trust_env=False)) as client:
        yield client


def sign_in(browser, server, name, **keys):
    return browser.post(f"{server.url}/api/v1/guests", json={"name": name, **keys}).json()


def name_at(browser, server):
    return browser.get(f"{server.url}/api/v1/me").json()["name"]


def test_two_servers_on_one_computer_each_know_the_browser(server, browser, tmp_path):
    with LiveServer(tmp_path / "other") as other:
        sign_in(browser, server, "Ann")
        assert name_at(browser, other) is None
        sign_in(browser, other, "Bob")
        assert [name_at(browser, s) for s in (server, other) * 2] == ["Ann", "Bob"] * 2
    with LiveServer(tmp_path / "other") as on_another_port:
        assert name_at(browser, on_another_port) == "Bob"
    assert len(browser.cookies) == 2


def test_a_backup_served_beside_its_database_takes_nobody_from_it(server, browser, tmp_path):
    (tmp_path / "copy").mkdir()
    back_up(server.services.database, tmp_path / "copy" / "rooms.db")
    sign_in(browser, server, "Ann")
    with LiveServer(tmp_path / "copy") as copy:
        sign_in(browser, copy, "Bob")
        assert (name_at(browser, server), name_at(browser, copy)) == ("Ann", "Bob")


def test_an_identity_follows_its_database_through_a_restore(server, browser, tmp_path):
    sign_in(browser, server, "Ann")
    with LiveServer(tmp_path / "new") as new:
        sign_in(browser, new, "Bob")
        restore(server.services.database, file_url(new.services.database.file), replace=True)
        assert name_at(browser, new) == "Ann"


def test_the_first_releases_cookie_keeps_its_identity(server, browser, tmp_path):
    browser.cookies.set("hbj_token", Program(server, "Ann").token, "127.0.0.1")
    with LiveServer(tmp_path / "other") as other:
        sign_in(browser, other, "Bob")
        assert (name_at(browser, other), name_at(browser, server)) == ("Bob", "Ann")
    # A server of that release, which is still running on another port, overwrites it.
    browser.cookies.set("hbj_token", "another-servers", "127.0.0.1")
    assert name_at(browser, server) == "Ann"


def test_two_cookies_of_one_name_for_different_paths_are_both_read(server, browser):
    token = Program(server, "Ann").token
    for cookies in (f"hbj_token={token}; hbj_token=x", f'a="; hbj_token=x; hbj_token={token}'):
        browser.headers["Cookie"] = cookies
        assert name_at(browser, server) == "Ann"


def test_a_visit_renews_the_cookie_but_a_program_is_given_none(server, browser):
    token = sign_in(browser, server, "Ann")["token"]
    [cookie] = browser.cookies.jar
    cookie.expires -= A_YEAR
    nearly_over = cookie.expires
    assert name_at(browser, server) == "Ann"
    [cookie] = browser.cookies.jar
    assert (cookie.value, cookie.expires >= nearly_over + A_YEAR) == (token, True)
    assert "set-cookie" not in Program(server, "Bot").http.get("/me").headers


@pytest.mark.parametrize(
    ("page", "wanted"),
    [
        ("https://example.org/cards/r/abc", {"Path=/cards/", "Secure"}),
        (None, {"Path=/cards/", "Secure"}),
        ("http://127.0.0.1:8021/", {"Path=/"}),
    ],
)
def test_a_renewed_cookie_is_as_narrow_as_the_first(tmp_path, browser, page, wanted):
    with LiveServer(tmp_path, public_url="https://example.org/cards") as server:
        sign_in(browser, server, "Ann")
        reply = browser.get(f"{server.url}/api/v1/me", headers={"Referer": page} if page else {})
    flags = set(reply.headers["set-cookie"].split("; "))
    assert flags & {"Path=/", "Path=/cards/", "Secure", "HttpOnly"} == wanted | {"HttpOnly"}


def test_a_new_guest_replaces_the_browsers_own_unless_it_is_to_be_kept(server, browser):
    browser.cookies.set("hbj_token", Program(server, "Ann").token, "127.0.0.1")
    assert sign_in(browser, server, "Bob", keep=True) == {"token": None, "name": "Ann"}
    assert name_at(browser, server) == "Ann"
    sign_in(browser, server, "Bob")
    assert (name_at(browser, server), len(browser.cookies)) == ("Bob", 1)


def test_of_two_guests_made_at_once_the_browser_stays_the_first(server, browser):
    replies = [Program(server, name).http.cookies for name in ("Ann", "Bob")]
    for cookies in reversed(replies):
        browser.cookies.update(cookies)
    assert name_at(browser, server) == "Ann"
