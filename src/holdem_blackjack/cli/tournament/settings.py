"""A tournament's settings, from a structure file and a command's options."""

from collections.abc import Mapping
from typing import Any

from ...model.rules import HOUSE_RULES
from ...rooms.tournament.settings import TournamentSettings, changed_settings
from ..options import spread_from

_OPTIONS = ("players", "seats", "minutes", "preset", "stack", *HOUSE_RULES)
_USUAL = TournamentSettings(name="Tournament")


def settings_from(
    file: str | None, typed: Mapping[str, Any], usual: TournamentSettings = _USUAL
) -> TournamentSettings:
    """Typed options win over the file, and the file over what is usual."""
    changes = {key: typed[key] for key in _OPTIONS if key in typed}
    if "spread" in changes:
        changes["spread"] = spread_from(changes["spread"])
    if "minutes" in changes or "preset" in changes:
        changes["levels"] = None  # Or the file's levels would leave those options no effect.
    if file is not None:
        from ...rooms.tournament.structure_files import load_structure

        changes = load_structure(file) | changes
    return changed_settings(usual, changes)
