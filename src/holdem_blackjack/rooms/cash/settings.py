"""What a host chooses for a cash game."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ...model.errors import SettingsError
from ...model.rules import DEFAULT_STACK_IN_BIG_BLINDS, STANDARD_RULES, whole_number
from ...model.text import amount
from ..settings import Settings, require_known, shared_settings, switch

MAX_BUY_IN = 10**12


@dataclass(frozen=True, kw_only=True)
class CashSettings(Settings):
    buy_in: int = DEFAULT_STACK_IN_BIG_BLINDS * STANDARD_RULES.big_blind
    min_buy_in: int = 20 * STANDARD_RULES.big_blind
    max_buy_in: int = 200 * STANDARD_RULES.big_blind
    wait_for_big_blind: bool = True


def settings_json(settings: CashSettings) -> dict[str, Any]:
    keys = asdict(settings)
    return {"kind": "cash", **keys.pop("rules"), **keys}


def changed_settings(old: CashSettings, changes: Mapping[str, Any]) -> CashSettings:
    """Check a host's changes. Stakes and buy-ins that are left out follow a new big blind."""
    keys = settings_json(old)
    require_known(changes, keys)
    keys |= _in_proportion(old, changes) | dict(changes)
    shared = shared_settings(keys)
    least, usual, most = _buy_ins(keys, changes)
    return CashSettings(
        **shared,
        buy_in=usual,
        min_buy_in=least,
        max_buy_in=most,
        wait_for_big_blind=switch("wait_for_big_blind", keys["wait_for_big_blind"]),
    )


def _in_proportion(old: CashSettings, changes: Mapping[str, Any]) -> dict[str, Any]:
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
        reason = f"the least buy-in ({amount(least)}) cannot be more than the most ({amount(most)})"
        raise SettingsError("bad_setting", reason)
    if not least <= usual <= most:
        reason = (
            f"the usual buy-in ({amount(usual)}) must be from {amount(least)} to {amount(most)}"
        )
        raise SettingsError("bad_setting", reason)
    return least, usual, most
