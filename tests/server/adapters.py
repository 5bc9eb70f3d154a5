"""Made-up network adapters, so that no test depends on this computer's own."""

import ifaddr

from holdem_blackjack.server.http import lan

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "10.0.0.7")
VIRTUALBOX = ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1")


def plug_in(monkeypatch, *adapters, default=None):
    """Each is a description, a name and an address. Only Windows has both of the first two."""
    made = [
        ifaddr.Adapter(name, about or name, [ifaddr.IP(host, 24, name)])
        for about, name, host in adapters
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    monkeypatch.setattr(lan, "_default_route_host", lambda: default)
