"""How the player did, for when they leave."""

from dataclasses import dataclass

from ...engine.view import View
from ...model.events import Awarded
from ...model.text import amount, counted, printable


@dataclass
class Summary:
    saved_to: str | None
    hands: int = 0
    won: int = 0
    best: int = 0
    saved: int = 0
    called_off: bool = False

    def add(self, finished: View) -> None:
        assert finished.player is not None
        me = finished.players[finished.player]
        awards = [event for event in finished.history if isinstance(event, Awarded)]
        self.hands += 1
        self.won += any(finished.player in award.winners for award in awards)
        self.best = max(self.best, me.stack - me.starting_stack)

    def lines(self, *outcome: str) -> list[str]:
        """`outcome` is what the game came to, in chips or in places."""
        best = f" Your best hand made {amount(self.best)}." if self.best else ""
        won = f" and won {amount(self.won) if self.won else 'none'}" if self.hands else ""
        lines = [f"You played {counted(self.hands, 'hand')}{won}.{best}", *outcome]
        if self.called_off:
            lines.append("The unfinished hand was called off, and its chips went back.")
        if self.saved and self.saved_to:
            lines.append(f"Saved {counted(self.saved, 'hand')} to {printable(self.saved_to)}")
        return lines
