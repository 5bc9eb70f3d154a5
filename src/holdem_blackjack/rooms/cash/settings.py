"""What a host chooses for a cash game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from ...model.checks import whole_number
from ...model.errors import SettingsError
from ...model.rules import rule_values
from ...model.text import amount
from ...protocol.settings import MAX_BUY_IN, CashOptions, FlatCashSettings
from ..settings import Settings, checked_fields, require_known

_BUY_INS = ("min_buy_in", "buy_in", "max_buy_in")


@dataclass(frozen=True, kw_only=True)
class CashSettings(CashOptions, Settings):
    def flat(self) -> FlatCashSettings:
        keys = vars(self) | rule_values(self.rules)
        del keys["rules"]
        return FlatCashSettings(**keys)


def changed_settings(old: CashSettings, changes: Mapping[str, Any]) -> CashSettings:
    """Check a host's changes. Stakes and buy-ins that are left out follow a new big blind."""
    keys = msgspec.to_builtins(old.flat())
    require_known(changes, keys)
    fields = checked_fields(CashSettings, keys | _in_proportion(old, changes) | dict(changes))
    return CashSettings(**fields | _ordered_buy_ins(fields, changes))


def _in_proportion(old: CashSettings, changes: Mapping[str, Any]) -> dict[str, Any]:
    before = old.rules.big_blind
    big_blind = whole_number("big_blind", changes.get("big_blind", before), 1, MAX_BUY_IN // 1000)
    if big_blind == before:
        return {}
    small_blind = whole_number("small_blind", changes.get("small_blind", big_blind // 2), 0)
    buy_ins = {
        key: min(max(1, getattr(old, key) * big_blind // before), MAX_BUY_IN) for key in _BUY_INS
    }
    return {"small_blind": small_blind, "ante": small_blind // 2, **buy_ins}


def _ordered_buy_ins(fields: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A buy-in that the host left out is moved as far as those that they named require."""
    chips = [fields[name] for name in _BUY_INS]
    for index, name in enumerate(_BUY_INS):
        if name not in changes:
            floors = [chips[i] for i in range(index) if _BUY_INS[i] in changes]
            ceilings = [chips[i] for i in range(index + 1, 3) if _BUY_INS[i] in changes]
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
    return dict(zip(_BUY_INS, chips, strict=True))
