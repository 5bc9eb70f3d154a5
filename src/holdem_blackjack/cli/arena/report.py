"""`hbj arena`."""

import json
import secrets
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Table

from ...arena import Match, run_match
from ...model.rules import Rules
from ..output import can_show_signs
from ..progress import show_progress


def report_match(
    bots: list[str],
    rules: Rules,
    *,
    hands: int,
    seed: int | None,
    seats: int | None,
    stack: int | None,
    as_json: bool,
) -> None:
    seed = secrets.randbelow(10**9) if seed is None else seed
    with show_progress("hands") as progress:
        match = run_match(
            bots, hands=hands, seed=seed, seats=seats, rules=rules, stack=stack, progress=progress
        )
    seats = sum(result.seats for result in match.results)
    if as_json:
        results = [asdict(result) for result in match.results]
        print(json.dumps({"results": results, "hands": match.hands, "seats": seats, "seed": seed}))
        return
    console = Console(markup=False, highlight=False)
    console.print(f"{match.hands} hands on duplicate deals, {seats} seats, seed {seed}")
    console.print(_results_table(match))
    console.print("mBB: thousandths of a big blind, won by each of the bot's seats.")
    console.print(_conclusion(match))


def _results_table(match: Match) -> Table:
    table = Table("Bot", box=box.SIMPLE_HEAD)
    for heading in ("Seats", "mBB a hand", "95% interval"):
        table.add_column(heading, justify="right")
    give_or_take = "±" if can_show_signs() else "+/-"
    for result in match.results:
        figures = (f"{result.mbb_per_hand:+.0f}", f"{give_or_take} {result.ci95:.0f}")
        table.add_row(result.bot, str(result.seats), *figures)
    return table


def _conclusion(match: Match) -> str:
    first = match.results[0]
    if abs(first.mbb_per_hand) <= first.ci95:
        return f"Too close to call: the interval for {first.bot} includes zero."
    return f"{first.bot} {'wins' if first.mbb_per_hand > 0 else 'loses'} by more than chance."
