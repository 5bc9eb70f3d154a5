"""From a room's view to what the terminal draws."""

import time
from dataclasses import replace

from ...engine.view import Contest
from ...model.text import printable
from ...records import loads, replay
from ..terminal.scene import Scene
from .api import Json


def scene_of(view: Json, net: int | None) -> Scene:
    [record] = loads(view["hand"]["record"])
    names, you = list(record.players or ()), view["you"]["name"]
    people = {person["name"]: person for person in view["people"]}
    # Someone who has just gone out of a tournament is only among the seats.
    people |= {seat["name"]: seat | {"seat": n} for n, seat in enumerate(view["seats"]) if seat}
    seats = [people.get(name, {}).get("seat") or 0 for name in names]
    labels = [f"{name} (bot)" if people.get(name, {}).get("bot") else name for name in names]
    has_cards = you in names and not view["you"].get("dealt_elsewhere")
    seen = replay(record).view(names.index(you) if has_cards else None)
    if view["decision"] and seen.legal is None:
        raise ValueError("the record is at odds with the view")
    if contest := view["decision"] and view["decision"].get("contest"):
        stacks, prizes = tuple(contest["other_stacks"]), tuple(contest["prizes"])
        seen = replace(seen, contest=Contest(stacks, prizes))
    return Scene(
        view=seen,
        names=tuple("You" if label == you else printable(label) for label in labels),
        rows=tuple(sorted(range(len(names)), key=seats.__getitem__)),
        hand_number=view["hand"]["number"],
        net=net,
        clock=deadline_of(view["hand"]["clock"]),
        is_last=view["room"]["status"] == "ended",
    )


def deadline_of(clock: Json | None) -> float | None:
    return time.monotonic() + (clock["left_ms"] + clock["bank_ms"]) / 1000 if clock else None
