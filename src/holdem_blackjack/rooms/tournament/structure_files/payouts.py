"""From payouts as they were written to percentages, first place first."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ....model.amounts import read_number
from ....model.text import ordinal, quoted
from ..mistakes import Mistakes, bad_payouts
from ..payouts import WHOLE, payout_name
from .spelling import without_notes
from .values import plain

_FRACTION = re.compile(r"([1-9][0-9]?) ?/ ?([1-9][0-9]?)")
_BETWEEN_SHARES = re.compile(r" ?[/,;–-] ?| (?=[0-9])")
_PLACE = r"([0-9]{1,4})(?:st|nd|rd|th)?"
_PLACES = re.compile(rf"{_PLACE}(?: ?[–-] ?{_PLACE})?")


def payout_percentages(given: object) -> list[float]:
    if len(items := _by_place(given)) > WHOLE:
        raise bad_payouts(f"at most {WHOLE:,} places can be paid")
    mistakes, shares = Mistakes(), []
    for place, item in enumerate(items, 1):
        with mistakes.collect():
            shares.append(_share(place, item))
    mistakes.raise_any()
    numbers = [number for number, _ in shares]
    # A sum near 1 is of fractions too, so that a slip is reported as 95%, not as 0.95%.
    if sum(numbers) < 2 and not any(has_sign for _, has_sign in shares):
        numbers = [100 * number for number in numbers]
    return [int(number) if number == int(number) else float(number) for number in numbers]


def _by_place(given: object) -> Sequence[object]:
    if isinstance(given, str):
        return _BETWEEN_SHARES.split(" ".join(given.split()))
    if not isinstance(given, dict):
        return given if isinstance(given, list) else [given]
    shares: dict[int, object] = {}
    for places, share in without_notes(given).items():
        for place in _places(places):
            if place in shares:
                raise bad_payouts(f"{ordinal(place)} place is paid twice")
            shares[place] = share
    for place in range(1, len(shares) + 1):
        if place not in shares:
            raise bad_payouts(f"the payouts leave out {ordinal(place)} place")
    return [shares[place] for place in sorted(shares)]


def _places(key: str) -> range:
    """One place, or several that are each paid the same."""
    if found := _PLACES.fullmatch(plain(key)):
        first, last = int(found[1]), int(found[2] or found[1])
        if 1 <= first <= last < WHOLE:
            return range(first, last + 1)
    raise bad_payouts(f'payouts go by place, such as 1, "2nd" or "4-6", not {quoted(key)}')


def _share(place: int, given: object) -> tuple[Decimal, bool]:
    """The number, and whether it is surely a percentage."""
    if found := _FRACTION.fullmatch(text := plain(given)):
        return round(Decimal(100 * int(found[1])) / int(found[2]), 6), True
    number = read_number(payout_name(place), text[:-1] if text.endswith("%") else given, most=100)
    return Decimal(str(number)), text.endswith("%")
