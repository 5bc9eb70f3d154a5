"""The `hbj tournament` commands and their options. Each imports its work late."""

from typing import Annotated

import typer

from ...model.errors import bad_setting
from .. import options
from ..options import argument, number, switch, value

app = options.command_group("Plan a tournament, or have bots play one out.")

Players = Annotated[int | None, number("How many enter; 6 unless given.")]
Preset = Annotated[str | None, value("NAME", "turbo, regular (the default) or deep.")]
Stack = Annotated[int | None, number("Each player's chips; 10,000 unless given.")]


@app.command(cls=options.ListsBots)
def simulate(
    context: typer.Context,
    players: Players = None,
    seats: options.Seats = None,
    minutes: options.Minutes = None,
    preset: Preset = None,
    stack: Stack = None,
    structure: options.Structure = None,
    bot: Annotated[
        list[str] | None, value("NAME", "See below; odds unless given. Repeat it to mix.")
    ] = None,
    bot_time: options.BotTime = options.BOT_TIME,
    seed: options.ResultSeed = None,
    as_json: options.Json = False,
) -> None:
    """Play a tournament out with bots, on a simulated clock."""
    from .settings import settings_from
    from .simulate import report_simulation

    settings = settings_from(structure, options.typed(context))
    report_simulation(settings, bot or ["odds"], bot_time, seed, as_json)


@app.command()
def structure(
    context: typer.Context,
    file: Annotated[str | None, argument("FILE", "TOML, CSV or TSV; options win over it.")] = None,
    players: Players = None,
    seats: options.Seats = None,
    minutes: options.Minutes = None,
    preset: Preset = None,
    stack: Stack = None,
    as_toml: Annotated[bool, switch("--toml", "Print a structure file, to save and edit.")] = False,
    as_json: options.Json = False,
) -> None:
    """Check or generate a tournament's levels and payouts."""
    from .settings import settings_from
    from .structure import print_plan, print_structure_file

    if as_toml and as_json:
        raise bad_setting("choose one of --toml and --json")
    settings = settings_from(file, options.typed(context))
    if as_toml:
        print_structure_file(settings)
    else:
        print_plan(settings, as_json)
