"""Where the room can be reached, and which link to hand out."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from ...model.errors import SettingsError
from ...model.text import quoted
from ...protocol.http import Reach

_HOST = r"(?:[A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]+\])(?::[0-9]{1,5})?"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "utun", "tun", "vEthernet")


@dataclass
class Addresses:
    public: str | None = None
    """A tunnel's changes whenever it is opened again."""
    lan: str | None = None

    @property
    def prefix(self) -> str:
        """The sub-path that a proxy serves the room under, such as /cards."""
        return urlsplit(self.public or "").path.rstrip("/")

    def root_for(self, request: HTTPConnection) -> tuple[str, Reach]:
        """The root to put in links for this request's friends, and who can open it."""
        if self.public:
            return self.public, "public"
        scheme = "https" if is_secure(request) else "http"
        own = f"{scheme}://{host_of(request)}/"
        reach = _reach_of(urlsplit(own).hostname or "")
        return (self.lan, "lan") if reach == "local" and self.lan else (own, reach)

    def allows_origin(self, request: HTTPConnection) -> bool:
        """Programs send no Origin. A browser must be on one of the room's own pages."""
        if (origin := request.headers.get("origin")) is None:
            return True
        host = host_of(request)
        own = [f"http://{host}", f"https://{host}"]
        if self.public:
            own.append(self.public.removesuffix(f"{self.prefix}/"))
        return _without_usual_port(origin) in map(_without_usual_port, own)


def host_of(request: HTTPConnection) -> str:
    """The Host header, which goes into links and policies only if it is a plain host."""
    host = request.headers.get("host", "")
    try:
        urlsplit(f"//{host}")
    except ValueError:
        return "localhost"
    return host if re.fullmatch(_HOST, host) else "localhost"


def is_secure(request: HTTPConnection) -> bool:
    origin = request.headers.get("origin", "")
    return request.scope["scheme"] in ("https", "wss") or origin.startswith("https://")


def _without_usual_port(origin: str) -> str:
    return origin.lower().removesuffix(":443" if origin.startswith("https") else ":80")


def _reach_of(host: str) -> Reach:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "local"
        return "lan" if "." not in host or host.endswith((".local", ".lan")) else "public"
    if address.is_loopback or address.is_unspecified:
        return "local"
    return "public" if address.is_global else "lan"


def checked_public_url(url: str) -> str:
    pattern = rf"(https?://{_HOST})((?:/[A-Za-z0-9._~-]+)*)/?"
    parts = re.fullmatch(pattern, url.strip(), re.IGNORECASE | re.ASCII)
    if parts is None or not _has_real_host_and_port(parts[1]):
        raise SettingsError(
            "bad_setting",
            f"--public-url must look like https://example.org/cards, not {quoted(url)}",
        )
    return f"{parts[1].lower()}{parts[2]}/"


def _has_real_host_and_port(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_hosts() -> list[str]:
    """This computer's addresses on its networks, the likeliest home network first."""
    found = [
        (adapter.nice_name.startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    real = [host for is_virtual, _, host in sorted(found) if not is_virtual]
    return real or [host for _, _, host in sorted(found)]
