"""The names that people give to keys."""

import difflib
import re
from collections.abc import Mapping

from ....model.checks import declarations
from ....model.errors import SettingsError
from ....model.rules import STAKES, Rules
from ....model.text import printable, quoted, suggestion
from ..settings import TournamentSettings

_LONGEST_KEY = 60


class Vocabulary:
    """Keys and their synonyms, in any case, with or without spaces, hyphens and underscores."""

    def __init__(self, synonyms: Mapping[str, str]) -> None:
        self._words = {word: key for key, rest in synonyms.items() for word in (key, *rest.split())}
        self._keys = {folded(word): key for word, key in self._words.items()}

    def find(self, spelling: str) -> str | None:
        """The key that is meant. Long or unprintable text is none, since messages repeat it."""
        if len(spelling) > _LONGEST_KEY or printable(spelling) != spelling:
            return None
        return self._keys.get(folded(spelling))

    def nearest(self, spelling: str, cutoff: float) -> str | None:
        near = difflib.get_close_matches(folded(spelling[:_LONGEST_KEY]), self._keys, 1, cutoff)
        return self._keys[near[0]] if near else None

    def key(self, spelling: str) -> str:
        if key := self.find(spelling):
            return key
        hint = suggestion(spelling, self._words) or "; keys of your own begin with _"
        raise SettingsError("unknown_key", f"unknown key {quoted(spelling)}{hint}")


class KeyValues:
    """Values by key. A key may be given twice only if both say the same."""

    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        self.spellings: dict[str, str] = {}

    def add(self, key: str, spelling: str, value: object) -> None:
        first = self.spellings.setdefault(key, spelling)
        if self.values.setdefault(key, value) != value:
            reason = f"{quoted(first)} and {quoted(spelling)} both set {key}, and they disagree"
            raise SettingsError("repeated_key", f"{reason}; keep one")


def folded(word: str) -> str:
    return re.sub(r"[\s_-]", "", word).casefold()


def without_notes(table: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in table.items() if not key.startswith("_")}


_FIELDS = declarations(TournamentSettings) | declarations(Rules)
DECLARED = {key: field for key, field in _FIELDS.items() if key not in ("rules", *STAKES)}
SETTINGS = Vocabulary(
    {
        **dict.fromkeys(DECLARED, ""),
        "format": "",
        "kind": "",
        "name": "title",
        "players": "max_players entrants field field_size num_players",
        "seats": "table_size seats_per_table players_per_table",
        "stack": "starting_stack start_stack chips starting_chips start_chips",
        "minutes": "duration length total_minutes",
        "levels": "level blinds big_blinds blind_levels schedule",
        "level_minutes": "minutes_per_level",
        "level_hands": "hands_per_level",
        "level_length": "level_duration level_time",
        "break_minutes": "break_length break_duration",
        "payouts": "payout prizes prize",
        "buy_in": "entry_fee",
        "prize_pool": "pool",
        "late_entry": "late_registration late_reg",
        "re_entries": "re_entry max_re_entries",
        "clock": "turn_clock shot_clock",
    }
)
