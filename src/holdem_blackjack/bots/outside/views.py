"""A view as JSON, and back."""

from dataclasses import fields
from functools import lru_cache
from typing import Any

from ...engine.legal import Legal
from ...engine.pots import Pot
from ...engine.view import Contest, PlayerView, View
from ...model.cards import Card
from ...model.events import (
    Acted,
    Awarded,
    Dealt,
    Event,
    Phase,
    PhaseBegan,
    Posted,
    Returned,
    Showed,
)
from ...model.rules import Rules

Json = dict[str, Any]

_EVENTS: dict[str, type[Event]] = {
    "posted": Posted,
    "phase": PhaseBegan,
    "dealt": Dealt,
    "acted": Acted,
    "returned": Returned,
    "showed": Showed,
    "awarded": Awarded,
}
_TYPES = {kind: name for name, kind in _EVENTS.items()}


def view_json(view: View) -> Json:
    score = view.score
    return {
        "player": view.player,
        "phase": view.phase,
        "cards": view.cards,
        "score": {key: getattr(score, key) for key in ("total", "soft", "bust", "charlie")},
        "legal": view.legal and _legal_json(view.legal),
        "pot": view.pot,
        "pots": [_plain(pot) for pot in view.pots],
        "players": [_plain(player) | {"all_in": player.all_in} for player in view.players],
        "rules": _plain(view.rules),
        "contest": view.contest and _plain(view.contest),
        "history": [_event_json(event) for event in view.history],
    }


def view_from(data: Json) -> View:
    legal, contest = data["legal"], data["contest"]
    return View(
        player=data["player"],
        rules=_built(Rules, data["rules"]),
        phase=Phase(data["phase"]),
        actor=data["player"] if legal else None,
        legal=_legal_from(legal) if legal else None,
        players=tuple(_built(PlayerView, {"id": None} | player) for player in data["players"]),
        pots=tuple(_built(Pot, pot) for pot in data["pots"]),
        history=tuple(_built(_EVENTS[event["type"]], event) for event in data["history"]),
        contest=_built(Contest, contest) if contest else None,
    )


def _legal_json(legal: Legal) -> Json:
    kinds = [action.kind for action in legal.choices]
    return {"actions": kinds, "call": legal.call, "raise_to": legal.raise_to}


def _legal_from(data: Json) -> Legal:
    kinds, sizes = data["actions"], data["raise_to"]
    return Legal("stand" in kinds, "hit" in kinds, data["call"], sizes and tuple(sizes))


@lru_cache(maxsize=4096)
def _event_json(event: Event) -> Json:
    return {"type": _TYPES[type(event)]} | _plain(event)


@lru_cache
def _keys(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def _plain(value: Any) -> Json:
    kind: Any = type(value)
    return {key: getattr(value, key) for key in _keys(kind)}


def _built(kind: Any, data: Json) -> Any:
    return kind(**{key: _typed(key, data[key]) for key in _keys(kind)})


def _typed(key: str, value: Any) -> object:
    if isinstance(value, list):
        return tuple(_typed(key, item) for item in value)
    if value and key in ("card", "cards"):
        return Card(value)
    return Phase(value) if key == "phase" else value
