from types import SimpleNamespace

import httpx
import pytest
from starlette.requests import Request

from holdem_blackjack import SettingsError
from holdem_blackjack.server.http.addresses import Addresses, checked_public_url
from tests.server.live import LiveServer, Program

PUBLIC = "https://example.org/cards/"
LAN = SimpleNamespace(url="http://192.168.1.7:8021/")


@pytest.mark.parametrize(
    ("addresses", "host", "link"),
    [
        (Addresses(), "localhost:8021", ("http://localhost:8021/", "local")),
        (Addresses(), "[::1]:8021", ("http://[::1]:8021/", "local")),
        (Addresses(lan=LAN), "127.0.0.1:8021", (LAN.url, "lan")),
        (Addresses(lan=LAN), "laptop.local:8021", ("http://laptop.local:8021/", "lan")),
        (Addresses(), "tunnel.example", ("http://tunnel.example/", "public")),
        (Addresses(PUBLIC, LAN), "127.0.0.1:8021", (PUBLIC, "public")),
    ],
)
def test_the_link_is_one_that_friends_can_open_or_says_that_it_is_not(addresses, host, link):
    request = Request({"type": "http", "scheme": "http", "headers": [(b"host", host.encode())]})
    assert addresses.root_for(request) == link


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://a.org/x?y", ""])
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(SettingsError, match="--public-url must look like"):
        checked_public_url(url)


@pytest.mark.parametrize("prefix", ["", "/cards"], ids=["stripped", "passed on"])
def test_the_room_works_behind_a_proxy_on_a_sub_path(tmp_path, prefix):
    with LiveServer(tmp_path, public_url="https://Example.org/cards") as server:
        server.url += prefix
        browser = {"Origin": "https://example.org"}
        reply = httpx.post(
            f"{server.url}/api/v1/guests", json={"name": "x"}, headers=browser, trust_env=False
        )
        assert {"Path=/cards/", "Secure"} <= set(reply.headers["set-cookie"].split("; "))
        north = Program(server, "North")
        room = north.host()
        north.open_socket(room, origin=browser["Origin"]).close()
        assert north.http.get(f"/rooms/{room}").json()["url"] == f"{PUBLIC}r/{room}"
        page = httpx.get(f"{server.url}/r/{room}", trust_env=False)
        assert '<base href="../"' in page.text
        assert "wss://example.org" in page.headers["content-security-policy"]
