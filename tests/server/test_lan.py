"""Which of the computer's addresses goes into links, and who may change that."""

import pytest
from starlette.requests import Request

from holdem_blackjack.server.http.addresses import is_from_this_computer
from holdem_blackjack.server.http.lan import Lan, lan_addresses
from tests.server.adapters import VIRTUALBOX, WIFI, plug_in
from tests.server.live import LiveServer, Program

WSL = ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.20.0.1")
SWITCH = ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (External)", "10.0.0.7")
WIREGUARD = ("WireGuard Tunnel", "work", "192.168.99.2")
EN0 = (None, "en0", "10.0.0.7")
USELESS = [(None, "lo", "127.0.0.1"), (None, "en5", "169.254.3.4"), (None, "en0", ("::1", 0, 0))]


@pytest.mark.parametrize(
    ("adapters", "default"),
    [
        ([VIRTUALBOX, WSL, WIFI], "10.0.0.7"),
        ([VIRTUALBOX, WSL, WIFI], None),
        ([VIRTUALBOX, WSL, SWITCH], "10.0.0.7"),
        ([WIREGUARD, VIRTUALBOX, WIFI], "192.168.99.2"),
        ([(None, "bridge100", "192.168.64.1"), EN0], None),
        ([(None, "utun4", "192.168.99.2"), EN0], "192.168.99.2"),
        ([(None, "en7", "192.168.1.2"), EN0], "10.0.0.7"),
        ([(None, "docker0", "172.17.0.1"), (None, "wlan0", "10.0.0.7")], None),
    ],
)
def test_the_network_that_friends_are_on_comes_first(monkeypatch, adapters, default):
    plug_in(monkeypatch, *USELESS, *adapters, default=default)
    hosts = [address.host for address in lan_addresses()]
    assert hosts[0] == "10.0.0.7"
    assert sorted(hosts) == sorted(host for *_, host in adapters)


@pytest.mark.parametrize(
    ("client", "headers", "is_local"),
    [
        ("127.0.0.1", {"host": "127.0.0.1:8021"}, True),
        ("::ffff:127.0.0.1", {"host": "localhost:8021"}, True),
        ("10.0.0.8", {"host": "localhost:8021"}, False),
        ("127.0.0.1", {"host": "cards.example"}, False),
        ("127.0.0.1", {"host": "not a host"}, False),
        ("127.0.0.1", {"host": "localhost", "x-forwarded-for": "127.0.0.1"}, False),
    ],
)
def test_only_a_direct_request_is_from_this_computer(client, headers, is_local):
    pairs = [(name.encode(), text.encode()) for name, text in headers.items()]
    request = Request({"type": "http", "client": (client, 1), "headers": pairs})
    assert is_from_this_computer(request) == is_local


@pytest.fixture
def north(tmp_path, monkeypatch):
    plug_in(monkeypatch, VIRTUALBOX, WIFI)
    with LiveServer(tmp_path, lan=Lan(8021)) as server:
        (north := Program(server, "North")).host()
        yield north


def link_of(program):
    return program.http.get(f"/rooms/{program.room}").json()["url"].partition("r/")[0]


def test_links_follow_the_choice_while_the_computer_has_that_address(north, monkeypatch):
    assert north.http.get("/lan").json()["addresses"][0] == {"host": "10.0.0.7", "network": "Wi-Fi"}
    assert link_of(north) == "http://10.0.0.7:8021/"
    assert north.http.put("/lan", json={"host": "192.168.56.1"}).json()["host"] == "192.168.56.1"
    assert link_of(north) == "http://192.168.56.1:8021/"
    refusal = north.http.put("/lan", json={"host": "example.org"}).json()
    assert refusal["message"] == 'This computer has no address "example.org".'
    assert link_of(north) == "http://192.168.56.1:8021/"

    plug_in(monkeypatch, (None, "en0", "172.16.0.9"))
    assert north.http.get("/lan").json()["host"] == "172.16.0.9"
    assert link_of(north) == "http://172.16.0.9:8021/"


def test_a_visitor_can_neither_see_the_addresses_nor_pick_one(north):
    visitor = {"X-Forwarded-For": "10.0.0.8"}
    assert north.http.get("/lan", headers=visitor).json() == {"addresses": [], "host": None}
    assert north.http.put("/lan", json={"host": "192.168.56.1"}, headers=visitor).status_code == 403
    assert link_of(north) == "http://10.0.0.7:8021/"
