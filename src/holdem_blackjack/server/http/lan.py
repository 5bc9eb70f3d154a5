"""This computer's addresses on its networks, and which of them goes into links."""

import re
import socket

import ifaddr

from ...model.errors import SettingsError
from ...model.text import quoted
from ...protocol.http import LanAddress

# Linux and macOS give a name such as utun3. Windows describes the hardware instead.
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|warp"
    r"|anyconnect|pangp|fortinet|juniper",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]br|br-|veth|virbr|vbox|vmnet|vnic|bridge\d{3})"
    r"|virtual|vmware|hyper-v|loopback|bluetooth",
    re.IGNORECASE,
)
_NOT_FOR_FRIENDS = ("127.", "169.254.", "0.")
_ELSEWHERE = ("203.0.113.1", 9)
"""Reserved for documentation, so only the default route leads there."""


class Lan:
    def __init__(self, port: int) -> None:
        self._port = port
        self._picked: str | None = None
        self.addresses = lan_addresses()

    @property
    def host(self) -> str | None:
        """The one that was picked, for as long as the computer has it, or else the likeliest."""
        hosts = [address.host for address in self.addresses]
        return self._picked if self._picked in hosts else next(iter(hosts), None)

    @property
    def url(self) -> str | None:
        return (host := self.host) and f"http://{host}:{self._port}/"

    def refresh(self) -> None:
        """A laptop may have joined another network since the room opened."""
        self.addresses = lan_addresses()

    def pick(self, host: str) -> None:
        if all(address.host != host for address in self.addresses):
            raise SettingsError("bad_setting", f"this computer has no address {quoted(host)}")
        self._picked = host


def lan_addresses() -> list[LanAddress]:
    """The likeliest first: the default route's, unless that is a VPN, which friends are not on."""
    default, ranks = _default_route_host(), {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(host := ip.ip, str) and not host.startswith(_NOT_FOR_FRIENDS):
                names = (adapter.nice_name, ip.nice_name)
                is_vpn, is_virtual = (any(map(kind.search, names)) for kind in (_VPN, _VIRTUAL))
                rank = (is_vpn, host != default, is_virtual, not host.startswith("192.168."))
                ranks[host] = rank, ip.nice_name
    return [LanAddress(host, ranks[host][1]) for host in sorted(ranks, key=ranks.__getitem__)]


def _default_route_host() -> str | None:
    """Connecting a UDP socket only looks up the route. No packet is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
