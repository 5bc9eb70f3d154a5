"""What each column of a blind sheet holds, from its heading or else from what is in it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, zip_longest

from ....model.amounts import read_amount
from ....model.errors import SettingsError
from ....model.text import quoted
from ..levels import MAX_LEVELS, no_big_blind_ante
from ..mistakes import Mistakes, bad_levels
from .breaks import level_number, says_break
from .spelling import Vocabulary
from .values import BIG_BLIND_ANTE, has_two_blinds, is_no_stake, plain

STAKE_COLUMNS = ("small blind", "big blind", "blinds", "ante")
LENGTH_COLUMNS = ("minutes", "hands", "length", "time")

Cells = Sequence[str]
Columns = dict[int, str]

_HEADINGS = Vocabulary(
    {
        "level": "levels lvl lv # no nr number round level# levelno levelnumber blindlevel",
        "small blind": "sb small smallblinds smblind littleblind lowblind",
        "big blind": "bb big bigblinds largeblind highblind",
        "blinds": "blind stakes sb/bb small/big small/bigblind smallblind/bigblind sb/bb/ante "
        "blinds/ante blinds/antes",
        "ante": "antes",
        "minutes": "minute mins min levelminutes minutesperlevel lengthminutes durationminutes "
        "durationmin durationmins timeminutes",
        "hands": "levelhands handsperlevel",
        "length": "duration levellength levelduration leveltime roundlength roundtime",
        "time": "clock timer",
        "break": "breaks breakafter breakminutes breaklength breakduration isbreak pause",
    }
)
_ASIDE = re.compile(r" ?[(\[].*| in (?:min|hour|sec|hand|chip).*|,.*| (?:amount|size)$")
_NOT_OF_THE_LEVEL = re.compile(r"\b(?:total|cumulative|elapsed|running|start|end)")


def heading(cell: str) -> str | None:
    text = plain(cell)
    if BIG_BLIND_ANTE.search(text.replace("_", " ")) or text in ("ante (bb)", "ante (big blind)"):
        return "big-blind ante"
    if _NOT_OF_THE_LEVEL.search(text):
        return None
    return _HEADINGS.find(re.sub(r"[.:?*$€£]", "", _ASIDE.sub("", text)))


def named_columns(cells: Cells) -> Columns:
    """Nothing, unless the row is one of headings."""
    columns = {at: name for at, cell in enumerate(cells) if cell and (name := heading(cell))}
    if not {"small blind", "big blind", "blinds"} & {*columns.values()}:
        return {}
    is_text = not any(re.match(r"[$€£]?\d", cell) for cell in cells[: max(columns) + 2])
    return columns if is_text or len(columns) > 2 else {}


def checked_columns(headings: list[str], rows: list[list[str]]) -> Columns:
    def figures(at: int) -> list[str]:
        return [row[at] for row in rows if at < len(row) and re.match(r"[$€£]?[0:]*[1-9]", row[at])]

    columns = {at: name for at, cell in enumerate(headings) if (name := heading(cell))}
    mistakes = Mistakes()
    for at, name in list(columns.items()):
        called = f"the column {quoted(headings[at])}"
        if name == "big-blind ante" and figures(at):
            mistakes.add(no_big_blind_ante(f"there is a column {quoted(headings[at])}"))
        elif name == "time" and {"minutes", "hands", "length"} & {*columns.values()}:
            del columns[at]
        elif name == "time" and _holds_times_of_day(figures(at)):
            advice = "add a column Minutes, with the length of each level"
            mistakes.add(bad_levels(f"{called} says when levels start or end: {advice}"))
        elif name == "blinds" and not any(headings[at + 1 : at + 2]) and figures(at + 1):
            if not any(has_two_blinds(plain(cell)) for cell in figures(at)):  # A merged heading.
                columns |= {at: "small blind", at + 1: "big blind"}
        elif name in (columns.get(before) for before in range(at)) and figures(at):
            advice = "rename or delete one, and put all the levels in one table"
            mistakes.add(bad_levels(f"{called} is the second to give the {name}: {advice}"))
        elif name == "big-blind ante" or name in (columns.get(before) for before in range(at)):
            del columns[at]
    for at, cell in enumerate(headings):
        if heading(cell) or not figures(at):
            continue
        text = plain(cell)
        near = "ante" if re.search(r"\bantes?\b", text) else _HEADINGS.nearest(text, 0.8)
        if near in (*STAKE_COLUMNS, *LENGTH_COLUMNS) and near not in columns.values():
            hint = f'did you mean "{near.title()}"?'
            mistakes.add(bad_levels(f"unknown column {quoted(cell)}; {hint}"))
    mistakes.raise_any()
    return columns


def _holds_times_of_day(cells: list[str]) -> bool:
    """Lengths repeat, while times of day and running totals only rise."""
    if any(re.search(r"[ap]\.?m\b", plain(cell)) for cell in cells):
        return True
    times = [tuple(map(int, re.findall(r"\d+", cell[:30]))) for cell in cells]
    rises = sum(before < after for before, after in pairwise(times))
    return 2 * rises >= len(times) > 1 and len(set(times)) == len(times)


def is_level(cells: Cells) -> bool:
    """For a sheet without headings."""
    if any(has_two_blinds(plain(cell)) for cell in cells):
        return True
    return sum(_amount(cell) is not None for cell in cells) > 1 and not says_break(cells[0])


def inferred_columns(rows: Sequence[Cells]) -> Columns:
    """Only where there is one sensible reading, since an ante can look like a length."""
    rows = rows[:MAX_LEVELS]
    levels = [row for row in rows if is_level(row)]
    figures: dict[int, Cells] = {
        at: cells
        for at, cells in enumerate(zip_longest(*levels, fillvalue=""))
        if any(re.match(r"[$€£]?\d", cell) or level_number(cell) for cell in cells)
    }
    if len(figures) > len(("level", "small blind", "big blind", "ante", "length")):
        raise _needs_headings()
    columns = _blinds(figures)
    beside = (min(columns) - 1, max(columns) + 1)
    rest = [at for at in figures if at not in columns]
    if rest and rest[0] < min(columns) and _counts_up(figures[rest[0]]):
        columns[rest.pop(0)] = "level"
    breaks = [row for row in rows if not is_level(row) and any(map(says_break, row))]
    timed = {at for row in breaks for at, cell in enumerate(row) if re.match(r"[\d:]*[1-9]", cell)}
    lengths = [at for at in rest if at in timed] or [at for at in rest if _is_length(figures[at])]
    antes = [at for at in rest if at not in lengths]
    if rest and (len(lengths) != 1 or len(antes) > 1 or not {*antes} <= {*beside}):
        raise _needs_headings()
    return columns | dict.fromkeys(lengths, "length") | dict.fromkeys(antes, "ante")


def _blinds(figures: dict[int, Cells]) -> Columns:
    for at, cells in figures.items():
        if any(has_two_blinds(plain(cell)) for cell in cells):
            return {at: "blinds"}
    # Of the neighbours that are mostly one to two, the larger: an ante may be half a small blind.
    pairs = []
    for at in figures.keys() & {at - 1 for at in figures}:
        smalls, bigs = ([_amount(cell) or 0 for cell in figures[n]] for n in (at, at + 1))
        doubles = sum(0 < 2 * small == big for small, big in zip(smalls, bigs, strict=True))
        if 2 * doubles >= len(bigs):
            pairs.append((sum(bigs), at))
    if not pairs:
        raise _needs_headings()
    _, at = max(pairs)
    return {at: "small blind", at + 1: "big blind"}


def _counts_up(cells: Cells) -> bool:
    """Whether they are level numbers, which skip one where a break has a number of its own."""
    numbers = [level_number(cell) or 0 for cell in cells]
    return all(numbers) and all(0 < after - before <= 2 for before, after in pairwise(numbers))


def _is_length(cells: Cells) -> bool:
    """Antes rise, and times of day too."""
    if any(re.search(r"\d ?(?:min|h|')", plain(cell)) for cell in cells):
        return True
    if not cells[0] or is_no_stake(cells[0]) or _amount(cells[0]) == 0:
        return False
    numbers = [_amount(cell.replace(":", "").lstrip("0")) for cell in cells if cell]
    known = [number for number in numbers if number is not None]
    return len(known) < len(numbers) or known == sorted(known, reverse=True)


def _amount(cell: str) -> int | None:
    with suppress(SettingsError):
        return read_amount("", cell) if cell else None
    return None


def _needs_headings() -> SettingsError:
    advice = "put headings above them, such as Level, Small Blind, Big Blind, Ante and Minutes"
    return bad_levels(f"it is unclear what the columns hold: {advice}")
