"""From a blind sheet, saved as CSV or TSV or pasted, to the levels and breaks in it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from ...model.errors import SettingsError
from ...model.text import quoted
from ...rooms.tournament.levels import no_big_blind_ante
from ...rooms.tournament.mistakes import Mistakes
from .breaks import is_label, level_number, says_break, stated_length
from .columns import (
    LENGTH_COLUMNS,
    STAKE_COLUMNS,
    Columns,
    heading,
    inferred_columns,
    is_level,
    named_columns,
    near_heading,
    unit_in,
)
from .levels import Item
from .spelling import SETTINGS
from .stakes import has_two_blinds, is_no_stake
from .values import mistake, plain

MAX_ROWS = 1000
MAX_COLUMNS = 100

_DELIMITERS = "\t;|,"
_SETTINGS_IN_TITLES = ("stack", "level_minutes", "level_hands", "level_length", "break_minutes")
_NO_CENTS = re.compile(r"(?<=\d),00?(?=(?: ?[€$£])?$)")
_SUMMARY = re.compile(r"\b(?:(?:sub)?totals?|sum|average|gesamt|summe)\b")


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    settings: list[tuple[str, str, int]]
    """The spelling, value and line of each that is given outside the table."""
    items: list[Item | SettingsError]


def has_headings(text: str) -> bool:
    return any(_heading_count(text, delimiter) for delimiter in _DELIMITERS)


def read_sheet(text: str) -> Sheet:
    lines = list(islice(_lines(text, delimiter := _delimiter(text), strict=True), MAX_ROWS + 1))
    if len(lines) > MAX_ROWS:
        raise mistake(f"a sheet may have at most {MAX_ROWS:,} rows", "too_large")
    # One "100,00" may be a slip for 10,000, but several are a spreadsheet's decimal commas.
    if sum(bool(_NO_CENTS.search(cell)) for line in lines for cell in line.cells) > 1:
        lines = [Line(x.number, [_NO_CENTS.sub("", cell) for cell in x.cells]) for x in lines]
    settings = [setting for line in lines if (setting := _setting(line))]
    taken = {number for *_, number in settings}
    headings, columns, body = _table([line for line in lines if line.number not in taken])
    table = _Table(headings, columns, is_by_commas=delimiter == ",")
    items: list[Item | SettingsError] = []
    for line in body:
        try:
            items += (Item(row, line.number) for row in table.rows(line.cells))
        except SettingsError as error:
            items.append(mistake(f"line {line.number}: {error}", error.code))
    return Sheet(settings, items)


def _lines(text: str, delimiter: str, strict: bool = False) -> Iterator[Line]:
    """Those with something in them. Only `strict` complains of a quotation mark left open."""
    source = [f"{line}\n" for line in text.split("\n")]
    reader, start = csv.reader(source, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for row in reader:
            if strict and reader.line_num > start + 1:
                # A stray mark would otherwise swallow the levels below it without a word.
                spanned = source[start : reader.line_num]
                list(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
            # A spreadsheet marks text with an apostrophe, and some programs write ="25/50".
            cells = [re.sub(r"""^'|^="(.*)"$""", r"\1", cell.strip()) for cell in row[:MAX_COLUMNS]]
            if any(cells) and not re.match(r"# \w|//", cells[0]):
                yield Line(start + 1, cells)
            start = reader.line_num
    except csv.Error:
        if strict:
            reason = "a quotation mark is not closed, or a cell is far too long"
            raise mistake(f"line {start + 1}: {reason}", "bad_levels") from None


def _heading_count(text: str, delimiter: str) -> int:
    lines = islice(_lines(text, delimiter), MAX_ROWS)
    return next((len(found) for line in lines if (found := named_columns(line.cells))), 0)


def _delimiter(text: str) -> str:
    """The one that sets the most headings apart. A comma may also be part of a number."""
    counts = {delimiter: _heading_count(text, delimiter) for delimiter in _DELIMITERS}
    if max(counts.values()) > 1:
        return max(counts, key=counts.__getitem__)
    present = [delimiter for delimiter in _DELIMITERS[:-1] if re.search(rf"\d *\{delimiter}", text)]
    has_bare_comma = re.search(r'\d"?,(?!\d{3}\b)|^[\d"]+,[\d"]+,', text, re.MULTILINE)
    return present[0] if present else "," if has_bare_comma else "\t"


def _setting(line: Line) -> tuple[str, str, int] | None:
    """Such as "Starting stack: 20,000", in one cell or two."""
    cells = [cell for cell in line.cells if cell]
    name, value, *more = [*(cells[0].split(":", 1) if len(cells) == 1 else cells), ""]
    name, value = name.strip(" :"), value.strip()
    is_wanted = SETTINGS.find(name) in _SETTINGS_IN_TITLES and re.match(r"[$€£]?\d", value)
    return (name, value, line.number) if is_wanted and not any(more) else None


def _table(lines: list[Line]) -> tuple[list[str], Columns, list[Line]]:
    """The headings, what the columns hold, and the lines below."""
    start = next((at for at, line in enumerate(lines) if named_columns(line.cells)), None)
    if start is None:
        start = next((at for at, line in enumerate(lines) if is_level(line.cells)), None)
        if start is None:
            raise mistake(
                "there are no settings and no table of levels here: a table needs headings such as "
                "Small Blind, Big Blind and Minutes, set apart by commas, semicolons or tabs",
                "empty_file",
            )
        return [], inferred_columns([line.cells for line in lines[start:]]), lines[start:]
    first, body = lines[start], lines[start + 1 :]
    headings = first.cells
    if body and named_columns(body[0].cells):  # As with Small and Big under Blinds.
        under = dict(enumerate(body[0].cells))
        headings = [under.get(at) or cell for at, cell in enumerate(headings)]
        headings += body[0].cells[len(headings) :]
    body = [line for line in body if not named_columns(line.cells)]
    mistakes = Mistakes()
    with mistakes.noting(f"line {first.number}"):
        columns = _checked_columns(headings, [line.cells for line in body])
    mistakes.raise_any()
    return headings, columns, body


def _checked_columns(headings: list[str], rows: list[list[str]]) -> Columns:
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
        elif name in LENGTH_COLUMNS and _tells_the_time(figures(at), name):
            advice = "add a column Minutes, with the length of each level"
            mistakes.add(_mistake(f"{called} says when levels start or end: {advice}"))
        elif name == "blinds" and not any(headings[at + 1 : at + 2]) and figures(at + 1):
            if not any(has_two_blinds(plain(cell)) for cell in figures(at)):  # A merged heading.
                columns |= {at: "small blind", at + 1: "big blind"}
        elif name in (columns.get(before) for before in range(at)) and figures(at):
            advice = "rename or delete one, and put all the levels in one table"
            mistakes.add(_mistake(f"{called} is the second to give the {name}: {advice}"))
        elif name == "big-blind ante" or name in (columns.get(before) for before in range(at)):
            del columns[at]
    for at, cell in enumerate(headings):
        near = None if heading(cell) or not figures(at) else near_heading(cell)
        if near in (*STAKE_COLUMNS, *LENGTH_COLUMNS) and near not in columns.values():
            mistakes.add(_mistake(f'unknown column {quoted(cell)}; did you mean "{near.title()}"?'))
    mistakes.raise_any()
    return columns


def _tells_the_time(cells: list[str], name: str) -> bool:
    """Lengths repeat, while times of day and running totals only rise."""
    if name != "time":
        return False
    if any(re.search(r"[ap]\.?m\b", plain(cell)) for cell in cells):
        return True
    times = [tuple(map(int, re.findall(r"\d+", cell[:30]))) for cell in cells]
    rises = sum(before < after for before, after in pairwise(times))
    return 2 * rises >= len(times) > 1 and len(set(times)) == len(times)


class _Table:
    def __init__(self, headings: list[str], columns: Columns, is_by_commas: bool) -> None:
        self._headings, self._columns, self._is_by_commas = headings, columns, is_by_commas

    def rows(self, cells: list[str]) -> Iterator[dict[str, object]]:
        """A level or a break, as it would be in TOML; or nothing for a note or a total."""
        row = {
            name: self._with_unit(at, cells[at])
            for at, name in self._columns.items()
            if at < len(cells) and cells[at]
        }
        words = [cell for cell in cells if is_label(cell) and not is_no_stake(cell)]
        if (first := row.get("level")) and level_number(first) is None and not is_no_stake(first):
            words.append(first)
        stakes = [row[name] for name in STAKE_COLUMNS if name in row]
        has_stakes = any(not (is_no_stake(s) or is_label(s) or s == "0") for s in stakes)
        named = [cell for cell in (row.get("level"), *stakes) if cell and cell in words]
        is_break = any(plain(cell) == "break" for cell in cells) and not row.get("break")
        if any(_SUMMARY.search(plain(cell)) for cell in (named if has_stakes else words)):
            return
        if any(map(says_break, named)) or not has_stakes:
            yield from self._break(row, named, words)
        elif len(row) > 1 or not named:
            yield self._level(row, cells, words, is_break)

    def _with_unit(self, at: int, cell: str) -> str:
        is_bare = self._columns[at] in ("length", "time") and re.fullmatch(r"[\d.,]+", cell)
        return (
            f"{cell} {unit_in(self._headings[at])}".strip() if is_bare and self._headings else cell
        )

    def _level(
        self, row: dict[str, str], cells: list[str], words: list[str], is_break: bool
    ) -> dict[str, object]:
        beyond = cells[len(self._headings) :] if self._headings and self._is_by_commas else []
        if any(cell[:1].isdigit() and not says_break(cell) for cell in beyond):
            advice = 'put a number such as "1,000" in quotation marks, or write it without a comma'
            raise _mistake(f"there are more cells than headings: {advice}")
        for name in ("small blind", "big blind"):
            if name in self._columns.values() and not row.keys() & {name, "blinds"}:
                raise _mistake(f"the {name} is missing")
        level: dict[str, object] = {
            name: cell
            for name, cell in row.items()
            if name in STAKE_COLUMNS or not is_no_stake(cell)
        }
        if level_number(level.get("level")) is None:
            level.pop("level", None)
        notes = [word for word in words if says_break(word) and word not in row.values()]
        if length := next(filter(None, map(stated_length, notes)), is_break):
            level.setdefault("break", length)
        return level

    def _break(
        self, row: dict[str, str], named: list[str], words: list[str]
    ) -> Iterator[dict[str, object]]:
        lengths = {
            name: cell
            for name, cell in row.items()
            if name in (*LENGTH_COLUMNS, "break") and cell not in words and not is_no_stake(cell)
        }
        label = next(filter(says_break, (*named, *words)), next(iter(words), ""))
        number = level_number(row.get("level"))
        numbered = {} if number is None or says_break(row["level"]) else {"level": number}
        if label and (lengths or any(map(stated_length, words))):
            stated = next(filter(stated_length, words), label)
            yield {"label": stated, **numbered, **lengths}
        elif "break" in lengths:
            yield {**numbered, **lengths}
        elif says_break(label) and (named or numbered or len(label.split()) < 3):
            yield {"label": label, **numbered}
        elif lengths or numbered:
            raise _mistake("it has no blinds; if it is a break, say so")


def _mistake(reason: str) -> SettingsError:
    return mistake(reason, "bad_levels")
