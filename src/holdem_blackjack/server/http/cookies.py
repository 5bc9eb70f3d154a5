"""How a request says who it is: a bearer token, or a browser's cookie.

Cookies ignore ports, so every server on a computer is sent the cookies of all the others. Each
cookie is therefore named after its own token, and a server changes only those that its database
knows. An identity then follows the database through a new port, a copy or a restore.
"""

import asyncio
import hashlib
import itertools
import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ...store.people.guests import Guest, GuestStore
from .addresses import Addresses, is_secure
from .user_agents import user_agent_of

_SHARED_NAME = "hbj_token"  # The first release gave every cookie this name.
# Not `request.cookies`, which keeps only one of two cookies that differ in their paths.
_COOKIE = re.compile(rf"(?:^|;)\s*({_SHARED_NAME}(?:_[0-9a-f]{{8}})?)=([\w-]+)", re.ASCII)
_MOST_READ = 200  # More than a browser keeps for one host.
_SECONDS = 400 * 24 * 3600  # The most that browsers allow.


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def caller(guests: GuestStore, request: HTTPConnection) -> Guest | None:
    token = bearer_token(request)
    tokens = _tokens_in(request) if token is None else [token]
    if not tokens:
        return None
    return await asyncio.to_thread(guests.with_token, *tokens, user_agent=user_agent_of(request))


async def known_tokens(guests: GuestStore, request: HTTPConnection) -> list[str]:
    """Those of the request's cookies that are this database's. The first is the caller's."""
    tokens = _tokens_in(request)
    return await asyncio.to_thread(guests.known, tokens) if tokens else []


def renew(request: HTTPConnection, response: Response, addresses: Addresses, token: str) -> None:
    # A GET has no Origin. With no Referer either, the public address's narrower cookie is safer.
    page = request.headers.get("origin") or request.headers.get("referer") or addresses.public
    is_https = is_secure(request) or (page or "").startswith("https://")
    _set(response, token, _path(addresses, page), is_https)


def replace(
    request: HTTPConnection, response: Response, addresses: Addresses, token: str, known: list[str]
) -> None:
    """Give the browser `token` in place of the `known` ones."""
    _set(response, token, _path(addresses, request.headers.get("origin")), is_secure(request))
    remove(request, response, addresses, [old for old in known if old != token])


def remove(
    request: HTTPConnection, response: Response, addresses: Addresses, tokens: list[str]
) -> None:
    path = _path(addresses, request.headers.get("origin"))
    names = {name for name, token in _cookies_in(request) if token in tokens}
    for name, old_path in itertools.product(sorted(names), sorted({path, "/"})):
        response.delete_cookie(name, old_path, secure=is_secure(request), httponly=True)


def _cookies_in(request: HTTPConnection) -> list[tuple[str, str]]:
    return _COOKIE.findall(";".join(request.headers.getlist("cookie")))[:_MOST_READ]


def _tokens_in(request: HTTPConnection) -> list[str]:
    return [token for _, token in _cookies_in(request)]


def _path(addresses: Addresses, page: str | None) -> str:
    """The sub-path applies only to a page that came through the proxy."""
    origin = (addresses.public or "").removesuffix(f"{addresses.prefix}/")
    is_proxied = page and origin and f"{page}/".startswith(f"{origin}/")
    return f"{addresses.prefix}/" if is_proxied else "/"


def _set(response: Response, token: str, path: str, is_https: bool) -> None:
    name = f"{_SHARED_NAME}_{hashlib.sha256(token.encode()).hexdigest()[:8]}"
    response.set_cookie(
        name, token, max_age=_SECONDS, path=path, secure=is_https, httponly=True, samesite="lax"
    )
