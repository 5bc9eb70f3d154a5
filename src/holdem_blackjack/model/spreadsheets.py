"""CSV in which other people's text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def csv_text(heading: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    # Without this mark, Excel garbles accented names.
    return "\ufeff" + csv_lines([heading, *rows])


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue()


def _escape_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
