"""What a row of a blind sheet is: a level, a break, or neither."""

import re
from collections.abc import Iterator

from ..mistakes import bad_levels
from .breaks import is_label, level_number, says_break, stated_length
from .columns import LENGTH_COLUMNS, STAKE_COLUMNS, Columns
from .values import is_no_stake, plain

_NUMBER_AND_NOTE = re.compile(r"(?:level ?)?\d+ ?[(+/,-] ?\D")
_OF_A_TIME = re.compile(r"\b(?:until|till|after|at|in|every|each|first|last|lasts|is|are)\b")
_UNIT = re.compile(r"(?:[(\[,] ?|\bin )(hands|h|hrs?|hours?|s|secs?|seconds?)\b(?!:)")
_SUMMARY = re.compile(r"\b(?:(?:sub)?totals?|sum|average|gesamt|summe)\b")


class SheetTable:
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
        # Words of their own in each of the blinds are a level that has gone wrong.
        has_stakes |= len({*stakes} & {*words}) > 1 and not any(map(says_break, cells))
        named = [cell for cell in (row.get("level"), *stakes) if cell and cell in words]
        is_break = any(plain(cell) == "break" for cell in cells) and not row.get("break")
        if any(_SUMMARY.search(plain(cell)) for cell in (named if has_stakes else words)):
            return
        if has_stakes and says_break(first) and _NUMBER_AND_NOTE.match(plain(first)):
            yield self._level(row, cells, words, is_break=True)  # As in "4 (then a break)".
        elif any(map(says_break, named)) or not has_stakes:
            yield from self._break(row, named, words)
        else:
            yield self._level(row, cells, words, is_break)

    def _with_unit(self, at: int, cell: str) -> str:
        """A heading such as "Duration (hours)" gives its bare numbers a unit."""
        is_bare = self._columns[at] in ("length", "time") and re.fullmatch(r"[\d.,]+", cell)
        unit = is_bare and self._headings and _UNIT.search(plain(self._headings[at]))
        return f"{cell} {unit[1]}" if unit else cell

    def _level(
        self, row: dict[str, str], cells: list[str], words: list[str], is_break: bool
    ) -> dict[str, object]:
        beyond = cells[len(self._headings) :] if self._headings and self._is_by_commas else []
        if any(cell[:1].isdigit() and not says_break(cell) for cell in beyond):
            advice = 'put a number such as "1,000" in quotation marks, or write it without a comma'
            raise bad_levels(f"there are more cells than headings: {advice}")
        for name in ("small blind", "big blind"):
            if name in self._columns.values() and not row.keys() & {name, "blinds"}:
                raise bad_levels(f"the {name} is missing")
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
        # The 60 of "Rebuys until 60 min" is no break's length.
        texts = (*words, *(row[name] for name in STAKE_COLUMNS if name in row))
        stated = [text for text in texts if says_break(text) or not _OF_A_TIME.search(plain(text))]
        stated = [word for word in stated if stated_length(word)]
        if label and (lengths or stated):
            yield {"label": next(iter(stated), label), **numbered, **lengths}
        elif "break" in lengths:
            yield {**numbered, **lengths}
        elif says_break(label) and (named or numbered or len(label.split()) < 3):
            yield {"label": label, **numbered}
        elif lengths or numbered:
            raise bad_levels("it has no blinds; if it is a break, say so")
