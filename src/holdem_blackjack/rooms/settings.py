"""What a host chooses for a game."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ..model.errors import SettingsError
from ..model.rules import (
    DEFAULT_SEATS,
    DEFAULT_STACK_IN_BIG_BLINDS,
    HOUSE_RULES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STAKES,
    STANDARD_RULES,
    Rules,
    whole_number,
)
from ..model.text import listed, quoted, suggestion
from .texts import MAX_ROOM_NAME, clean_text

MAX_BUY_IN = 10**12
PACES = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each pace multiplies the pauses by."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    name: str
    rules: Rules = STANDARD_RULES
    seats: int = DEFAULT_SEATS
    buy_in: int = DEFAULT_STACK_IN_BIG_BLINDS * STANDARD_RULES.big_blind
    min_buy_in: int = 20 * STANDARD_RULES.big_blind
    max_buy_in: int = 200 * STANDARD_RULES.big_blind
    clock: int | None = 30
    time_bank: int = 60
    wait_for_big_blind: bool = True
    pace: str = "normal"


def settings_json(settings: Settings) -> dict[str, Any]:
    keys = asdict(settings)
    return {"kind": "cash", **keys.pop("rules"), **keys}


def changed_settings(old: Settings, changes: Mapping[str, Any]) -> Settings:
    """Check a host's changes. Stakes and buy-ins that are left out follow a new big blind."""
    keys = settings_json(old)
    for key in changes:
        if key not in keys:
            hint = suggestion(key, keys)
            raise SettingsError("bad_setting", f"there is no setting {quoted(key)}{hint}")
    if changes.get("kind", "cash") != "cash":
        raise SettingsError("bad_setting", f'kind must be "cash", not {quoted(changes["kind"])}')
    keys |= _in_proportion(old, changes) | dict(changes)
    if not isinstance(keys["pace"], str) or keys["pace"] not in PACES:
        paces = listed(list(PACES), "or")
        raise SettingsError("bad_setting", f"pace must be {paces}, not {quoted(keys['pace'])}")
    if not isinstance(keys["wait_for_big_blind"], bool):
        raise SettingsError("bad_setting", "wait_for_big_blind must be true or false")
    rules = Rules(**{key: keys[key] for key in (*STAKES, *HOUSE_RULES)})
    least, usual, most = _buy_ins(keys, changes)
    return Settings(
        name=clean_text("the game's name", keys["name"], MAX_ROOM_NAME),
        rules=rules,
        seats=whole_number("seats", keys["seats"], MIN_PLAYERS, MAX_PLAYERS),
        buy_in=usual,
        min_buy_in=least,
        max_buy_in=most,
        clock=None if keys["clock"] is None else whole_number("clock", keys["clock"], 5, 600),
        time_bank=whole_number("time_bank", keys["time_bank"], 0, 600),
        wait_for_big_blind=keys["wait_for_big_blind"],
        pace=keys["pace"],
    )


def _in_proportion(old: Settings, changes: Mapping[str, Any]) -> dict[str, Any]:
    before = old.rules.big_blind
    big_blind = whole_number("big_blind", changes.get("big_blind", before), 1, MAX_BUY_IN // 1000)
    if big_blind == before:
        return {}
    small_blind = whole_number("small_blind", changes.get("small_blind", big_blind // 2), 0)
    buy_ins = {
        key: min(max(1, getattr(old, key) * big_blind // before), MAX_BUY_IN)
        for key in ("buy_in", "min_buy_in", "max_buy_in")
    }
    return {"small_blind": small_blind, "ante": small_blind // 2, **buy_ins}


def _buy_ins(keys: Mapping[str, Any], changes: Mapping[str, Any]) -> tuple[int, int, int]:
    """The least, usual and most. Those that the host left out give way to those they named."""
    names = ("min_buy_in", "buy_in", "max_buy_in")
    chips = [whole_number(name, keys[name], 1, MAX_BUY_IN) for name in names]
    for index, name in enumerate(names):
        if name not in changes:
            floors = [chips[i] for i in range(index) if names[i] in changes]
            ceilings = [chips[i] for i in range(index + 1, 3) if names[i] in changes]
            chips[index] = min([max([chips[index], *floors]), *ceilings])
    least, usual, most = chips
    if least > most:
        reason = f"the least buy-in ({least}) cannot be more than the most ({most})"
        raise SettingsError("bad_setting", reason)
    if not least <= usual <= most:
        reason = f"the usual buy-in ({usual}) must be from {least} to {most}"
        raise SettingsError("bad_setting", reason)
    return least, usual, most
