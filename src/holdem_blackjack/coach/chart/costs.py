"""What each chart loses to `expert`. `python -m benchmarks.chart --save` writes the file."""

from pathlib import Path

import msgspec

FILE = Path(__file__).with_name("costs.json")


class Cost(msgspec.Struct, omit_defaults=True):
    """Thousandths of a big blind a hand over all seats, with half of a 95% interval."""

    mbb_per_hand: int
    ci95: int
    in_play: "Cost | None" = None
    """Where the figure rests on the advisor's values: the same from the chips won in play."""


def measured_costs() -> dict[int, Cost]:
    """By the number of seats."""
    return msgspec.json.decode(FILE.read_bytes(), type=dict[int, Cost])


def save_cost(seats: int, cost: Cost | None) -> None:
    """None forgets it, for a chart that has changed."""
    costs = {key: each for key, each in (measured_costs() | {seats: cost}).items() if each}
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(costs), indent=2) + b"\n")
