"""A spot as the query of the explorer's address. Its keys are the arguments of `explore`."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode

from ...engine.view import View
from ...model.amounts import read_amount
from ...model.checks import one_of
from ...model.events import UP_CARD, Acted
from ...model.rules import RULE_NAMES, STANDARD_RULES, Rules, rule_values
from ...probability.deck import ranks_of
from ..odds.typed import rank_names

_YES_OR_NO = ("true", "false")


def query_of(view: View, rivals: str | Mapping[int, str] = "expert") -> str:
    """The decision that the viewer faces. It tells only what they could see."""
    players, usual = view.players, rule_values(STANDARD_RULES)
    seats = range(len(players))
    styles = [rivals] if isinstance(rivals, str) else [rivals.get(s, "expert") for s in seats]
    ups = (rank_names(ranks_of([player.up_card])) or "?" for player in players)
    keys: dict[str, object] = {
        "seats": len(players),
        "stacks": [player.starting_stack for player in players],
        **{name: value for name, value in rule_values(view.rules).items() if value != usual[name]},
        "up": list(ups),
        "line": [event.action for event in view.history if isinstance(event, Acted)],
        "held": rank_names(ranks_of(view.cards[:UP_CARD] + view.cards[UP_CARD + 1 :])),
        "rivals": [] if set(styles) == {"expert"} else styles,
    }
    if view.contest:
        keys |= {"prizes": view.contest.prizes, "other_stacks": view.contest.other_stacks}
    texts = {name: text for name, value in keys.items() if (text := _written(value))}
    return urlencode(texts, safe=",?")


def arguments_in(query: Mapping[str, str]) -> dict[str, Any]:
    """For `explore`, without a strategy: an address must not name a file on the server."""
    given = {name: text for name, text in query.items() if text.strip()}
    found: dict[str, Any] = {name: given[name] for name in ("line", "up", "held") if name in given}
    found |= {name: read_amount(name, given[name]) for name in ("at", "seats") if name in given}
    for name in given.keys() & {"stacks", "prizes", "other_stacks"}:
        found[name] = _numbers(name, given[name])
    if len(found.get("stacks", ())) == 1:
        [found["stacks"]] = found["stacks"]
    if "rivals" in given:
        names = given["rivals"].split(",")
        found["rivals"] = dict(enumerate(names)) if len(names) > 1 else names[0]
    rules = {name: _rule(name, given[name]) for name in RULE_NAMES if name in given}
    return found | {"rules": Rules(**rules)}


def _written(value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _rule(name: str, text: str) -> Any:
    usual = getattr(STANDARD_RULES, name)
    if isinstance(usual, bool):
        return one_of(name, text, _YES_OR_NO) == "true"
    return _numbers(name, text) if isinstance(usual, tuple) else read_amount(name, text)


def _numbers(name: str, text: str) -> list[int]:
    return [read_amount(f"each of {name}", part) for part in text.split(",")]
