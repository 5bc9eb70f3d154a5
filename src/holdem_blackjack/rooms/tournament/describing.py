"""A change to a tournament's settings, as its players are told it."""

from ...model.text import amount, counted
from ...narration.settings import house_rules_summary, turn_clock_in_words
from .payouts import percentages
from .settings import TournamentSettings

_PAYOUTS_LISTED = 9


def changes_in_words(old: TournamentSettings, new: TournamentSettings) -> list[str]:
    before = _in_words(old)
    changes = [words for words in _in_words(new) if words not in before]
    has_new_levels = any(
        getattr(old, key) != getattr(new, key)
        for key in ("levels", "preset", "minutes", "levels_by")
    )
    return [*changes, *(["new levels"] if has_new_levels else [])] or ["new prizes"]


def _in_words(settings: TournamentSettings) -> list[str]:
    late, pool = settings.late_entry, settings.prize_pool
    return [
        f"it is called {settings.name}",
        f"up to {amount(settings.players)} players, {settings.seats} to a table",
        f"stacks of {amount(settings.stack)}",
        f"a buy-in of {amount(settings.buy_in)}" if pool is None else f"a pool of {amount(pool)}",
        f"prizes in {settings.prizes_in}",
        _payouts_in_words(settings.payouts),
        f"late entry to the end of level {late}" if late else "no late entry",
        f"re-entries: {settings.re_entries}",
        f"it starts when {'it is full' if settings.start_when_full else 'the host says'}",
        f"{settings.fill_with or 'no'} bots fill the free places",
        *turn_clock_in_words(settings.clock, settings.time_bank),
        f"{settings.pace} pace",
        house_rules_summary(settings.rules),
    ]


def _payouts_in_words(payouts: tuple[int, ...] | None) -> str:
    if payouts is None:
        return "payouts follow the number of entries"
    if len(payouts) > _PAYOUTS_LISTED:
        return f"{counted(len(payouts), 'place')} paid"
    return f"payouts of {'/'.join(f'{share:g}' for share in percentages(payouts))}%"
