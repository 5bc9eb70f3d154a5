"""What a host chooses for a tournament."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...model.errors import SettingsError
from ...model.rules import HOUSE_RULES, MIN_PLAYERS, whole_number
from ...model.text import quoted
from ..settings import Settings, number_or_none, one_of, require_known, shared_settings, switch
from .levels import Level, checked_levels, levels_json
from .payouts import checked_payouts, payouts_for, percentages

MAX_FIELD = 2000
MAX_STACK = 10**9
MAX_RE_ENTRIES = 10
PRESETS = ("turbo", "regular", "deep")


@dataclass(frozen=True, kw_only=True)
class TournamentSettings(Settings):
    """Of `rules`, only the house rules count: the stakes come from the level."""

    players: int = 6
    stack: int = 10_000
    preset: str = "regular"
    minutes: int | None = None
    levels_by: str = "minutes"
    levels: tuple[Level, ...] | None = None
    payouts: tuple[int, ...] | None = None
    buy_in: int = 100
    prize_pool: int | None = None
    prizes_in: str = "chips"
    late_entry: int = 0
    re_entries: int = 0
    start_when_full: bool = False
    fill_with: str | None = None

    def payouts_for(self, entries: int) -> tuple[int, ...]:
        return payouts_for(self.payouts, entries)

    def pool_for(self, entries: int) -> int:
        return self.buy_in * entries if self.prize_pool is None else self.prize_pool


def brief_settings_json(settings: TournamentSettings) -> dict[str, Any]:
    """Without the levels and payouts."""
    keys = {k: v for k, v in vars(settings).items() if k not in ("rules", "levels", "payouts")}
    house_rules = {name: getattr(settings.rules, name) for name in HOUSE_RULES}
    return {"kind": "tournament", **keys, **house_rules}


def settings_json(settings: TournamentSettings) -> dict[str, Any]:
    return brief_settings_json(settings) | {
        "levels": settings.levels and levels_json(settings.levels),
        "payouts": settings.payouts and percentages(settings.payouts),
    }


def changed_settings(old: TournamentSettings, changes: Mapping[str, Any]) -> TournamentSettings:
    """Check a host's changes. Which bots exist is for the caller to check."""
    keys = settings_json(old)
    require_known(changes, keys)
    keys |= changes
    players = whole_number("players", keys["players"], MIN_PLAYERS, MAX_FIELD)
    stack = whole_number("stack", keys["stack"], 20, MAX_STACK)
    late_entry = whole_number("late_entry", keys["late_entry"], 0, 100)
    re_entries = whole_number("re_entries", keys["re_entries"], 0, MAX_RE_ENTRIES)
    if re_entries and not late_entry:
        reason = "re-entries need late entry: say to the end of which level it stays open"
        raise SettingsError("bad_setting", reason)
    filler = keys["fill_with"]
    if filler is not None and not (isinstance(filler, str) and filler.strip().isprintable()):
        raise SettingsError("bad_setting", f"fill_with must be a bot's name, not {quoted(filler)}")
    levels, payouts = keys["levels"], keys["payouts"]
    return TournamentSettings(
        **shared_settings(keys),
        players=players,
        stack=stack,
        preset=one_of("preset", keys["preset"], PRESETS),
        minutes=number_or_none("minutes", keys["minutes"], 5, 1440),
        levels_by=one_of("levels_by", keys["levels_by"], ("minutes", "hands")),
        levels=None if levels is None else checked_levels(levels, stack),
        payouts=None if payouts is None else checked_payouts(payouts, players * (1 + re_entries)),
        buy_in=whole_number("buy_in", keys["buy_in"], 0, 10**6),
        prize_pool=number_or_none("prize_pool", keys["prize_pool"], 0, 10**9),
        prizes_in=one_of("prizes_in", keys["prizes_in"], ("chips", "points")),
        late_entry=late_entry,
        re_entries=re_entries,
        start_when_full=switch("start_when_full", keys["start_when_full"]),
        fill_with=filler and filler.strip().lower(),
    )
