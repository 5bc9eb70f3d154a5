import socket

import httpx
import pytest

from holdem_blackjack.server import limits
from tests.server.live import Program
from tests.server.operating import get


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("PORT", "http", "must be a whole number"),
        ("LAN", "perhaps", "valid boolean"),
        ("HOST", "203.0.113.9", "must be an address of this computer"),
        ("PUBLIC_URL", "cards", "must look like"),
        ("DB", "sqlite://", "needs a file"),
        ("BOT", "my_bot.py:MyBot", "needs a label"),
        ("BOT_TIME", "-1", "cannot be negative"),
        ("TRUSTED_PROXIES", "10.0.0.1,proxy", 'not "proxy"'),
        ("UNLIMITED_ADDRESSES", "10.0.0.0/99", "takes addresses"),
        ("METRICS_FROM", "*", "takes addresses"),
        ("LOG_FORMAT", "xml", "'text', 'json'"),
        ("LOG_LEVEL", "loud", "'debug'"),
    ],
)
def test_a_bad_variable_is_named(serve, name, value, message):
    status, told = serve(**{name: value})
    assert status and message in told and f"HBJ_{name}" in told


def test_a_bad_flag_does_not_blame_the_variable_that_it_overrides(serve):
    status, told = serve("--public-url", "cards", PUBLIC_URL="https://example.org")
    assert status == 2 and "must look like" in told and "HBJ_" not in told


def test_lan_and_host_exclude_each_other_unless_one_is_a_flag(serve):
    assert "choose one of" in serve("--lan", "--host", "127.0.0.1")[1]
    status, told = serve("--host", "127.0.0.1", LAN="yes")
    assert status == 0 and "network" not in told


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6(), reason="this computer has no IPv6")
def test_it_listens_on_ipv6(serve):
    def visit(server):
        server.url = server.url.replace("127.0.0.1", "[::1]")
        assert get(server, "/metrics").status_code == 200

    assert "http://[::1]:" in serve(HOST="::1", visit=visit)[1]


def sign_ups(server, address):
    options = {"json": {"name": "North"}, "headers": {"X-Forwarded-For": address}}
    with httpx.Client(trust_env=False, verify=False) as http:
        return [http.post(f"{server.url}/api/v1/guests", **options).status_code for _ in range(2)]


def test_limits_are_lifted_for_the_addresses_named_and_no_others(serve, monkeypatch):
    def visit(server):
        assert sign_ups(server, "198.51.100.7") == [200, 200]
        assert sign_ups(server, "203.0.113.9") == [200, 429]
        north = Program(server, "North")
        north.host()
        north.disconnect()

    monkeypatch.setattr(limits, "NEW_GUESTS", limits.Rate(1, 0))
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 0)
    assert serve(UNLIMITED_ADDRESSES="198.51.100.0/24, 127.0.0.1", visit=visit)[0] == 0


def test_only_the_proxies_and_scrapers_named_are_trusted(serve, monkeypatch):
    def visit(server):
        assert sign_ups(server, "198.51.100.7") == [200, 429]
        assert sign_ups(server, "203.0.113.9") == [429, 429]
        assert get(server, "/metrics").status_code == 403

    monkeypatch.setattr(limits, "NEW_GUESTS", limits.Rate(1, 0))
    assert serve(TRUSTED_PROXIES="10.0.0.5", METRICS_FROM="10.0.0.6", visit=visit)[0] == 0
