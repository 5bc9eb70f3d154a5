"""Read hand records."""

import os
from collections.abc import Iterable, Iterator

from ..model.amounts import read_amount
from ..model.errors import GameError, SettingsError
from ..model.rules import rules_in
from ..model.text import listed, quoted
from .decoding import check_size, decode, normalise, read_file
from .errors import Origin, RecordError
from .keys import FORMAT, INTERPRETED, REQUIRED, VARIANT, check_extra_keys
from .numbers import with_integers
from .record import HandRecord
from .splitting import Keys, split_hands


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
        keys = with_integers(keys)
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
    if (version := read_amount("format", keys.get("format", FORMAT), 1)) > FORMAT:
        raise SettingsError(
            "newer_format",
            f"this hand is in format {version}, and this version reads up to format {FORMAT}; "
            "upgrade holdem-blackjack",
        )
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
