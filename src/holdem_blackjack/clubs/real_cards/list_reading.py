"""A list of players, as typed, copied from a chat or pasted from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ...model.amounts import read_amount
from ...model.errors import SettingsError, bad_setting
from ...model.text import quoted
from ...protocol.clubs.real_cards import ListedPlayer
from ...protocol.settings import MAX_BUY_IN
from ...rooms.texts import MAX_NAME, clean_text

MAX_CELLS = 3000

IsName = Callable[[str], bool]

_HEADINGS = {
    "name": r"(player |full |first |sur|last |nick)?names?|players?|members?|who|entrants?",
    "bought": r"(total |chips )?(buy ?in|bought( in)?|in|re ?buy|add ?on|top ?up)s?( \d+)?",
    "final": r"(cash|cashed|buy|chips)? ?out|(final|end|ending) ?(stack|chips)?|stack",
}
_BULLET = re.compile(r"^(?:#?\d{1,3}(?:[.):]|\s-)(?!\d)|\[[ xX]?\]|[-*•·–—☐☑✓✔✅@>])\s*")
_BETWEEN_NAMES = re.compile(r"[,;|，、]|\s(?:and|&|\+|/)\s")
_NUMBER = r"[-−]?[$€£]?\d(?:[\d.,'’]*\d)?[kKmM]?[$€£]?"
_SUM = rf"{_NUMBER}(?: ?\+ ?{_NUMBER})*"
_PLUS = re.compile(r"(?<![eE])\+")
_LAST_AMOUNT = re.compile(rf"(.*?\S)(?:[\s:=/→>]|, |[-–—][ >])+?({_SUM})(?: chips)?")
_NOT_A_NAME = re.compile(r"[\W\d_]*|[$€£]?\d[\d.,]* ?([km]|chips)", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub ?)?totals?:?|sum:?", re.IGNORECASE)
_RULER = re.compile(r"[-=_|:+*`\s]*|sep=.")
_LONGEST_LINE = 200
_ABOUT_COMMAS = 'put a number such as "1,000" in quotation marks, or write it without a comma'


@dataclass(frozen=True)
class _Line:
    number: int
    text: str

    def cells(self, delimiter: str) -> list[str]:
        text = self.text.strip().strip("|") if delimiter == "|" else self.text
        row = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        return [cell.strip() for cell in row]


def read_list(text: str, with_chips: bool, is_known: IsName) -> list[ListedPlayer]:
    """A name that `is_known` is never split or trimmed, whatever it looks like."""
    plain = unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\0", "")
    if sum(map(plain.count, "\n\t,;|")) > MAX_CELLS:
        raise SettingsError("too_large", f"a list may have at most {MAX_CELLS:,} lines and cells")
    numbered = enumerate(plain.removeprefix("\ufeff").splitlines(), 1)
    lines = [_Line(number, line) for number, line in numbered if not _RULER.fullmatch(line)]
    delimiter, columns, body = _table(lines)
    people: list[ListedPlayer] = []
    for line in body:
        try:
            if line.text.count('"') % 2 and not is_known(line.text):
                raise bad_setting("a quotation mark is not closed")
            if columns:
                people += _in_columns(line.cells(delimiter), columns, with_chips, is_known)
            elif line.text.rstrip().endswith(":") and not is_known(line.text):
                continue  # A title.
            elif with_chips:
                people += _with_chips(line, is_known)
            else:
                people += _names(line, is_known, is_only_line=len(body) == 1)
        except SettingsError as error:
            where = f"line {line.number}: " if len(lines) > 1 else ""
            raise SettingsError(error.code, where + error.message) from None
    return [
        person for person in people if is_known(person.name) or not _TOTAL.fullmatch(person.name)
    ]


def _table(lines: list[_Line]) -> tuple[str, list[str | None], list[_Line]]:
    """The delimiter, what each column holds, and the lines below the headings, if it has any."""
    for index, line in enumerate(lines):
        delimiter = _delimiter(line.text)
        columns = list(map(_column, line.cells(delimiter)))
        if "name" in columns:
            return delimiter, columns, lines[index + 1 :]
    return "", [], lines


def _delimiter(text: str) -> str:
    return next((mark for mark in "\t;|" if mark in text), ",")


def _column(heading: str) -> str | None:
    if len(heading) > _LONGEST_LINE:
        return None
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", heading).lower()))
    return next((kind for kind, known in _HEADINGS.items() if re.fullmatch(known, words)), None)


def _in_columns(
    cells: list[str], columns: Sequence[str | None], with_chips: bool, is_known: IsName
) -> Iterator[ListedPlayer]:
    if any(cells[len(columns) :]):
        raise bad_setting(f"there are more cells than headings: {_ABOUT_COMMAS}")
    if list(map(_column, cells))[: len(columns)] == list(columns):
        return  # The headings again.
    held: dict[str | None, list[str]] = {"name": [], "bought": [], "final": []}
    for kind, cell in zip(columns, cells, strict=False):
        if cell and kind:
            held[kind].append(cell)
    if held["name"]:
        name = _name(" ".join(held["name"]), is_known)
        if len(held["final"]) > 1 and with_chips:
            raise bad_setting("two columns both look like the final stack; keep only one")
        amounts = (held["bought"], held["final"]) if with_chips else ([], [])
        yield _person(name, *amounts)


def _names(line: _Line, is_known: IsName, is_only_line: bool) -> Iterator[ListedPlayer]:
    """Of a spreadsheet's rows, only the first column with words in it is read."""
    if is_known(text := _trimmed(line.text, is_known)):
        yield ListedPlayer(_name(text, is_known))
        return
    if "\t" in text:
        parts = line.cells("\t")
    elif text.startswith('"'):
        parts = line.cells(",")
    else:
        title, _, rest = text.partition(": ")
        parts = _BETWEEN_NAMES.split(rest if _BETWEEN_NAMES.search(rest) else title + _ + rest)
        parts = [re.sub(r"^\s*(and|&) |\.$", "", part) if parts[1:] else part for part in parts]
    names = [part.strip() for part in parts if is_known(part) or not _NOT_A_NAME.fullmatch(part)]
    for name in names[:1] if "\t" in text and not is_only_line else names:
        yield ListedPlayer(_name(name, is_known))


def _with_chips(line: _Line, is_known: IsName) -> Iterator[ListedPlayer]:
    """A name, and then perhaps the buy-ins, and then perhaps the final stack."""
    text = _trimmed(line.text, is_known)
    if is_known(text) or not re.search(r"\d", text):
        yield from _names(line, is_known, is_only_line=True)
        return
    if len(text) > _LONGEST_LINE:
        raise bad_setting("give each player's amounts on a line of their own")
    if (delimiter := _delimiter(text)) != "," or _is_csv(text, is_known):
        cells = line.cells(delimiter)
        if delimiter == "," and any(re.match(r"0\d", cell) for cell in cells[1:]):
            raise bad_setting(f"{quoted(text)} is unclear; {_ABOUT_COMMAS}")
        while cells and not is_known(cells[0]) and _NOT_A_NAME.fullmatch(cells[0]):
            del cells[0]  # A row's number, or an empty column.
        while cells and not cells[-1]:
            del cells[-1]
        if not cells:
            return
        name, *amounts = cells
    else:
        name, amounts = text, []
        while not is_known(name) and (found := _LAST_AMOUNT.fullmatch(name)):
            name, amounts = found[1].rstrip(" ,:-–—"), [found[2], *amounts]
        if not is_known(name) and re.search(r"\s[-+]?\d|^\d", name):
            raise bad_setting(f'{quoted(text)} is unclear; write it as in "Ann 2000 3500"')
    if len(amounts) > 2:
        advice = "give the buy-ins, as in 2000+1000, and then the final stack"
        raise bad_setting(f"{quoted(name)} has {len(amounts)} amounts; {advice}")
    yield _person(_name(name, is_known), amounts[:1], amounts[1:])


def _is_csv(text: str, is_known: IsName) -> bool:
    """Whether a comma comes straight after the name, and is not one that sets off thousands."""
    name, _, rest = text.partition(",")
    if is_known(name) and re.match(r"\d{1,2}(,|$)|\d{4}", rest):
        return True
    return re.search(r"(?<!\d),[\d\"$€£,]|^\d+,\D", text) is not None


def _person(name: str, bought: Sequence[str], final: Sequence[str]) -> ListedPlayer:
    def total(what: str, cells: Sequence[str]) -> int | None:
        terms = [term for cell in cells if cell.strip("-–— ") for term in _PLUS.split(cell)]
        if not terms:
            return None
        chips = sum(read_amount(f"{name}'s {what}", term, 0, MAX_BUY_IN) for term in terms)
        return read_amount(f"{name}'s {what}", chips, 0, MAX_BUY_IN)

    return ListedPlayer(name, None, total("buy-in", bought), total("final stack", final))


def _trimmed(text: str, is_known: IsName) -> str:
    """Without the number, bullets or tick that a list puts around it."""
    text = text.strip()
    while not is_known(text) and (shorter := _BULLET.sub("", text).rstrip(" *✅✓✔\ufe0f")) != text:
        text = shorter
    return text


def _name(text: str, is_known: IsName) -> str:
    text = _trimmed(text, is_known)
    return clean_text(f"the name {quoted(text)}", text, MAX_NAME)
