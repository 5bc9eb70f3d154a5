"""A level's blinds and ante as one value, such as "25/50" or "100/200 (25)"."""

import re

from ....model.amounts import read_amount
from ....model.text import quoted
from ..levels import no_big_blind_ante
from .values import mistake, plain

BIG_BLIND_ANTE = re.compile(r"\b(?:(?:bb|big[ -]blind|big|button|table)[ -]?antes?|bba)\b")

_BETWEEN = re.compile(r"/|(?<=.)[–—-]")
_TWO_BLINDS = re.compile(r"[$€£]?\d[\d.,' ]*+[km]? ?[/–—-] ?[$€£]?\d")
_DATE = re.compile(r"\d\d?([/-])\d\d?\1(?:19\d\d|20(?!00)\d\d)|\d{4}-\d\d-\d\d.*")
_ANTE_AT_END = re.compile(
    r"(.*?[\dkm]),? ?(?:(?:[(+/] ?)?ante:? ?|[(+] ?)([^()]+?)(?: ante)?\)?|(.*?[\dkm]),? (\S+) ante"
)
_NO_STAKE = re.compile(r"[–—-]+|none|false|no|no ante|n/?a")


def has_two_blinds(text: str) -> bool:
    return bool(_TWO_BLINDS.match(text)) and not _DATE.fullmatch(text)


def is_no_stake(value: object) -> bool:
    return bool(_NO_STAKE.fullmatch(plain(value)))


def read_ante(name: str, value: object) -> int:
    return 0 if is_no_stake(value) else read_amount(name, value)


def read_stakes(value: object) -> dict[str, int]:
    if not isinstance(value, str):
        # A third number in a list could as well be the length.
        return _named(value, value if isinstance(value, list) else [value], most=2)
    if BIG_BLIND_ANTE.search(text := plain(value)):
        raise no_big_blind_ante(f"the blinds are {quoted(value)}")
    if _DATE.fullmatch(text):
        advice = "if a spreadsheet made it one, give each blind a column"
        raise mistake(f"the blinds are a date, {quoted(value)}: {advice}", "bad_levels")
    if found := _ANTE_AT_END.fullmatch(text):
        blinds, ante = filter(None, found.groups())
        stakes = _named(value, [*_BETWEEN.split(blinds)], most=2)
        return stakes | {"ante": read_ante("the ante", ante)}
    return _named(value, [*_BETWEEN.split(value)], most=3)


def _named(value: object, parts: list[object], most: int) -> dict[str, int]:
    if not 1 <= len(parts) <= most:
        reason = f'blinds must be like "50/100" or [50, 100], not {quoted(value)}'
        raise mistake(reason, "bad_levels")
    match [read_amount("a blind", part) for part in parts]:
        case [ante, small, big] if ante <= small < big:
            return {"ante": ante, "small_blind": small, "big_blind": big}
        case [small, big, *rest]:
            if 0 < 1000 * small <= big and plain(parts[1]).endswith(("k", "m")):
                advice = 'write both in full, as in "1k/2k"'
                raise mistake(f"the blinds are unclear as {quoted(value)}: {advice}", "bad_levels")
            return {"small_blind": small, "big_blind": big} | ({"ante": rest[0]} if rest else {})
        case numbers:
            return {"big_blind": numbers[0]}
