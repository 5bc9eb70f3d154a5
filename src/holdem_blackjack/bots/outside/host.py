"""The other end of the protocol, for a Python bot. Run as a module, with `where:Class`."""

import importlib
import importlib.util
import inspect
import json
import os
import random
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from ...engine.view import View
from ...model.actions import Action
from ...model.checks import whole_number
from ...model.errors import GameError, NotationError, refusing_malformed
from ...model.text import listed, quoted
from ..answers import ask, guarded, is_bot, their_traceback
from ..forfeits import BotError
from .program import PROTOCOL
from .views import Json, view_from


def main(target: str) -> None:
    # The protocol moves to pipes that the bot does not know of, so it may print what it likes.
    with os.fdopen(os.dup(0), "rb") as questions, os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        bot = cache(lambda: _load(target))
        for line in questions:
            answers.write(answer_line(line, bot))
            answers.flush()


def answer_line(line: bytes, bot: Callable[[], Any]) -> bytes:
    with refusing_malformed(NotationError("bad_message", "that is not a question for a bot")):
        message = json.loads(line)
        number, kind = whole_number("id", message["id"], 0), message["type"]
        view = None if kind == "hello" else view_from(message["view"])
        seed = whole_number("seed", message["seed"], 0, 2**32 - 1) if kind == "act" else None
    try:
        reply = _reply(bot(), view, seed)
    except BotError as error:
        reply = {"error": error.detail, "illegal": error.cause == "illegal"}
    return json.dumps({"id": number} | reply).encode() + b"\n"


def _reply(bot: Any, view: View | None, seed: int | None) -> Json:
    if view is None:
        return {"protocol": PROTOCOL, "hand_over": hasattr(bot, "hand_over")}
    if seed is None:
        guarded(lambda ending: bot.hand_over(ending), view)
        return {}
    _seed(bot, seed)
    answer = ask(bot, view)
    if isinstance(answer, Action):
        return {"action": str(answer)}
    return {"policy": {str(action): chance for action, chance in answer.items()}}


def _seed(bot: object, seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    for name, value in getattr(bot, "__dict__", {}).items():
        if isinstance(value, random.Random):
            value.seed(f"{seed}/{name}")


def _load(target: str) -> Any:
    where, _, what = target.rpartition(":")
    sys.argv[:] = [where]
    random.seed(0)
    try:
        found = _found(_imported(where), where, what)
        bot = found if is_bot(found) and not isinstance(found, type) else _made(found)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        raise BotError("raised", their_traceback(error)) from None
    if not is_bot(bot):
        raise BotError("raised", f"{what} has no method act(view) or policy(view)")
    return bot


def _imported(where: str) -> ModuleType:
    if not where.endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return importlib.import_module(where)
    path = Path(where).expanduser().resolve()
    sys.path.insert(0, str(path.parent))
    name = f"_bot_{path.stem}" if path.stem in sys.modules else path.stem
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Not through the loader, whose cache can miss an edit made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _found(module: ModuleType, where: str, what: str) -> Any:
    found: Any = module
    for part in what.split("."):
        if not hasattr(found, part):
            bots = [
                name
                for name, thing in vars(module).items()
                if isinstance(thing, type) and thing.__module__ == module.__name__ and is_bot(thing)
            ]
            hint = f"; it has {listed(bots)}" if bots else ""
            raise BotError("raised", f"{where} has no {quoted(what)}{hint}")
        found = getattr(found, part)
    return found


def _made(make: Any) -> Any:
    if not callable(make):
        return make
    return make(seed=0) if "seed" in inspect.signature(make).parameters else make()


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except GameError as error:
        sys.exit(error.message)
