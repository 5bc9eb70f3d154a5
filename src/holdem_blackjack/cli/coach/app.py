"""The coach's commands and their options."""

from typing import Annotated

import typer

from .. import options

app = typer.Typer()

Player = Annotated[
    str | None, typer.Option(metavar="WHO", help="A name or pN; whose cards it has unless given.")
]
Against = Annotated[
    list[str] | None,
    options.value("RIVAL", 'Assume a bot or a profile, as p2="never bluffs". Repeatable.'),
]


@app.command()
def review(
    files: options.RecordFiles,
    player: Player = None,
    against: Against = None,
    as_json: options.Json = False,
) -> None:
    """Judge each decision in a file, and say what the mistakes cost."""
    from .review import review_files

    raise typer.Exit(review_files(files, player, against or [], as_json))


@app.command()
@options.with_rules(["decks", "charlie"])
def odds(
    cards: Annotated[str, typer.Argument(metavar="CARDS", help='Your cards, such as "A 6".')],
    against: Annotated[
        list[str] | None, options.value("CARD", "An opponent's up card. Repeat it for several.")
    ] = None,
    hits: Annotated[
        list[str] | None,
        options.number("How many cards each of them drew, in order; ? if not known."),
    ] = None,
    stand_on: Annotated[int | None, options.number("The total at which you stop hitting.")] = None,
    as_json: options.Json = False,
    **rules: int,
) -> None:
    """Give the chances of each final total, and of winning."""
    from .odds import print_odds

    print_odds(
        cards, against or [], hits or [], stand_on, rules["decks"], rules["charlie"], as_json
    )


@app.command()
def stats(
    files: options.RecordFiles,
    player: Player = None,
    habits: Annotated[
        bool,
        typer.Option("--habits", help="Review every hand for the costliest habits."),
    ] = False,
    against: Against = None,
    as_json: options.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Sum up one player's winnings, luck and habits."""
    from .stats import report_stats

    raise typer.Exit(report_stats(files, player, habits, against or [], as_json, as_csv))
