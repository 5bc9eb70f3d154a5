"""Prints the tables of docs/students/strategy.md, from the shipped strategy."""

from collections import defaultdict

import numpy as np

from holdem_blackjack.solver.headsup.card_removal import compatibility
from holdem_blackjack.solver.headsup.ranges import at_the_draw, early_reaches, standing_hands
from holdem_blackjack.solver.headsup.strategy import Strategy, read_strategy
from holdem_blackjack.solver.shipped import STANDARD

NAMES = "A23456789T"
TOTALS = range(12, 21)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def print_opening(strategy: Strategy) -> None:
    tree, policy = strategy.game.round_1, strategy.policies()[0][0]
    row("Hole card", *NAMES)
    nodes = {"Small blind": 0}
    for child in tree.children(0)[1:]:
        nodes[f"Big blind, after {tree.actions[child].kind}"] = child
    for who, node in nodes.items():
        for child in tree.children(node):
            row(f"{who}: {tree.actions[child].kind}", *(f"{100 * p:.0f}" for p in policy[child]))


def print_standing_pat(strategy: Strategy) -> None:
    """Over the hands that it really plays against itself."""
    game = strategy.game
    holes = [at_the_draw(game, early_reaches(game, strategy.policies(), p)) for p in (0, 1)]
    counts = defaultdict[tuple[str, int], np.ndarray](lambda: np.zeros(2))
    for pair, ups in enumerate(game.up_cards):
        hands = game.hands(ups)
        hits = [strategy.hit_chances(pair, player) for player in (0, 1)]
        first = standing_hands(hands[0], holes[0][pair][:, None], hits[0])
        rival = (holes[1][pair] * hands[1].hole_chances) @ compatibility(hands[1], 0, hands[0], 0)
        shows = "a ten" if ups[0] == 9 else "8 or 9" if ups[0] > 6 else "2 to 7"
        cases = [(f"First, showing {shows}", 0, rival, hits[0][0][:, 0])]
        for count, stood in enumerate(first):
            rival = stood[:, 0] @ compatibility(hands[0], count, hands[1], 0)
            name = "Second, after a hit" if count else "Second, after a pat hand"
            cases.append((name, 1, rival, hits[1][0][:, count]))
        for name, player, rival, hitting in cases:
            mass = game.chance_of(ups) * holes[player][pair] * hands[player].hole_chances * rival
            for hole in range(1, 10) if ups[player] else ():
                asked = mass[:, hole]
                counts[name, hole + ups[player] + 2] += (
                    asked @ (1 - hitting[:, hole]),
                    asked.sum(),
                )
    row("Hard total", *TOTALS)
    for name in sorted({name for name, _ in counts}):
        shares = (counts[name, total] for total in TOTALS)
        row(
            name, *(f"{100 * stood / asked:.0f}" if asked > 1e-4 else "" for stood, asked in shares)
        )


def main() -> None:
    strategy = read_strategy(STANDARD)
    print(strategy.info)
    print_opening(strategy)
    print_standing_pat(strategy)


if __name__ == "__main__":
    main()
