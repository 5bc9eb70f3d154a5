"""Write hand records."""

from collections.abc import Iterable, Mapping

import tomli_w

from ..model.actions import HIT, STAND
from ..model.rules import STAKES, house_rules_changed, rule_values
from .errors import RecordError
from .keys import FORMAT, VARIANT
from .notation import Deal, Play, Show, parse_entry
from .record import HandRecord

_LINE_LENGTH = 100


def dumps(records: HandRecord | Iterable[HandRecord]) -> str:
    """One record as a top-level document, or any number of them as tables [1], [2], ..."""
    if isinstance(records, HandRecord):
        return write_hand(records)
    return "\n".join(write_hand(record, number) for number, record in enumerate(records, 1))


def write_hand(record: HandRecord, number: int | None = None) -> str:
    keys: dict[str, object] = {"format": FORMAT, "variant": VARIANT}
    keys |= rule_values(record.rules, STAKES) | house_rules_changed(record.rules)
    if record.players is not None:
        keys["players"] = record.players
    keys["starting_stacks"] = record.starting_stacks
    lines = [] if number is None else [f"[{number}]"]
    lines += [_pair(key, value) for key, value in keys.items()]
    lines += ["actions = [", *_action_lines(record.actions), "]"]
    if record.finishing_stacks is not None:
        lines.append(_pair("finishing_stacks", record.finishing_stacks))
    lines += [_pair(key, value) for key, value in record.extra.items()]
    return "\n".join(lines) + "\n"


def _action_lines(actions: Iterable[str]) -> list[str]:
    """A new line for each deal, round and draw, as a person would lay them out."""
    lines: list[str] = []
    stage = ""
    for action in actions:
        before, stage = stage, _stage_of(action, stage)
        item = f" {_value(action)},"
        if not lines or stage != before or len(lines[-1]) + len(item) > _LINE_LENGTH:
            lines.append(" ")
        lines[-1] += item
    return lines


def _stage_of(action: str, stage_so_far: str) -> str:
    match parse_entry(action).move:
        case Deal() if stage_so_far != "draw":
            return "deal"
        case Play(_, played):
            return "draw" if played in (HIT, STAND) else "bet"
        case Show():
            return "show"
    return stage_so_far


def _pair(key: str, value: object) -> str:
    return tomli_w.dumps({key: 0}).removesuffix("0\n") + _value(value)


def _value(value: object) -> str:
    """Lists and tables stay on one line, so that a hand is one table that can be appended."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, Mapping):
        return f"{{{', '.join(_pair(key, item) for key, item in value.items())}}}"
    try:
        return tomli_w.dumps({"v": value})[len("v = ") : -1]
    except (TypeError, ValueError) as error:
        raise RecordError("bad_value", f"a value cannot be written as TOML: {error}") from None
