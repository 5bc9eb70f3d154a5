"""Read hand records."""

import os
from collections.abc import Iterable, Iterator
from decimal import Decimal

from ..model.amounts import read_amount
from ..model.checks import declarations
from ..model.errors import GameError, SettingsError
from ..model.events import label
from ..model.rules import Rules, rules_in
from ..model.text import listed, quoted
from .decoding import check_size, decode, normalise, read_file
from .errors import Origin, RecordError
from .keys import FORMAT, INTERPRETED, REQUIRED, VARIANT, check_extra_keys, checked_format
from .record import HandRecord
from .splitting import Keys, ThreeDecimals, split_hands

_WHOLE_RULES = [name for name, rule in declarations(Rules).items() if rule.type is int]


def load(path: str | os.PathLike[str]) -> list[HandRecord]:
    """Every hand in a file. Raises `RecordError` at the first that cannot be read."""
    return _all_or_error(scan(read_file(path), source=os.fspath(path)))


def loads(data: str | bytes) -> list[HandRecord]:
    """Every hand in a file's contents. Raises `RecordError` at the first that cannot be read."""
    return _all_or_error(scan(data))


def scan(data: str | bytes, *, source: str = "") -> Iterator[HandRecord | RecordError]:
    """One item a hand, in order: its record, or the error that makes it unreadable.

    Raises only when the file as a whole is unreadable. `source` names the file in errors.
    """
    check_size(len(data), source)
    text = normalise(data if isinstance(data, str) else decode(data, source)[0])
    for item in split_hands(text, source):
        yield item if isinstance(item, RecordError) else _record_or_error(*item)


def _all_or_error(items: Iterable[HandRecord | RecordError]) -> list[HandRecord]:
    records = []
    for item in items:
        if isinstance(item, RecordError):
            raise item
        records.append(item)
    return records


def _record_or_error(origin: Origin, keys: Keys) -> HandRecord | RecordError:
    try:
        _check_kind(keys)
        keys = _with_integers(keys)
        extra = {key: value for key, value in keys.items() if key not in INTERPRETED}
        if missing := [key for key in REQUIRED if key not in keys]:
            _explain_missing(missing, extra)
        return HandRecord(
            rules=rules_in(keys),
            starting_stacks=keys["starting_stacks"],
            actions=keys["actions"],
            players=keys.get("players"),
            finishing_stacks=keys.get("finishing_stacks"),
            extra=extra,
            _origin=origin,
        )
    except RecordError as error:
        return error
    except GameError as error:
        return RecordError(error.code, error.message, origin)


def _check_kind(keys: Keys) -> None:
    checked_format("hand", keys.get("format", FORMAT), FORMAT)
    variant = keys.get("variant", VARIANT)
    if not isinstance(variant, str) or variant.strip().upper() != VARIANT:
        raise SettingsError("other_game", f'variant must be "{VARIANT}", not {quoted(variant)}')


def _explain_missing(missing: list[str], extra: Keys) -> None:
    for key, value in extra.items():
        inner = value[0] if isinstance(value, list) and value else value
        if isinstance(inner, dict) and "actions" in inner:
            reason = f"hands are tables named [1], [2], ..., not {quoted(key)}"
            raise SettingsError("bad_table", reason)
    check_extra_keys(extra)  # A misspelling is the likeliest cause.
    verb = "are" if len(missing) > 1 else "is"
    raise SettingsError("missing_key", f"{listed(missing)} {verb} missing")


def _with_integers(keys: Keys) -> Keys:
    """PHH may write 2000.0, and a person "2,000", for an int. Ranges are checked later."""
    keys = keys | {key: _integer(key, keys[key]) for key in _WHOLE_RULES if key in keys}
    if isinstance(spread := keys.get("spread"), list):
        keys["spread"] = [_integer("each end of spread", end) for end in spread]
    for key in ("starting_stacks", "finishing_stacks"):
        if isinstance(stacks := keys.get(key), list):
            keys[key] = [_integer(f"{label(p)}'s entry in {key}", s) for p, s in enumerate(stacks)]
    return keys


def _integer(name: str, value: object) -> object:
    if isinstance(value, ThreeDecimals):
        return read_amount(name, Decimal(f"{value:.3f}"))
    return read_amount(name, value) if isinstance(value, float | str) else value
