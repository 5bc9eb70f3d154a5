"""The arena's command and its options."""

from typing import Annotated

import typer

from ...model.rules import STANDARD_RULES
from .. import options
from ..bot_help import ListsBots

app = typer.Typer()


@app.command(cls=ListsBots)
def arena(
    context: typer.Context,
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help="Two or more of those below.")],
    hands: Annotated[int, typer.Option(min=1, metavar="N", help="Hands to play.")] = 10_000,
    seed: options.ResultSeed = None,
    seats: Annotated[
        int | None,
        typer.Option(metavar="N", help="Copies of the last bot fill any spare seats."),
    ] = None,
    as_json: options.Json = False,
    ante: options.Ante = None,
    small_blind: options.SmallBlind = None,
    big_blind: options.BigBlind = None,
    stack: options.Stack = None,
    decks: options.Decks = STANDARD_RULES.decks,
    max_raises: options.MaxRaises = STANDARD_RULES.max_raises,
    spread: options.Spread = options.STANDARD_SPREAD,
    charlie: options.Charlie = STANDARD_RULES.charlie,
    raise_at_least_last: options.RaiseAtLeastLast = False,
    button_posts_small_blind: options.ButtonPostsSmallBlind = False,
) -> None:
    """Play bots against each other on duplicate deals."""
    from .report import report_match

    rules = options.rules_from(context.params)
    report_match(bots, rules, hands=hands, seed=seed, seats=seats, stack=stack, as_json=as_json)
