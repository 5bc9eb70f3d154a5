"""Counting forfeits, and saving a record of the first of each kind for the bot's author."""

import tempfile
from collections import Counter

from ..model.shell import command_line
from ..model.text import counted, printable
from ..records import dumps
from .forfeits import Forfeit
from .outside.limits import SECONDS

_KEPT_OF_A_CAUSE = 2


class ForfeitLog:
    def __init__(self) -> None:
        self.counts: Counter[tuple[str, str]] = Counter()
        """By bot and cause."""
        self.examples: list[Forfeit] = []

    def add(self, forfeit: Forfeit) -> bool:
        """Whether it is kept as an example."""
        kind = (forfeit.bot, forfeit.cause)
        self.counts[kind] += 1
        alike = [kept.summary for kept in self.examples if (kept.bot, kept.cause) == kind]
        is_new = len(alike) < _KEPT_OF_A_CAUSE and forfeit.summary not in alike
        if is_new := is_new and forfeit.cause != "skipped":
            self.examples.append(forfeit)
        return is_new

    def totals(self) -> list[str]:
        """A sentence for each bot."""
        lines = []
        for bot in dict.fromkeys(bot for bot, _ in self.counts):
            own = {cause: n for (name, cause), n in self.counts.items() if name == bot}
            causes = ", ".join(f"{n} {cause}" for cause, n in own.items())
            lines.append(f"{bot} had {counted(sum(own.values()), 'forfeit')}: {causes}.")
        return lines


def explained(forfeit: Forfeit) -> str:
    """What went wrong, and how to see it again."""
    *before, _ = lines = forfeit.detail.splitlines()
    detail = [f"  {line}" for line in lines] if before else []
    return "\n".join([forfeit.summary, *detail, f"  {how_to_repeat(forfeit)}"])


def how_to_repeat(forfeit: Forfeit) -> str:
    """Saves its record, in a new file that only this user can read."""
    record = dumps(forfeit.record)
    try:
        with tempfile.NamedTemporaryFile(prefix="forfeit-", suffix=".hbj", delete=False) as file:
            file.write(record.encode())
    except OSError as error:
        return f"Its record could not be saved: {printable(str(error))}"
    command = ["hbj", "advise", file.name, "--bot", forfeit.source or forfeit.bot]
    if forfeit.seconds not in (None, SECONDS):
        command += ["--bot-time", f"{forfeit.seconds:g}"]
    return f"To repeat it: {command_line(*command)}"
