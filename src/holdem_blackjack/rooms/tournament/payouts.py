"""Who is paid what.

Payouts are whole weights, so that prizes are exact. They are hundredths of a per cent, or a
multiple of those where a share such as a third needs it.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import lcm

from ...model.text import counted, ordinal, quoted
from .mistakes import Mistakes, bad_payouts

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
_MOST_TIED = 12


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
    return chosen[: max(1, entries)]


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
    """A third is 33.333, and `checked_payouts` reads that as a third again."""
    total = sum(payouts)
    shares = (round(100 * payout / total, 3) for payout in payouts)
    return [share if share % 1 else int(share) for share in shares]


def checked_payouts(given: object, players: int | None) -> tuple[int, ...]:
    """`players` is the most entries that there can be, if there is a most."""
    if not isinstance(given, list) or not given:
        raise bad_payouts("payouts must be a list of percentages, such as [50, 30, 20]")
    mistakes = Mistakes()
    for place, percentage in enumerate(given, 1):
        if type(percentage) not in (int, float) or not 0 < percentage <= 100:
            reason = f"{payout_name(place)} must be a percentage above 0 and at most 100"
            mistakes.add(bad_payouts(f"{reason}, not {quoted(percentage)}"))
    mistakes.raise_any()
    for place, (better, worse) in enumerate(pairwise(given), 2):
        if worse > better:
            above = f"{ordinal(place - 1)} ({better:g}%)"
            mistakes.add(
                bad_payouts(f"{ordinal(place)} place ({worse:g}%) is paid more than {above}")
            )
    with mistakes.collect():
        hundredths = [100 * share for share in _exact_shares(given)]
    if players is not None and len(given) > players:
        reason = f"{len(given)} places are paid, but there are {counted(players, 'player')}"
        mistakes.add(bad_payouts(reason))
    mistakes.raise_any()
    scale = lcm(*(share.denominator for share in hundredths))
    return tuple(int(share * scale) for share in hundredths)


def payout_name(place: int) -> str:
    return f"the payout for {ordinal(place)} place"


def _exact_shares(given: list[float]) -> list[Fraction]:
    """Percentages that sum to 100: those given, or the fractions that they were rounded from."""
    written = [Decimal(str(percentage)).normalize() for percentage in given]
    shares = [Fraction(share) for share in written]
    too_fine = [place for place, share in enumerate(shares, 1) if 100 * share % 1]
    if sum(shares) == 100 and not too_fine:
        return shares
    if len(set(written)) == 1 and _rounds_to(equal := Fraction(100, len(given)), written[0]):
        return [equal] * len(given)
    # Thirds, or what comes of sharing a whole or half per cent among places that are paid alike.
    ties = {count for count in Counter(written).values() if 1 < count <= _MOST_TIED}
    for denominator in sorted({3, *ties, *(2 * count for count in ties)}):
        meant = {share: _unrounded(share, denominator) for share in set(written)}
        exact = [meant[share] for share in written]
        is_simple = not any(denominator * x % 1 and 100 * x % 1 for x in meant.values())
        if is_simple and sum(exact) == 100 and exact == sorted(exact, reverse=True):
            return exact
    if sum(shares) != 100:
        raise bad_payouts(f"the payouts sum to {float(sum(shares)):.10g}%, not 100%")
    place = too_fine[0]
    reason = f"{payout_name(place)} may have at most two decimals, not {quoted(given[place - 1])}"
    raise bad_payouts(reason)


def _unrounded(share: Decimal, denominator: int) -> Fraction:
    nearest = Fraction(round(share * denominator), denominator)
    return nearest if nearest and _rounds_to(nearest, share) else Fraction(share)


def _rounds_to(exact: Fraction, written: Decimal) -> bool:
    """Up or down, since two thirds is written both as 66.6 and as 66.7."""
    # A float's last digits are noise, so no more than six decimals count.
    decimals = min(len(f"{written:f}".partition(".")[2]), 6)
    return abs(exact - Fraction(written)) < Fraction(1, 10**decimals)
