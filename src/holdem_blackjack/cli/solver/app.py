"""The solver's commands and their options."""

from typing import Annotated

import typer

from .. import options

app = typer.Typer()


@app.command()
@options.with_rules()
def solve(
    context: typer.Context,
    out: Annotated[
        str, typer.Option(metavar="FILE", help="Where to write the strategy.")
    ] = "solved.strategy",
    target: Annotated[
        float, typer.Option(metavar="MBB", help="Stop at this exploitability within the model.")
    ] = 3.0,
    iterations: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stop here, even short of the target.")
    ] = 5000,
    sizes: Annotated[
        int, typer.Option(min=1, max=20, metavar="N", help="Sizes of an opening bet in round 3.")
    ] = 4,
    fine: Annotated[
        bool, typer.Option("--fine", help="More bet and raise sizes after the commonest draws.")
    ] = False,
    threads: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Every core unless given.")
    ] = None,
    checkpoint_every: Annotated[
        int, typer.Option(min=0, metavar="SECONDS", help="Run the same command to resume.")
    ] = 900,
    as_json: options.Json = False,
    stack: options.Stack = None,
    **_rules: object,
) -> None:
    """Solve the two-player game, for any stacks and rules."""
    from .solve import solve_game

    raise typer.Exit(solve_game(options.rules_from(context.params), context.params))


@app.command(cls=options.ListsBots)
def exploit(
    bot: Annotated[str, typer.Option(metavar="NAME", help="Whom to judge.")] = "expert",
    bot_time: options.BotTime = options.BOT_TIME,
    strategy: Annotated[
        str | None, typer.Option(metavar="FILE", help="Judge expert with this, from hbj solve.")
    ] = None,
    seats: Annotated[
        int | None, options.number("Learn a response for one seat at a table of 2 to 9.")
    ] = None,
    stack: options.Stack = None,
    early: Annotated[
        bool, options.switch("--early", "With --seats: deviate only before round 3.")
    ] = False,
    no_search: Annotated[
        bool, options.switch("--no-search", "With --seats: judge expert's networks alone.")
    ] = False,
    effort: Annotated[
        float, typer.Option(metavar="X", help="More takes longer, and finds more to exploit.")
    ] = 1.0,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="For the sampling.")] = 0,
    as_json: options.Json = False,
) -> None:
    """Find what a best response wins from a bot, two-handed or at any table."""
    from .exploit import Options, report_exploitability

    asked = Options(bot, bot_time, strategy, seats, stack, early, no_search, effort, seed)
    report_exploitability(asked, as_json)
