"""The commands and their options. Each imports its work late, so that `--help` is quick."""

import sys
from typing import Annotated, Literal

import typer

from ..model.errors import bad_setting
from ..narration.rules_text import rules_markdown
from . import options
from .arena.app import app as arena_app
from .bot.app import app as bot_app
from .coach.app import app as coach_app
from .db import app as db_app
from .league.app import app as league_app
from .number_options import read_numbers
from .options import argument, number, switch, value
from .output import can_show_signs, has_desktop
from .repeated_options import refuse_repeats
from .serve.command import serve
from .solver.app import app as solver_app
from .tournament.app import app as tournament_app

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # Loading Rich would double the time that --help takes.
    pretty_exceptions_enable=False,  # They print local variables, which may be hidden cards.
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(arena_app)
app.add_typer(league_app)
app.add_typer(coach_app)
app.add_typer(solver_app)
app.add_typer(bot_app, name="bot")
app.add_typer(db_app, name="db")
app.add_typer(tournament_app, name="tournament")


@app.callback(invoke_without_command=True)
def hbj(
    context: typer.Context,
    version: Annotated[bool, switch("--version", "Print the version.")] = False,
) -> None:
    """Hold'em Blackjack: poker betting around a blackjack hand.

    With no command, it opens the card room in your browser, as serve does. With no desktop, it
    starts a game in the terminal, as play does.
    """
    if version:
        from importlib import metadata

        print(f"hbj {metadata.version('holdem-blackjack')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        app(["serve" if has_desktop() else "play"], prog_name="hbj")
    else:  # A script would wait for ever.
        print(context.get_help())


app.command()(serve)


@app.command(cls=options.ListsBots)
@options.with_rules()
def play(
    context: typer.Context,
    opponents: Annotated[
        int | None, number("How many bots; 5 unless given. Over 8 needs --tournament.")
    ] = None,
    bot: Annotated[
        list[str] | None, value("NAME", "See below; odds unless given. Repeat it to mix.")
    ] = None,
    bot_time: options.BotTime = options.BOT_TIME,
    speed: Annotated[
        Literal["slow", "normal", "fast", "instant"],
        value("PACE", "slow, normal, fast or instant."),
    ] = "normal",
    watch: Annotated[
        bool, switch("--watch", "After you fold, watch the rest of the hand.")
    ] = False,
    hands: Annotated[int | None, number("Leave after this many hands.", min=1)] = None,
    seed: Annotated[int | None, number("Make the game repeatable.")] = None,
    save: Annotated[str | None, value("FILE", "Append each finished hand, as you saw it.")] = None,
    plain: options.Plain = False,
    no_color: options.NoColor = False,
    tournament: Annotated[
        bool, switch("--tournament", "Play a tournament, with rising stakes.")
    ] = False,
    seats: options.Seats = None,
    preset: Annotated[
        str | None, value("NAME", "A tournament's: turbo (the default), regular or deep.")
    ] = None,
    minutes: options.Minutes = None,
    structure: options.Structure = None,
    stack: Annotated[
        int | None, number("Each player's chips; 100 big blinds, or 10,000 in a tournament.")
    ] = None,
    **_rules: object,
) -> None:
    """Play against bots in the terminal."""
    from .play.launch import launch

    launch(context.params, options.typed(context))


@app.command(cls=options.ListsBots)
def join(
    url: Annotated[str, argument("URL", "The game's link.")],
    name: Annotated[str | None, value("TEXT", "Who you are; remembered for each server.")] = None,
    watch: Annotated[bool, switch("--watch", "Take no seat, and do not enter.")] = False,
    bot: Annotated[str | None, value("NAME", "Seat this bot, labelled as one, not you.")] = None,
    bot_time: Annotated[float, value("SECONDS", "How long every one of its turns lasts.")] = 1.0,
    plain: options.Plain = False,
    no_color: options.NoColor = False,
) -> None:
    """Play in a card room's game or tournament, from the terminal."""
    from .join.launch import join_as_bot, join_room

    if bot is None:
        join_room(url, name=name, watch=watch, plain=plain, color=not no_color)
    elif watch:
        raise bad_setting("choose one of --bot and --watch")
    else:
        join_as_bot(url, bot, name=name, seconds=bot_time)


@app.command()
def rules() -> None:
    """Print the rules."""
    from rich.console import Console
    from rich.markdown import Markdown

    text, console = rules_markdown(), Console()
    if can_show_signs():
        console.print(Markdown(text), width=min(console.width, 100))
    else:
        print(text, end="")


@app.command()
def replay(files: options.RecordFiles, as_json: options.Json = False) -> None:
    """Check each hand in a file against the rules, and tell it."""
    from .replay import replay_files

    raise typer.Exit(replay_files(files, as_json))


@app.command(cls=options.ListsBots)
def advise(
    files: options.RecordFiles,
    bot: Annotated[str | None, value("NAME", "Whom to ask; the strongest unless given.")] = None,
    against: Annotated[
        list[str] | None,
        value("RIVAL", 'Reply to a bot or a profile, as odds or p2="never bluffs". Repeatable.'),
    ] = None,
    bot_time: options.BotTime = options.BOT_TIME,
    as_json: options.Json = False,
) -> None:
    """Say what a bot would do where each hand in a file stops."""
    from .advise import advise_files

    raise typer.Exit(advise_files(files, bot, against or [], bot_time, as_json))


# Last, when every command is there.
read_numbers(app)
refuse_repeats(app)
