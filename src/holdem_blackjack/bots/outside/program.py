"""Our end of the protocol in docs/bot-writers/bot-protocol.md."""

import json
import os
import sys
from collections.abc import Callable

from ...engine.view import View, anonymous_id, with_ids
from ...model.actions import Action
from ...model.errors import SettingsError
from ...model.labels import split_label
from ...model.text import printable, quoted
from ..answers import Policy, legal_action, legal_policy, tidied
from ..base import choices_in
from ..forfeits import BotError
from ..guarded import GuardedBot
from ..names import PROGRAM, command_for
from .backoff import Backoff
from .child import Child
from .folders import InFolder
from .limits import SECONDS_TO_START
from .output import Output
from .sandbox import ConfinedChild, why_unavailable
from .views import Json, view_json

PROTOCOL = 1


class ProgramSeat(GuardedBot):
    def __init__(
        self, name: str, seed: int | str | None, seconds: float, output: Callable[[str], object]
    ) -> None:
        super().__init__(printable(name), seed)
        name = split_label(name)[1]
        self._place = InFolder.parse(name)
        self._is_python = not (self._place.bot if self._place else name).startswith(PROGRAM)
        self._command = command_for(name)
        self.seconds: float = seconds
        self._output = Output(self.name, output)
        self._backoff = Backoff()
        self._child: Child | None = None
        self._asked = 0
        self._wants_endings = False
        try:
            self._start()
        except BotError as error:
            *before, last = error.detail.splitlines()
            if error.cause == "exited":
                before = []  # Its last output has been printed already.
            elif error.cause == "timeout" and not self._is_python:
                last += '. It must answer "hello", with a whole line, and flush its output'
            message = "\n".join([f"the bot {quoted(name)} cannot start: {last}", *before])
            raise SettingsError("bot_cannot_start", message) from None

    def __getstate__(self) -> dict[str, object]:
        """A process cannot be copied, so a copy starts its own when it is first asked."""
        return vars(self) | {"_child": None}

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def answer(self, view: View, seed: int) -> Action | Policy:
        self._backoff.skip_if_due()
        reply = self._request({"type": "act", "seed": seed, "view": _json_with_ids(view)})
        if ("action" in reply) == ("policy" in reply):
            raise BotError("illegal", 'its answer must have either "action" or "policy"')
        if "policy" in reply:
            return legal_policy(reply["policy"], choices_in(view))
        return legal_action(reply["action"], choices_in(view))

    def send_result(self, view: View) -> None:
        if self._wants_endings and self._child:
            self._request({"type": "hand_over", "view": _json_with_ids(view)})

    def _request(self, message: Json) -> Json:
        try:
            if self._child is None:
                self._start()
            reply = self._exchange(message, self.seconds)
        except BotError as error:
            self._backoff.note_restart(hung=error.cause == "timeout")
            raise
        self._backoff.note_answer()
        return _unless_an_error(reply)

    def _start(self) -> None:
        try:
            self._child = self._new_child()
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            detail = f"{quoted(self._command[0])} cannot be run: {reason.lower()}"
            raise BotError("exited", detail) from None
        try:
            hello = {"type": "hello", "protocol": PROTOCOL}
            reply = _unless_an_error(self._exchange(hello, max(SECONDS_TO_START, self.seconds)))
            if reply.get("protocol") != PROTOCOL:
                theirs = quoted(reply["protocol"]) if "protocol" in reply else "none"
                raise BotError(
                    "illegal", f'it must answer with "protocol": {PROTOCOL}, not {theirs}'
                )
        except BotError:
            self.close()
            raise
        self._wants_endings = reply.get("hand_over") is True

    def _new_child(self) -> Child:
        place = self._place
        if not (place and place.confined):
            env = _environment(self._is_python)
            return Child(self._command, env, self._output, place.folder if place else None)
        if reason := why_unavailable():
            raise BotError("exited", reason)
        return ConfinedChild(self._command, place.folder, self._output)

    def _exchange(self, message: Json, seconds: float) -> Json:
        """After any failure the two ends may be out of step, so the process is stopped."""
        if (child := self._child) is None:
            raise BotError("exited", "it was closed")
        self._asked += 1
        line = json.dumps({"id": self._asked} | message, separators=(",", ":"))
        try:
            return _reply_in(child.ask(f"{line}\n".encode(), seconds), self._asked)
        except BaseException:
            child.kill()
            self._child = None
            raise


def _json_with_ids(view: View) -> Json:
    """A hand that is part of no match or game has no ids, so each seat gets one."""
    if view.players[0].id is None:
        view = with_ids(view, [anonymous_id(seat) for seat in range(len(view.players))])
    return view_json(view)


def _environment(is_python: bool) -> dict[str, str]:
    # Its pipes are read as UTF-8. On Windows they would be in a code page, which lacks ♠.
    env = os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"}
    if not is_python:
        return env | {"PYTHONUNBUFFERED": "1"}
    # It can import whatever we can, and its sets come in the same order every time.
    return env | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PYTHONHASHSEED": "0",
    }


def _reply_in(line: bytes, asked: int) -> Json:
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and reply.get("id") == asked:
        return {key: value for key, value in reply.items() if value is not None}
    text = quoted(line.decode(errors="replace").strip())
    if isinstance(reply, dict):
        raise BotError(
            "illegal", f'it wrote {text}, where one line with the question\'s "id" was due'
        )
    raise BotError("illegal", f"it wrote {text}, not a JSON object: print notes to standard error")


def _unless_an_error(reply: Json) -> Json:
    if "error" in reply:
        detail = tidied(reply["error"]) if isinstance(reply["error"], str) else ""
        raise BotError(
            "illegal" if reply.get("illegal") else "raised", detail or "it gave no reason"
        )
    return reply
