"""Which addresses the operator trusts with what."""

import ipaddress
from dataclasses import dataclass
from typing import Self

from ...model.errors import SettingsError
from ...model.text import quoted
from .. import limits

_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


@dataclass(frozen=True)
class Networks:
    ranges: tuple[ipaddress.IPv4Network | ipaddress.IPv6Network, ...] = ()

    @classmethod
    def read(cls, text: str, flag: str) -> Self:
        ranges = []
        for item in text.replace(",", " ").split():
            try:
                ranges.append(ipaddress.ip_network(item, strict=False))
            except ValueError:
                message = f"{flag} takes addresses, as in 10.0.0.5,10.1.0.0/16, not {quoted(item)}"
                raise SettingsError("bad_setting", message) from None
        return cls(tuple(ranges))

    def __contains__(self, host: str) -> bool:
        address = _address(host)
        return address is not None and any(address in network for network in self.ranges)

    def with_ipv4_mapped(self) -> list[str]:
        """A socket that listens on :: reports an IPv4 client as ::ffff:a.b.c.d."""
        mapped = [
            f"::ffff:{network.network_address}/{96 + network.prefixlen}"
            for network in self.ranges
            if network.version == 4
        ]
        return [*map(str, self.ranges), *mapped]


THIS_COMPUTER = Networks.read("127.0.0.1 ::1", "")


@dataclass(frozen=True)
class Access:
    proxies: Networks = THIS_COMPUTER
    unlimited: Networks = Networks()
    scrapers: Networks = THIS_COMPUTER
    tunnel_port: int | None = None

    def rate_limit_key(self, host: str) -> str:
        """IPv6 addresses are counted by their /64, since one household has all of it."""
        if host in self.unlimited:
            return limits.UNLIMITED
        if isinstance(address := _address(host), ipaddress.IPv6Address):
            return address.packed[:8].hex()
        return str(address or "unknown")


def _address(host: str) -> _Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
