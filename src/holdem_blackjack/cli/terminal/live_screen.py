"""The game on one screen that redraws in place, answered with single keys."""

import math
import os
import signal
import time
from collections.abc import Mapping
from string import ascii_lowercase
from typing import Self

from rich.console import Console, RenderableType
from rich.control import Control
from rich.screen import Screen as FullScreen
from rich.segment import Segment, Segments
from rich.table import Column, Table
from rich.text import Text

from ...engine.view import View
from ...model.actions import CALL, FOLD, Action, raise_to
from ...model.errors import NotationError
from ...model.text import amount, as_sentence
from ...narration.choices import raise_verb
from . import board
from . import keyboard as keys
from .answers import (
    ASKING_THE_COACH,
    FREE_FOLD_WARNING,
    has_spread,
    is_free_fold,
    menu,
    read_answer,
    read_bet,
)
from .scene import PlayerQuit, Scene

_RESIZE_CHECK_SECONDS = 0.2
_LONGEST_AMOUNT = 40
_ARROW_STEPS = {keys.UP: 1, keys.RIGHT: 1, keys.DOWN: -1, keys.LEFT: -1}


class LiveScreen:
    ALWAYS: tuple[tuple[str, str], ...] = (("?", "rules"), ("l", "log"), ("q", "quit"))

    def __init__(self, console: Console) -> None:
        self._console = console
        self._keyboard = keys.Keyboard()
        self._scene: Scene | None = None
        self._prompt = Text()
        self._remark = Text()
        self._news = ["New to the game? Press ? for the rules on one screen."]
        self._standing = ""
        self._is_skipping = False

    def __enter__(self) -> Self:
        self._keyboard.grab()
        self._console.set_alt_screen(True)
        self._console.show_cursor(False)
        return self

    def __exit__(self, *_: object) -> None:
        self._console.show_cursor(True)
        self._console.set_alt_screen(False)
        self._keyboard.release()

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if not self._is_skipping:
            self._ask({"Space": "skip ahead"})

    def wait_until(self, moment: float) -> None:
        while not self._is_skipping and (key := self._key(moment)):
            self._is_skipping = key in (" ", keys.ENTER)

    def choose(self, scene: Scene, error_text: str | None) -> Action:
        self._begin_question(scene)
        view = scene.view
        while True:
            self._ask(menu(view), error_text)
            key = self._wait_for()
            action, error_text = None, None
            if has_spread(view) and (key in ("r", "b", ".", ",", "-") or key.isdecimal()):
                action = self._choose_amount(view, "" if key.isalpha() else key)
            elif key == "a" and scene.hint:
                self._ask({}, ASKING_THE_COACH, is_error=False)
                self._page(Text.assemble(board.your_hand(view), "\n\n", scene.hint()))
            elif key in "fckrbhs" or key in menu(view):
                try:
                    action = read_answer(key, view)
                except NotationError as error:
                    error_text = error.message
            else:
                error_text = "press one of the keys in brackets"
            if action:
                return self._fold_or_check() if is_free_fold(action, view) else action

    def show_result(self, scene: Scene) -> None:
        self._begin_question(scene)
        self._news = list(scene.news)
        onward = {"Enter": "finish" if scene.is_last else "next hand"}
        self._ask(onward)
        while self._wait_for() not in (keys.ENTER, " ", "n"):
            self._ask(onward, None if scene.news else "press Enter to go on")
        self._news.clear()

    def confirm(self, situation: str, accept: str, decline: str) -> bool:
        self._ask({"y": accept, "n": decline}, situation)
        return self._wait_for("y", "n") == "y"

    def announce(self, message: str) -> None:
        self._news.append(message)

    def show_standing(self, standing: str) -> None:
        self._standing = standing

    def _begin_question(self, scene: Scene) -> None:
        """Drop keys pressed before this scene: they were not answers to it."""
        is_new, self._scene, self._is_skipping = scene is not self._scene, scene, False
        while is_new and self._key(time.monotonic()):
            pass

    def _fold_or_check(self) -> Action:
        self._ask({"c": "check", "f": "fold anyway"}, FREE_FOLD_WARNING)
        return FOLD if self._wait_for("c", "k", "y", "f", "n") in ("f", "n") else CALL

    def _choose_amount(self, view: View, typed: str) -> Action | None:
        assert view.legal is not None and view.legal.raise_to is not None
        least, most = view.legal.raise_to
        chips, error_text = least, None
        while True:
            # Every key shows and counts: dropping the point from 12.5 would bet 125.
            try:
                chips, problem = read_bet(typed) if typed else least, None
                choices = {"Enter": f"{raise_verb(view)} {amount(chips)}"}
            except NotationError as error:
                choices, problem = {}, error.message
            self._ask(
                choices | {"Arrows": "adjust", "Esc": "back"},
                error_text or f"Type an amount from {amount(least)} to {amount(most)}: {typed}_",
                is_error=bool(error_text),
            )
            key, error_text = self._wait_for(), None
            if key == keys.ESCAPE:
                return None
            if key == keys.ENTER:
                if not problem:
                    return raise_to(chips)
                error_text = problem
            elif key in _ARROW_STEPS:
                typed = str(max(least, min(chips + _ARROW_STEPS[key] * view.rules.big_blind, most)))
            elif key == keys.BACKSPACE:
                typed = typed[:-1]
            elif key.isprintable() and len(typed) < _LONGEST_AMOUNT:
                typed = (typed + key).lstrip(ascii_lowercase + " ")  # The rest of "raise to ".

    def _wait_for(self, *wanted: str) -> str:
        """The next of these keys, or with none named the next of any."""
        while (key := self._key(math.inf)) is None or (wanted and key not in wanted):
            pass
        return key

    def _key(self, deadline: float) -> str | None:
        """The next key by the deadline, after seeing to those that work everywhere."""
        while True:
            size, left = self._console.size, deadline - time.monotonic()
            key = self._read_key(min(left, _RESIZE_CHECK_SECONDS))
            key = key.lower() if key and key.isalpha() else key
            if key in ("q", keys.END_OF_INPUT):
                raise PlayerQuit
            if key == keys.SUSPEND:
                self.__exit__()
                os.killpg(0, signal.SIGTSTP)
                self.__enter__()
            elif key == "?" and self._scene:
                self._page(board.quick_rules(self._scene.view.rules))
            elif key == "l" and self._scene:
                self._page(self._log(self._scene))
            elif key or left <= 0:
                return key
            if key or size != self._console.size:
                self._draw()

    def _read_key(self, timeout: float) -> str | None:
        return self._keyboard.read(timeout)

    def _messages(self) -> list[Text]:
        return [self._remark]

    def _ask(
        self, choices: Mapping[str, str], remark: str | None = None, is_error: bool = True
    ) -> None:
        self._prompt = keys_line(choices)
        if remark and is_error:
            self._remark = Text(as_sentence(remark), "bold red")
        else:
            self._remark = Text(remark or " ".join(self._news), "bold")
        self._draw()

    def _draw(self) -> None:
        if (scene := self._scene) is None:
            return
        clock = f"Clock: {board.seconds_left(scene.clock)} s" if scene.clock else ""
        net = "" if scene.net is None else f"   Your net: {scene.net:+,}"
        figures = Text.assemble((clock, "bold"), net)
        header = _two_ends(Text(board.title(scene), "bold"), figures)
        always = keys_line(({"a": "advice"} if scene.hint else {}) | dict(self.ALWAYS))
        always.stylize("dim")
        standing = [Text(self._standing, "cyan")] if self._standing else []
        top = self._lines(header, *standing, board.board(scene))
        bottom = self._lines(_two_ends(board.your_hand(scene.view), always), self._prompt)
        bottom = self._lines(*self._messages()) + bottom
        room = max(0, min(self._console.height, 40) - len(top) - len(bottom))
        log = self._lines(self._log(scene))
        # Who won matters more than the top of the table.
        verdicts = [line for line in scene.story() if line.kind == "verdict"]
        room = max(room, len(self._lines(*map(board.story_line, verdicts))))
        log = log[max(0, len(log) - room) :] + [[] for _ in range(room - len(log))]
        self._paint((top + log + bottom)[-self._console.height :])

    def _log(self, scene: Scene) -> Text:
        return Text("\n").join(map(board.story_line, scene.story()))

    def _page(self, content: RenderableType) -> None:
        lines, height = self._lines(content), max(1, self._console.height - 2)
        for start in range(0, len(lines), height):
            onward = "more" if start + height < len(lines) else "back to the game"
            footer = self._lines("", keys_line({"Any key": onward}))
            self._paint(lines[start : start + height] + footer)
            while (key := self._keyboard.read(3600)) is None:
                pass
            if key == keys.END_OF_INPUT:
                raise PlayerQuit
            if key in ("q", keys.ESCAPE):
                return

    def _lines(self, *parts: RenderableType) -> list[list[Segment]]:
        options = self._console.options.update(width=min(self._console.width, board.WIDTH))
        return [line for part in parts for line in self._console.render_lines(part, options)]

    def _paint(self, lines: list[list[Segment]]) -> None:
        content = Segments(segment for line in lines for segment in (*line, Segment.line()))
        with self._console:  # One write, so that nothing flickers.
            self._console.control(Control.home())
            self._console.print(FullScreen(content), end="")


def keys_line(choices: Mapping[str, str]) -> Text:
    return Text("  ").join(
        Text.assemble((f"[{key}]", "bold cyan"), f" {words}") for key, words in choices.items()
    )


def _two_ends(left: Text, right: Text) -> Table:
    row = Table.grid(Column(), Column(justify="right", vertical="bottom"), expand=True)
    row.add_row(left, right)
    return row
