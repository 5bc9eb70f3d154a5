"""`hbj play`: choose the game from the options and the screen from the terminal, and play."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from ...bots.expert.warmup import compile_in_background
from ...model.checks import whole_number
from ...model.errors import bad_setting
from ...model.rules import DEFAULT_SEATS, MAX_PLAYERS, STAKES
from ..bot.pool import BotPool
from ..options import rules_from
from ..terminal.console import Terminal
from ..terminal.line_screen import LineScreen
from ..terminal.scene import Screen
from .cash_game import CashGame
from .game import Game, Setup

SECONDS_A_TURN = {"slow": 1.4, "normal": 0.7, "fast": 0.25, "instant": 0.0}
_TOURNAMENT_OPTIONS = ("seats", "preset", "minutes", "structure")


def launch(options: Mapping[str, Any], typed: Mapping[str, Any]) -> None:
    """`options` has every option's value, and `typed` only those on the command line."""
    with BotPool(options["bot_time"], holds_output=True) as bot_pool:
        _play(_game_for(options, typed, bot_pool), options)


def _play(game: Game, options: Mapping[str, Any]) -> None:
    terminal = Terminal(color=not options["no_color"])
    is_watched = terminal.is_person and terminal.console.is_terminal
    pace = SECONDS_A_TURN[options["speed"]] if is_watched else 0.0
    if is_watched:
        compile_in_background()  # For hints.
    try:
        with _open_screen(terminal, options["plain"]) as screen:
            game.play(screen, hands=options["hands"], pace=pace, skip=not options["watch"])
    except KeyboardInterrupt:
        pass  # A second Ctrl-C, while the first was being handled.
    finally:
        with suppress(KeyboardInterrupt):
            game.say_goodbye(terminal.console)


def _open_screen(terminal: Terminal, plain: bool) -> AbstractContextManager[Screen]:
    if terminal.can_go_full_screen and not plain:
        from ..terminal.live_screen import LiveScreen  # Needs termios.

        return LiveScreen(terminal.console)
    return nullcontext(LineScreen(terminal.console, terminal.is_person))


def _game_for(options: Mapping[str, Any], typed: Mapping[str, Any], bot_pool: BotPool) -> Game:
    setup = Setup(options["bot"] or ["odds"], bot_pool, options["seed"], options["save"])
    if options["tournament"]:
        _refuse(typed, STAKES, "does not go with --tournament, where the levels set the stakes")
        return _tournament(typed, setup)
    _refuse(typed, _TOURNAMENT_OPTIONS, "needs --tournament")
    opponents = whole_number("--opponents", typed.get("opponents", DEFAULT_SEATS - 1), 1)
    if opponents >= MAX_PLAYERS:
        reason = f"--opponents may be at most {MAX_PLAYERS - 1} in a cash game"
        raise bad_setting(f"{reason}; for more, add --tournament")
    return CashGame(rules_from(options), options["stack"], opponents, setup)


def _tournament(typed: Mapping[str, Any], setup: Setup) -> Game:
    # A cash game starts sooner without these.
    from ...protocol.settings import MAX_FIELD
    from ...rooms.tournament.settings import TournamentSettings
    from ..tournament.settings import settings_from
    from .tournament import TournamentGame

    changes = dict(typed)
    if "opponents" in typed:
        changes["players"] = whole_number("--opponents", typed["opponents"], 1, MAX_FIELD - 1) + 1
    usual = TournamentSettings(name="Tournament", preset="turbo")
    settings = settings_from(typed.get("structure"), changes, usual)
    return TournamentGame(settings, setup)


def _refuse(typed: Mapping[str, Any], names: tuple[str, ...], why: str) -> None:
    for name in names:
        if name in typed:
            raise bad_setting(f"--{name.replace('_', '-')} {why}")
