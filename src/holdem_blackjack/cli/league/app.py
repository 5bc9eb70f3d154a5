"""The league's command and its options."""

from typing import Annotated

import typer

from ...model.rules import MAX_PLAYERS, MIN_PLAYERS
from .. import options
from ..options import argument, number, switch, value

app = typer.Typer()


@app.command()
@options.with_rules()
def league(
    context: typer.Context,
    folder: Annotated[str, argument("FOLDER", "Each folder in it is an entry.")],
    mark: Annotated[
        list[str] | None,
        value("BOT", "A built-in bot, such as odds, to compare rounds by. Repeatable."),
    ] = None,
    against: Annotated[
        list[str] | None,
        value("RIVAL", "A gauntlet: all play just this entry or built-in bot. Repeatable."),
    ] = None,
    seats: Annotated[int, number("At each table.", min=MIN_PLAYERS, max=MAX_PLAYERS)] = 2,
    hands: Annotated[
        int, number("In a close match; a one-sided one gets as few as a fifth.", min=1, max=10**7)
    ] = 5000,
    out: Annotated[
        str | None, value("FOLDER", "Where to write the page; _page in FOLDER unless given.")
    ] = None,
    trust: Annotated[
        bool, switch("--trust", "Use no sandbox: entries can then do whatever you can.")
    ] = False,
    seed: Annotated[
        int | None, number("Deals a copy of the league the same cards; random unless given.")
    ] = None,
    workers: Annotated[
        int | None, number("Processes to play in; 1 unless given.", min=1, max=1024)
    ] = None,
    scheduler: Annotated[str | None, value("ADDRESS", "Play on this Dask cluster.")] = None,
    bot_time: options.BotTime = options.BOT_TIME,
    as_json: options.Json = False,
    stack: options.Stack = None,
    **_rules: object,
) -> None:
    """Play a folder of bots against each other, and write a page of standings."""
    from .launch import launch

    raise typer.Exit(launch(options.rules_from(context.params), context.params))
