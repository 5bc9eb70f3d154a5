"""Who is paid what. A payout is in hundredths of a per cent, so that sums are exact."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from ...model.errors import SettingsError
from ...model.text import counted, ordinal, quoted

WHOLE = 10_000

# Up to so many entries, these percentages.
_SMALL_FIELDS = {
    4: (100,),
    7: (65, 35),
    15: (50, 30, 20),
    23: (40, 30, 20, 10),
    31: (37, 25, 17, 12, 9),
    43: (34, 23, 16, 12, 9, 6),
}
_SHARE_PAID = 0.15
_STEEPNESS = 0.9


@lru_cache(maxsize=256)
def usual_payouts(entries: int) -> tuple[int, ...]:
    for most, percentages in _SMALL_FIELDS.items():
        if entries <= most:
            return tuple(100 * percentage for percentage in percentages)
    places = range(1, min(round(_SHARE_PAID * entries), 300) + 1)
    return tuple(divide(WHOLE, [round(1e9 / place**_STEEPNESS) for place in places]))


@lru_cache(maxsize=256)
def payouts_for(chosen: tuple[int, ...] | None, entries: int) -> tuple[int, ...]:
    """With fewer entries than prizes, those that are left grow in proportion."""
    if chosen is None:
        return usual_payouts(entries)
    return chosen if len(chosen) <= entries else tuple(divide(WHOLE, chosen[: max(1, entries)]))


def divide(pool: int, weights: Sequence[int]) -> list[int]:
    """Whole shares that sum to the pool. Leftover chips go one each to the first."""
    total = sum(weights)
    return topped_up([pool * weight // total for weight in weights], pool)


def topped_up(shares: Sequence[int], pool: int) -> list[int]:
    each, odd = divmod(pool - sum(shares), len(shares))
    return [share + each + (index < odd) for index, share in enumerate(shares)]


def tied_prizes(prizes: Sequence[int], place: int, players: int) -> list[int]:
    """Players who tie for a place share the prizes of all the places that they cover."""
    return divide(sum(prizes[place - 1 : place - 1 + players]), [1] * players)


def percentages(payouts: Sequence[int]) -> list[float]:
    return [payout / 100 if payout % 100 else payout // 100 for payout in payouts]


def checked_payouts(given: object, players: int | None) -> tuple[int, ...]:
    """`players` is the most entries that there can be, if there is a most."""
    if not isinstance(given, list) or not given:
        raise _mistake("payouts must be a list of percentages, such as [50, 30, 20]")
    payouts: list[int] = []
    for place, percentage in enumerate(given, 1):
        name = f"the payout for {ordinal(place)} place"
        if type(percentage) not in (int, float) or not 0 < percentage <= 100:
            reason = f"{name} must be a percentage above 0 and at most 100"
            raise _mistake(f"{reason}, not {quoted(percentage)}")
        if (exact := Decimal(str(percentage)) * 100) % 1:
            raise _mistake(f"{name} may have at most two decimals, not {quoted(percentage)}")
        if payouts and exact > payouts[-1]:
            better = f"{ordinal(place - 1)} ({given[place - 2]:g}%)"
            raise _mistake(f"{ordinal(place)} place ({percentage:g}%) is paid more than {better}")
        payouts.append(int(exact))
    if sum(payouts) != WHOLE:
        raise _mistake(f"the payouts sum to {sum(payouts) / 100:g}%, not 100%")
    if players is not None and len(payouts) > players:
        raise _mistake(
            f"{len(payouts)} places are paid, but there are {counted(players, 'player')}"
        )
    return tuple(payouts)


def _mistake(reason: str) -> SettingsError:
    return SettingsError("bad_payouts", reason)
