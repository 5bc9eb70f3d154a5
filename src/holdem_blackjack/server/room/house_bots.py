"""The bots that visitors may choose: the shipped ones, and those that the operator has listed.

Visitors give only labels. Nothing in the server turns a name into code.
"""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ...bots.base import notify_hand_over
from ...bots.catalog import ABOUT, STRONGEST, shipped_bot, shipped_name
from ...bots.copies import BySeat
from ...bots.expert import warmup
from ...engine.view import View
from ...model.actions import Action
from ...model.errors import SettingsError
from ...model.text import listed, quoted, suggestion
from ...protocol.views import BotNotice
from ...rooms.commands import BotActs
from ...rooms.machine import BotTurn, finished_hands_for_bots
from ...rooms.state import REMOTE
from ...rooms.step import AnyStep

log = logging.getLogger(__name__)

Think = Callable[[BotTurn], Action]

_LABEL = re.compile(r"[a-z][a-z0-9_-]{0,19}")
_ABOUT_LISTED = "This server's own"
_STAND_IN = "odds"
"""For a bot that was listed when the room was made, and is no longer."""

LOADING = BotNotice(
    "loading", "The expert bot is getting ready. The first time, that can take a minute."
)
# The cause may name the server's files, so players are not told it.
_FAILED = BotNotice(
    "failed",
    "The expert bot failed to load, so it only checks, stands and folds. "
    "The server's log says why.",
)


def checked_label(text: str, taken: Iterable[str]) -> str:
    label = text.strip().lower()
    if not _LABEL.fullmatch(label):
        problem = "must be a letter and then up to 19 letters, digits, - or _"
    elif shipped_name(label) or label in (REMOTE, *taken):
        problem = "is taken"
    else:
        return label
    raise SettingsError("bad_setting", f"the bot's label {quoted(text)} {problem}")


def think(turn: BotTurn) -> Action:
    return shipped_bot(shipped_name(turn.kind) or _STAND_IN).act(turn.view)


def _notice_for_expert() -> BotNotice | None:
    if not (loading := warmup.readiness()).done():
        return LOADING
    return None if loading.result() else _FAILED


class HouseBots:
    def __init__(self, bots: Mapping[str, BySeat] | None = None) -> None:
        self.listed = dict(bots or {})
        # A thread each, so that a slow one holds up only its own turns.
        self._threads = {label: ThreadPoolExecutor(1, label) for label in self.listed}
        self._stand_ins: dict[str, BotNotice] = {}

    @property
    def about(self) -> dict[str, str]:
        return ABOUT | dict.fromkeys(self.listed, _ABOUT_LISTED)

    def named(self, name: str) -> str:
        """The label that a visitor means."""
        typed = name.strip().lower()
        label = typed if "=" in typed else shipped_name(typed) or typed
        if label not in (known := list(self.about)):
            hint = suggestion(name, known) or "."
            message = f"there is no bot {quoted(name)}{hint} The bots are {listed(known)}"
            raise SettingsError("unknown_bot", message)
        return label

    def notice_for(self, label: str) -> BotNotice | None:
        """What its seat says. `expert` is large, so it is loaded only once it is seen in a seat."""
        if label == STRONGEST:
            return _notice_for_expert()
        if label in ABOUT or label in self.listed or label == REMOTE:
            return None
        if label not in self._stand_ins:
            text = f"The bot {quoted(label)} is no longer offered, so {_STAND_IN} plays for it."
            self._stand_ins[label] = BotNotice("stand_in", text)
            log.warning("%s", text, extra={"event": "bot_replaced"})
        return self._stand_ins[label]

    def when_loaded(self, call: Callable[[], object]) -> None:
        """Call that on the event loop, once no notice is `LOADING`."""
        asyncio.wrap_future(warmup.readiness()).add_done_callback(lambda _: call())

    async def answer(self, turn: BotTurn, think: Think, room_id: str) -> BotActs:
        """Worked out in a thread. A bot that fails, or breaks the rules, acts as on a timeout."""
        legal, thread = turn.legal, self._threads.get(turn.kind)
        if turn.kind == STRONGEST and not await asyncio.wrap_future(warmup.readiness()):
            return BotActs(turn.table, turn.decision, str(legal.on_timeout))
        try:
            loop = asyncio.get_running_loop()
            act = partial(self._act, room_id) if thread else think
            action = await loop.run_in_executor(thread, act, turn)
        except Exception as error:
            name = type(error).__name__  # Its message might quote the bot's cards.
            log.error("the %s bot failed with %s", turn.kind, name, extra={"event": "bot_failed"})
            action = legal.on_timeout
        action = action if action in legal else legal.on_timeout
        return BotActs(turn.table, turn.decision, str(action))

    def notify_hands_over(self, step: AnyStep, room_id: str) -> None:
        """Show the listed bots each hand of theirs that the step finished."""
        for label, seat, view in finished_hands_for_bots(step, self.listed, room_id):
            self._threads[label].submit(self._notify, label, seat, view)

    def _act(self, room_id: str, turn: BotTurn) -> Action:
        return self.listed[turn.kind](turn.seat).act(turn.view_with_ids(room_id))

    def _notify(self, label: str, seat: int, view: View) -> None:
        notify_hand_over(self.listed[label](seat), view)

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False, cancel_futures=True)
