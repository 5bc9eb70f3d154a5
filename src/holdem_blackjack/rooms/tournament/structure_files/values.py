"""Single values as people write them: words, switches, lengths, and stakes such as "25/50".

`name` is what an error calls the value.
"""

import re

from ....model.amounts import read_amount, read_minutes
from ....model.text import quoted
from ..levels import no_big_blind_ante
from ..mistakes import bad_levels

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LONGEST = 200
BIG_BLIND_ANTE = re.compile(r"\b(?:(?:bb|big[ -]blind|big|button|table)[ -]?antes?|bba)\b")

_BETWEEN = re.compile(r"/|(?<=.)[–—-]")
_TWO_BLINDS = re.compile(r"[$€£]?\d[\d.,' ]*+[km]? ?[/–—-] ?[$€£]?\d")
_DATE = re.compile(r"\d\d?([/-])\d\d?\1(?:19\d\d|20(?!00)\d\d)|\d{4}-\d\d-\d\d.*")
_ANTE_AT_END = re.compile(
    r"(.*?[\dkm]),? ?(?:(?:[(+/] ?)?ante:? ?|[(+] ?)([^()]+?)(?: ante)?\)?|(.*?[\dkm]),? (\S+) ante"
)
_NO_STAKE = re.compile(r"[–—-]+|none|false|no|no ante|n/?a")


def plain(value: object) -> str:
    """A value's beginning, in lower case with single spaces. A list or a table matches nothing."""
    if isinstance(value, int) and abs(value) < 10**18:
        return str(value).lower()
    return " ".join(value[:_LONGEST].lower().split()) if isinstance(value, str) else "?"


def hands(name: str, value: object) -> int:
    counted = re.fullmatch(r"(.+?) ?hands?", plain(value))
    return read_amount(name, counted[1] if counted else value)


def short_minutes(name: str, value: object) -> int:
    """Of a level or a break."""
    return read_minutes(name, value, short=True)


def level_length(name: str, value: object, usual_unit: object) -> tuple[str, int]:
    """The unit, and how many of it."""
    text = plain(value)
    if "hand" in text or (usual_unit == "hands" and re.fullmatch(r"[\d.,]+", text)):
        return "hands", hands(name, value)
    return "minutes", short_minutes(name, value)


def switch(value: object) -> object:
    return _SWITCHES.get(plain(value), value)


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
        raise bad_levels(f"the blinds are a date, {quoted(value)}: {advice}")
    if found := _ANTE_AT_END.fullmatch(text):
        blinds, ante = filter(None, found.groups())
        stakes = _named(value, [*_BETWEEN.split(blinds)], most=2)
        return stakes | {"ante": read_ante("the ante", ante)}
    return _named(value, [*_BETWEEN.split(value)], most=3)


def _named(value: object, parts: list[object], most: int) -> dict[str, int]:
    if not 1 <= len(parts) <= most:
        raise bad_levels(f'blinds must be like "50/100" or [50, 100], not {quoted(value)}')
    match [read_amount("a blind", part) for part in parts]:
        case [ante, small, big] if ante <= small < big:
            return {"ante": ante, "small_blind": small, "big_blind": big}
        case [small, big, *rest]:
            if 0 < 1000 * small <= big and plain(parts[1]).endswith(("k", "m")):
                advice = 'write both in full, as in "1k/2k"'
                raise bad_levels(f"the blinds are unclear as {quoted(value)}: {advice}")
            return {"small_blind": small, "big_blind": big} | ({"ante": rest[0]} if rest else {})
        case numbers:
            return {"big_blind": numbers[0]}
