"""Where the room can be reached, and which link to hand out."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from ...model.errors import SettingsError
from ...model.text import quoted
from ...protocol.http import Reach
from .lan import Lan
from .networks import THIS_COMPUTER

_HOST = r"(?:[A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]+\])(?::[0-9]{1,5})?"
_SIGNS_OF_A_PROXY = ("x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via")


@dataclass
class Addresses:
    public: str | None = None
    """A tunnel's changes whenever it is opened again."""
    lan: Lan | None = None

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
        reach = _reach_of(_name_in(host_of(request)))
        if reach == "local" and self.lan and (on_lan := self.lan.url):
            return on_lan, "lan"
        return own, reach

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


def is_proxied(request: HTTPConnection) -> bool:
    return any(sign in request.headers for sign in _SIGNS_OF_A_PROXY)


def is_from_this_computer(request: HTTPConnection) -> bool:
    """The Host counts too, since a proxy may be silent, and any site can point its name here."""
    host = request.headers.get("host", "")
    is_named_local = host == host_of(request) and _reach_of(_name_in(host)) == "local"
    is_local = request.client is not None and request.client.host in THIS_COMPUTER
    return is_local and is_named_local and not is_proxied(request)


def _name_in(host: str) -> str:
    return urlsplit(f"//{host}").hostname or ""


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
