"""The arena's command and its options."""

from typing import Annotated, Literal

import typer

from .. import options

app = typer.Typer()


@app.command(cls=options.ListsBots)
@options.with_rules()
def arena(
    context: typer.Context,
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help="Two or more of those below.")],
    hands: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Hands at each table; 10,000 unless given."),
    ] = None,
    seed: options.ResultSeed = None,
    seats: Annotated[
        int | None,
        options.number("Copies of the last bot fill spare seats; with too few, bots draw lots."),
    ] = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Every pair heads-up, instead of one table.")
    ] = False,
    until_settled: Annotated[
        bool,
        typer.Option(
            "--until-settled",
            help="Stop once one is better, or they are within --margin; at most 1,000,000 hands.",
        ),
    ] = False,
    margin: Annotated[
        float | None,
        typer.Option(metavar="MBB", help="10 unless given. It implies --until-settled."),
    ] = None,
    scoring: Annotated[
        Literal["auto", "plain", "duplicate", "aivat"],
        typer.Option(metavar="WAY", help="auto, plain, duplicate or aivat."),
    ] = "auto",
    restart_every: Annotated[
        int, options.number("Hands that a bot of your own plays in each new process.", min=1)
    ] = 500,
    fresh_deals: Annotated[
        bool,
        options.switch("--fresh-deals", "Repeat no cards, in case a bot keeps them in a file."),
    ] = False,
    workers: Annotated[int | None, options.number("Processes to play in; 1 unless given.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    checkpoint: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Keep progress here; run the same command to resume."),
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write every hand to a new .hbj file.")
    ] = None,
    plot: Annotated[
        str | None, typer.Option(metavar="FILE", help="Draw the ratings in an SVG file.")
    ] = None,
    bot_time: options.BotTime = options.BOT_TIME,
    as_json: options.Json = False,
    stack: options.Stack = None,
    **_rules: object,
) -> None:
    """Rate bots by playing them against each other."""
    from .launch import launch

    raise typer.Exit(launch(options.rules_from(context.params), context.params))
