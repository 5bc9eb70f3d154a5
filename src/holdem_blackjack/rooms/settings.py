"""What a host chooses for any game. `protocol.settings` declares each setting."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..model.checks import checked, one_of
from ..model.errors import SettingsError
from ..model.rules import STANDARD_RULES, Rules, rules_in
from ..model.text import quoted, suggestion
from ..protocol.settings import GameOptions, Pace
from .texts import MAX_ROOM_NAME, clean_text

PACES: dict[Pace, float] = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each pace multiplies the pauses by."""


@dataclass(frozen=True, kw_only=True)
class Settings(GameOptions):
    rules: Rules = STANDARD_RULES


def require_known(changes: Mapping[str, Any], keys: Mapping[str, Any]) -> None:
    if changes.get("kind", keys["kind"]) != keys["kind"]:
        one_of("kind", changes["kind"], ("cash", "tournament"))
        raise SettingsError("bad_setting", "a game cannot change its kind")
    for key in changes:
        if key not in keys:
            hint = suggestion(key, keys)
            raise SettingsError("bad_setting", f"there is no setting {quoted(key)}{hint}")


def checked_fields(kind: type[Settings], keys: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of `kind`, from the flat keys that a host sees."""
    name = clean_text("the game's name", keys["name"], MAX_ROOM_NAME)
    return checked(kind, {**keys, "name": name, "rules": rules_in(keys)})
