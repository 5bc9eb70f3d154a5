"""What a host chooses for a tournament."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from ...model.errors import SettingsError
from ...model.rules import HOUSE_RULES, STAKES, Rules, rule_values
from ...model.text import quoted
from ...protocol.settings import BriefTournamentSettings, FlatTournamentSettings, TournamentOptions
from ..settings import Settings, checked_fields, require_known
from .levels import Level, checked_levels, numbered
from .payouts import checked_payouts, payouts_for, percentages


@dataclass(frozen=True, kw_only=True)
class TournamentSettings(TournamentOptions, Settings):
    """Of `rules`, only the house rules count: the stakes come from the level."""

    levels: tuple[Level, ...] | None = None
    payouts: tuple[int, ...] | None = None

    def payouts_for(self, entries: int) -> tuple[int, ...]:
        return payouts_for(self.payouts, entries)

    def pool_for(self, entries: int) -> int:
        return self.buy_in * entries if self.prize_pool is None else self.prize_pool

    def simple_keys(self) -> dict[str, Any]:
        """The settings and house rules, without the levels and payouts."""
        keys = vars(self) | rule_values(self.rules, HOUSE_RULES)
        del keys["rules"], keys["levels"], keys["payouts"]
        return keys

    def brief(self, in_force: Rules) -> BriefTournamentSettings:
        return BriefTournamentSettings(**self.simple_keys(), **rule_values(in_force, STAKES))

    def flat(self) -> FlatTournamentSettings:
        return FlatTournamentSettings(
            **self.simple_keys(),
            levels=numbered(self.levels) if self.levels else None,
            payouts=percentages(self.payouts) if self.payouts else None,
        )


def changed_settings(old: TournamentSettings, changes: Mapping[str, Any]) -> TournamentSettings:
    """Check a host's changes. Which bots exist is for the caller to check."""
    keys = msgspec.to_builtins(old.flat())
    require_known(changes, keys)
    new = checked_fields(TournamentSettings, keys | dict(changes))
    if new["re_entries"] and not new["late_entry"]:
        reason = "re-entries need late entry: say to the end of which level it stays open"
        raise SettingsError("bad_setting", reason)
    if (bot := new["fill_with"]) is not None:
        if not (isinstance(bot, str) and bot.strip().isprintable()):
            raise SettingsError("bad_setting", f"fill_with must be a bot's name, not {quoted(bot)}")
        new["fill_with"] = bot.strip().lower()
    if new["levels"] is not None:
        new["levels"] = checked_levels(new["levels"], new["stack"])
    if new["payouts"] is not None:
        new["payouts"] = checked_payouts(new["payouts"], new["players"] * (1 + new["re_entries"]))
    return TournamentSettings(**new)
