"""The `hbj bot` commands and their options. Each imports its work late."""

from typing import Annotated

import typer

from .. import options

app = options.command_group("Start a bot of your own, or test one.")


@app.command()
def new(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="End it in .js for JavaScript.")
    ] = "my_bot.py",
) -> None:
    """Write a working bot for you to improve. No file is overwritten."""
    from .new import write_starter

    write_starter(file)


@app.command(cls=options.ListsBots)
def check(
    name: Annotated[str, typer.Argument(metavar="BOT", help="Such as my_bot.py:MyBot.")],
    bot_time: options.BotTime = options.BOT_TIME,
) -> None:
    """Put a bot in awkward spots, and explain what fails."""
    from .check import check_bot

    raise typer.Exit(check_bot(name, bot_time))
