"""The bots that visitors may choose: the shipped ones, and those that the operator has listed.

Visitors give only labels. Nothing in the server turns a name into code.
"""

import asyncio
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

from ...bots.base import notify_hand_over
from ...bots.catalog import ABOUT, shipped_name
from ...bots.copies import BySeat
from ...engine.view import View
from ...model.actions import Action
from ...model.errors import SettingsError
from ...model.text import listed, quoted, suggestion
from ...rooms.state import REMOTE

_LABEL = re.compile(r"[a-z][a-z0-9_-]{0,19}")
_ABOUT_LISTED = "This server's own"


def checked_label(text: str, taken: Iterable[str]) -> str:
    label = text.strip().lower()
    if not _LABEL.fullmatch(label):
        problem = "must be a letter and then up to 19 letters, digits, - or _"
    elif shipped_name(label) or label in (REMOTE, *taken):
        problem = "is taken"
    else:
        return label
    raise SettingsError("bad_setting", f"the bot's label {quoted(text)} {problem}")


class HouseBots:
    def __init__(self, bots: Mapping[str, BySeat] | None = None) -> None:
        self.listed = dict(bots or {})
        # A thread each, so that a slow one holds up only its own turns.
        self._threads = {label: ThreadPoolExecutor(1, label) for label in self.listed}

    @property
    def about(self) -> dict[str, str]:
        return ABOUT | dict.fromkeys(self.listed, _ABOUT_LISTED)

    def named(self, name: str) -> str:
        """The label that a visitor means."""
        label = shipped_name(name) or name.strip().lower()
        if label not in (known := list(self.about)):
            hint = suggestion(name, known) or "."
            message = f"there is no bot {quoted(name)}{hint} The bots are {listed(known)}"
            raise SettingsError("unknown_bot", message)
        return label

    async def act(self, label: str, seat: int, view: View) -> Action:
        turn = self._threads[label].submit(lambda: self.listed[label](seat).act(view))
        return await asyncio.wrap_future(turn)

    def notify_hand_over(self, label: str, seat: int, view: View) -> None:
        self._threads[label].submit(lambda: notify_hand_over(self.listed[label](seat), view))

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False, cancel_futures=True)
