"""The game as scrolling text, answered a line at a time: for pipes and screen readers."""

import sys
import time

from rich.console import Console
from rich.text import Text

from ...model.actions import CALL, FOLD, Action
from ...model.errors import NotationError
from ...model.text import as_sentence, printable
from . import board
from .answers import ASKING_THE_COACH, FREE_FOLD_WARNING, is_free_fold, menu, read_answer
from .scene import PlayerQuit, Scene

MAX_LINE = 1000
QUIT_WORDS = ("q", "quit", "exit")
_MAX_SKIPPED = 2**24  # Input this long without a line break is not a player's.
# PowerShell pipes UTF-16. Answers are ASCII, so its byte-order mark and zeros can be dropped.
_UTF16_LEFTOVERS = str.maketrans("", "", "\ufeff\ufffd\0")


class LineScreen:
    def __init__(self, console: Console, is_person: bool) -> None:
        self._console = console
        self._is_person = is_person
        self._hand_number = 0
        self._told = 0
        self._standing = ""
        self._has_offered_hints = False

    def show(self, scene: Scene) -> None:
        if scene.hand_number != self._hand_number:
            if not self._hand_number:
                self._console.print("Hold'em Blackjack. Type ? for the rules, or quit to leave.")
            self._hand_number, self._told = scene.hand_number, 0
            self._console.print(f"\n{board.title(scene)}", style="bold")
            if self._standing:
                self._console.print(self._standing)
        for line in scene.story(self._told):
            self._console.print(board.story_line(line))
        self._told = len(scene.view.history)

    def wait_until(self, moment: float) -> None:
        time.sleep(max(0.0, moment - time.monotonic()))

    def choose(self, scene: Scene, error_text: str | None) -> Action:
        view = scene.view
        if error_text is None:
            self.show(scene)
            self._console.print(board.board(scene), board.your_hand(view), sep="\n")
            if scene.hint and not self._has_offered_hints:
                self._has_offered_hints = True
                self._console.print("Type hint for advice from the coach.")
            if scene.clock:
                self._console.print(f"You have {board.seconds_left(scene.clock)} seconds.")
        choices = "  ".join(f"[{key}] {words}" for key, words in menu(view).items())
        warned = False
        while True:
            if error_text:
                self._console.print(as_sentence(error_text), style="bold red")
            self._console.print(choices)
            text, error_text = self._read_line(), None
            if warned and text in ("y", "yes", "n", "no"):
                return CALL if text.startswith("y") else FOLD
            if text in ("?", "help", "rules"):
                self._console.print(board.quick_rules(view.rules))
            elif text in ("a", "advice", "hint") and scene.hint:
                if self._console.is_terminal:
                    self._console.print(ASKING_THE_COACH)
                self._console.print(Text(scene.hint()))
            elif text:
                try:
                    action = read_answer(text, view)
                except NotationError as typo:
                    error_text = typo.message
                    continue
                if warned or not is_free_fold(action, view):
                    return action
                warned, error_text = True, f"{FREE_FOLD_WARNING} Fold again if you mean it."

    def show_result(self, scene: Scene) -> None:
        self.show(scene)
        self._console.print(board.board(scene))
        if scene.is_last:
            return  # The goodbye follows, with the same news.
        for line in scene.news:
            self.announce(line)
        if self._is_person:
            self._console.print("Press Enter to go on, or type quit.")
            while self._read_line() == "?":
                self._console.print(board.quick_rules(scene.view.rules))

    def confirm(self, situation: str, accept: str, decline: str) -> bool:
        if not self._is_person:  # A script cannot know when it will be asked.
            self.announce(as_sentence(f"{situation}, and {accept}"))
            return True
        while True:
            self._console.print(f"{as_sentence(situation)}  [y] {accept}  [n] {decline}")
            text = self._read_line()
            if text in ("n", "no", decline):
                return False
            if text in ("y", "yes", accept.split()[0]):
                return True

    def announce(self, message: str) -> None:
        self._console.print(message)

    def show_standing(self, standing: str) -> None:
        self._standing = standing

    def _read_line(self) -> str:
        """The next answer, in lower case. Raises `PlayerQuit` on "quit" and at the end of input."""
        self._console.print("> ", end="")
        if not (line := self._next_line()):
            self._console.print()
            raise PlayerQuit
        text = line.translate(_UTF16_LEFTOVERS).strip()
        if not self._is_person:
            self._console.print(Text(printable(text)))
        if text.lower() in QUIT_WORDS:
            raise PlayerQuit
        return text.lower()

    def _next_line(self) -> str:
        """Empty at the end of input."""
        line = sys.stdin.readline(MAX_LINE + 1) if sys.stdin else ""
        if len(line) <= MAX_LINE or line.endswith("\n"):
            return line
        self._console.print(f"A line may be at most {MAX_LINE:,} characters.", style="bold red")
        return "" if len(sys.stdin.readline(_MAX_SKIPPED)) == _MAX_SKIPPED else "\n"
