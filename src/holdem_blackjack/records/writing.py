"""Write hand records."""

from collections.abc import Iterable, Mapping
from itertools import groupby

import tomli_w

from ..model.rules import STAKES, house_rules_changed
from .errors import RecordError
from .keys import FORMAT, VARIANT
from .notation import Deal, parse_entry
from .record import HandRecord

_LINE_LENGTH = 100


def dumps(records: HandRecord | Iterable[HandRecord]) -> str:
    """One record as a top-level document, or any number of them as tables [1], [2], ..."""
    if isinstance(records, HandRecord):
        return write_hand(records)
    return "\n".join(write_hand(record, number) for number, record in enumerate(records, 1))


def write_hand(record: HandRecord, number: int | None = None) -> str:
    keys: dict[str, object] = {"format": FORMAT, "variant": VARIANT}
    keys |= {stake: getattr(record.rules, stake) for stake in STAKES}
    keys |= house_rules_changed(record.rules)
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
    """Cards and decisions on lines of their own, as a person would lay them out."""
    lines = []
    for _, run in groupby(actions, key=lambda text: isinstance(parse_entry(text).move, Deal)):
        line = " "
        for action in run:
            item = f" {_value(action)},"
            if line.strip() and len(line) + len(item) > _LINE_LENGTH:
                lines.append(line)
                line = " "
            line += item
        lines.append(line)
    return lines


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
