"""From a blind sheet, saved as CSV or TSV or pasted, to the levels and breaks in it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ....model.errors import SettingsError
from ..mistakes import Mistakes, bad_levels
from .columns import Columns, checked_columns, inferred_columns, is_level, named_columns
from .levels import Item
from .rows import SheetTable
from .spelling import SETTINGS

MAX_ROWS = 1000
MAX_COLUMNS = 100
MAX_CELLS = 10_000

_TEXT_TO_FIND_HEADINGS_IN = 10_000
_DELIMITERS = "\t;|,"
_SETTINGS_IN_TITLES = ("stack", "level_minutes", "level_hands", "level_length", "break_minutes")
_NO_CENTS = re.compile(r"(?<=\d),00?(?=(?: ?[€$£])?$)")

Setting = tuple[str, object, int | None]
"""A setting's spelling, value and line."""


class Line(NamedTuple):
    number: int
    cells: list[str]


def has_headings(text: str) -> bool:
    return any(_heading_count(text, delimiter) for delimiter in _DELIMITERS)


def read_sheet(text: str) -> tuple[list[Setting], list[Item]]:
    """The settings that are given outside the table, and the table's levels and breaks."""
    lines = list(islice(_lines(text, delimiter := _delimiter(text), strict=True), MAX_ROWS + 1))
    if len(lines) > MAX_ROWS or sum(bool(cell) for x in lines for cell in x.cells) > MAX_CELLS:
        reason = f"a sheet may have at most {MAX_ROWS:,} rows and {MAX_CELLS:,} filled cells"
        raise SettingsError("too_large", reason)
    # One "100,00" may be a slip for 10,000, but several are a spreadsheet's decimal commas.
    if sum(bool(_NO_CENTS.search(cell)) for line in lines for cell in line.cells) > 1:
        lines = [Line(x.number, [_NO_CENTS.sub("", cell) for cell in x.cells]) for x in lines]
    settings = [setting for line in lines if (setting := _setting(line))]
    taken = {number for *_, number in settings}
    headings, columns, body = _table([line for line in lines if line.number not in taken])
    table = SheetTable(headings, columns, is_by_commas=delimiter == ",")
    items: list[Item] = []
    for line in _without_footer(body, columns):
        try:
            items += (Item(row, line.number) for row in table.rows(line.cells))
        except SettingsError as error:
            items.append(Item(error, line.number))
    return settings, items


def _lines(text: str, delimiter: str, strict: bool = False) -> Iterator[Line]:
    """Those with something in them. Only `strict` complains of a quotation mark left open."""
    source = io.StringIO(text).readlines()
    reader, start = csv.reader(source, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for row in reader:
            if not any(row):
                start = reader.line_num
                continue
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
            raise bad_levels(f"line {start + 1}: {reason}") from None


def _heading_count(text: str, delimiter: str) -> int:
    lines = islice(_lines(text[:_TEXT_TO_FIND_HEADINGS_IN], delimiter), MAX_ROWS)
    return next((len(found) for line in lines if (found := named_columns(line.cells))), 0)


def _delimiter(text: str) -> str:
    """The one that sets the most headings apart. A comma may also be part of a number."""
    counts = {delimiter: _heading_count(text, delimiter) for delimiter in _DELIMITERS}
    if max(counts.values()) > 1:
        return max(counts, key=counts.__getitem__)
    present = [delimiter for delimiter in _DELIMITERS[:-1] if re.search(rf"\d *\{delimiter}", text)]
    has_bare_comma = re.search(r'\d"?,(?!\d{3}\b)|^[\d"]+,[\d"]+,', text, re.MULTILINE)
    return present[0] if present else "," if has_bare_comma else "\t"


def _setting(line: Line) -> Setting | None:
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
            raise SettingsError(
                "empty_file",
                "there are no settings and no table of levels here: a table needs headings such as "
                "Small Blind, Big Blind and Minutes, set apart by commas, semicolons or tabs",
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
    with mistakes.collect(f"line {first.number}"):
        columns = checked_columns(headings, [line.cells for line in body])
    mistakes.raise_any()
    return headings, columns, body


def _without_footer(lines: list[Line], columns: Columns) -> list[Line]:
    """Below the last big blind, an empty row ends the table. Payouts or rules may follow it."""
    places = [at for at, name in columns.items() if name in ("big blind", "blinds")]
    filled = [
        n for n, line in enumerate(lines) if any(any(line.cells[at : at + 1]) for at in places)
    ]
    for index in range(max(filled, default=len(lines)) + 1, len(lines)):
        if lines[index].number > lines[index - 1].number + 1:
            return lines[:index]
    return lines
