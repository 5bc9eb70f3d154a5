"""The `hbj tournament` commands and their options. Each imports its work late."""

from typing import Annotated

import typer

from .. import options

app = typer.Typer(rich_markup_mode=None)

Players = Annotated[int | None, options.number("How many enter; 6 unless given.")]
Seats = Annotated[int | None, options.number("At each table, 2 to 9; 6 unless given.")]
Minutes = Annotated[int | None, options.number("The wanted length; the preset's unless given.")]
Preset = Annotated[
    str | None, typer.Option(metavar="NAME", help="turbo, regular (the default) or deep.")
]
Stack = Annotated[int | None, options.number("Each player's chips; 10,000 unless given.")]


@app.callback(invoke_without_command=True)
def tournament(context: typer.Context) -> None:
    """Plan a tournament, or have bots play one out."""
    if context.invoked_subcommand is None:
        print(context.get_help())


@app.command()
def simulate(
    context: typer.Context,
    players: Players = None,
    seats: Seats = None,
    minutes: Minutes = None,
    preset: Preset = None,
    stack: Stack = None,
    structure: Annotated[
        str | None, typer.Option(metavar="FILE", help="A structure file; options win over it.")
    ] = None,
    bot: Annotated[str, typer.Option(metavar="NAME", help="odds, caller or random.")] = "odds",
    seed: options.ResultSeed = None,
    as_json: options.Json = False,
) -> None:
    """Play a tournament out with bots, on a simulated clock."""
    from .settings import settings_from
    from .simulate import report_simulation

    report_simulation(settings_from(structure, options.typed(context)), bot, seed, as_json)
