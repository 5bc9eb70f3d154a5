"""What people send, given what they see."""

from random import Random
from typing import Literal

from .checkers.base import Json
from .scenario import PROMPT, ROUND_SUM, Person

Mode = Literal["random", "playing", "pausing", "silent"]
"""They try everything; they want to play; the host pauses the game; they send nothing."""

_MOST_BOTS = 3


def answer(decision: Json, rng: Random) -> Json:
    action = rng.choice(decision["choices"])["action"]
    if decision["presets"] and rng.random() < 0.15:
        action = f"cbr {rng.choice(decision['presets'])['amount']}"
    return {"type": "act", "decision": decision["id"], "action": action}


def command_to_play(person: Person, view: Json) -> Json | None:
    """Sit down or wait for a seat, come back, rebuy or re-enter."""
    you = view["you"]
    if not person.plays or view["room"]["status"] == "ended":
        return None
    if you["sitting_out"]:
        return {"type": "sit_in"}
    if "tournament" in view:
        return {"type": "sit"} if you["can_enter"] else None
    if you["seat"] is None and not you["buy_in"]:
        is_listed = any(place["member"] == you["member"] for place in view["waiting_list"])
        return None if is_listed else {"type": "sit", "buy_in": 2 * ROUND_SUM, "wait": True}
    if you["seat"] is None or view["seats"][you["seat"]]["state"] == "out_of_chips":
        return {"type": "sit", "buy_in": 2 * ROUND_SUM}
    return None


def next_command(person: Person, view: Json, mode: Mode, rng: Random) -> Json | None:
    is_host = view["you"]["is_host"]
    if mode == "pausing":
        return {"type": "pause"} if is_host and view["room"]["status"] == "running" else None
    if needed := command_to_play(person, view) or (is_host and _command_to_start(view)):
        return needed
    if mode == "playing" or rng.random() < 0.3:
        return None
    if is_host and rng.random() < 0.5:
        return _random_host_command(view, rng)
    return _random_command(person, view, rng)


def _command_to_start(view: Json) -> Json | None:
    status, tournament = view["room"]["status"], view.get("tournament")
    if status in ("lobby", "paused"):
        return {"type": "start"}
    if tournament:
        return {"type": "next_level"} if tournament["on_break"] else None
    is_short = status == "running" and view["room"]["waiting_for"] and not _bots(view)
    return {"type": "add_bot"} if is_short and None in view["seats"] else None


def _bots(view: Json) -> int:
    return sum(bool(seat and seat["bot"]) for seat in view["seats"])


def _random_command(person: Person, view: Json, rng: Random) -> Json:
    commands: list[Json] = [{"type": "chat", "text": f"line {rng.getrandbits(48)}."}] * 3
    if "tournament" in view:
        commands.append({"type": "watch", "table": rng.randint(1, 3)})
    elif person.plays:
        commands += [{"type": "add_chips", "chips": 1}] * 2
    if person.plays and not person.is_prompt:
        commands.append({"type": rng.choice(["sit_out", "leave"])})
    commands += [{"type": word} for word in ("show", "next") if view["you"][f"can_{word}"]] * 4
    return rng.choice(commands)


def _random_host_command(view: Json, rng: Random) -> Json:
    if rng.random() < 0.04:
        return {"type": "end", "now": rng.random() < 0.5}
    other = rng.choice(view["people"])
    member = {"member": other["member"]}
    commands: list[Json] = [
        {"type": "pause"},
        {"type": "configure", "settings": {"name": f"game {rng.randrange(100)}"}},
        {"type": "configure", "settings": {"time_bank": rng.randrange(3)}},
        {"type": "lock", "locked": not view["room"]["locked"]},
        {"type": "mute", **member, "muted": not other["muted"]},
        {"type": "make_host" if other["name"].startswith(PROMPT) else "remove", **member},
        {"type": "readmit", **member},
        {"type": "next_level"}
        if "tournament" in view
        else {"type": "adjust_stack", **member, "chips": rng.choice([-50, 70])},
    ]
    if _bots(view) < _MOST_BOTS:
        commands.append({"type": "add_bot"})
    return rng.choice(commands)
