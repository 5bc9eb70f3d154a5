"""What passes between a game and the screen that shows it. A screen gets one seat's view only."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ...engine.view import View
from ...model.actions import Action
from ...narration.story import Narrator, StoryLine
from ..output import can_show_signs


class PlayerQuit(Exception):
    """The player wants to go."""


@dataclass(frozen=True)
class Scene:
    view: View
    names: tuple[str, ...]
    rows: tuple[int, ...]
    """The players in seat order, which holds still while the button moves."""
    hand_number: int
    net: int | None = None
    """In a cash game, the viewer's winnings in finished hands."""
    clock: float | None = None
    """When the actor's time is up, by `time.monotonic`."""
    news: tuple[str, ...] = ()
    """What came of a finished hand, such as a player going out."""
    is_last: bool = False
    hint: Callable[[], str] | None = None
    """Asks the coach. It is given only at the viewer's turn, in a game against bots alone."""

    def story(self, start: int = 0) -> list[StoryLine]:
        view = self.view
        narrator = Narrator(self.names, view.rules, view.player, can_show_signs())
        return list(narrator.tell(view.history, [player.cards for player in view.players], start))


class Screen(Protocol):
    def show(self, scene: Scene) -> None: ...

    def wait_until(self, moment: float) -> None:
        """Hold the last scene until then, by `time.monotonic`, unless the player skips."""

    def choose(self, scene: Scene, error_text: str | None) -> Action:
        """Ask for an action. `error_text` says why the last answer was refused."""

    def show_result(self, scene: Scene) -> None: ...

    def confirm(self, situation: str, accept: str, decline: str) -> bool:
        """Whether the player chooses `accept`, such as a rebuy, rather than `decline`."""

    def announce(self, message: str) -> None: ...

    def show_standing(self, standing: str) -> None:
        """In a tournament, the line that goes under each hand's title from now on."""
