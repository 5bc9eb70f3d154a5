"""The club's own rules, in its own words, for the rule sheet."""

from dataclasses import dataclass

from ...model.errors import bad_setting
from ...rooms.texts import clean_text
from ..machine import Command, Step

# So that the sheet stays on one page.
MAX_NOTES = 8
MAX_NOTE = 120


@dataclass(frozen=True)
class SetHouseNotes(Command[tuple[str, ...]]):
    text: str

    def run(self, step: Step) -> tuple[str, ...]:
        lines = [line for raw in self.text.splitlines() if (line := raw.strip().lstrip("-*• "))]
        if len(lines) > MAX_NOTES:
            raise bad_setting(f"the sheet has room for {MAX_NOTES} rules of your own")
        notes = tuple(clean_text(f"rule {n}", line, MAX_NOTE) for n, line in enumerate(lines, 1))
        if notes != step.club.house_notes:
            step.change(house_notes=notes)
            step.note("changed the rule sheet")
        return notes
