"""Naming a device by its User-Agent header, so that its owner recognises it."""

import re

from starlette.requests import HTTPConnection

from ...model.text import printable

_LONGEST, _LONGEST_LABEL = 300, 60
_SYSTEMS = {"Mac OS X": "Mac", "Chrome OS": "Chromebook"}
_ONLY_THE_PLATFORM = re.compile(r"\b(Mobile|iOS|WebView|UI/WKWebView)\b")


def user_agent_of(request: HTTPConnection) -> str | None:
    return printable(request.headers.get("user-agent", "")[:_LONGEST])[:_LONGEST] or None


def device_label(user_agent: str | None) -> str:
    """Such as "Safari on iPhone". A program is named as it names itself."""
    import ua_parser  # Few servers are ever asked, and its patterns take memory.

    if not user_agent:
        return "Unknown device"
    parsed = ua_parser.parse(user_agent)
    if not (parsed.user_agent and parsed.os):
        return f"A program ({re.split('[/ ]', user_agent)[0][:_LONGEST_LABEL]})"
    browser = " ".join(_ONLY_THE_PLATFORM.sub("", parsed.user_agent.family).split())
    system = _SYSTEMS.get(parsed.os.family, parsed.os.family)
    if system == "iOS" and parsed.device:
        system = parsed.device.family
    return f"{browser} on {system}"[:_LONGEST_LABEL]
