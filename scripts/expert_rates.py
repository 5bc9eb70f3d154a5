"""Measures the tendencies of `expert` against itself at each table size, for the statistics.

Usage: expert_rates.py FOLDER. The hands are kept there, and any that it already holds are used
again, so a changed definition costs no more play. Also prints the table in
docs/students/statistics.md.
"""

import json
import sys
from pathlib import Path
from statistics import pvariance

from holdem_blackjack import Dealer, Hand, records
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.coach.stats.expert_rates import SHIPPED
from holdem_blackjack.coach.stats.facts import TENDENCIES, HandFacts, facts_of

HANDS = {2: 1200, 3: 600, 4: 450, 5: 400, 6: 750, 7: 300, 8: 280, 9: 280}
STACK = 2000


def self_play(players: int, path: Path) -> list[records.HandRecord]:
    if not path.exists():
        bots = [make_bot("expert", f"{players}/{seat}") for seat in range(players)]
        draw = Dealer(players).draw
        hands = (play_hand(Hand([STACK] * players), bots, draw) for _ in range(HANDS[players]))
        path.write_text(records.dumps([records.HandRecord.of(hand) for hand in hands]))
    return records.load(path)


def count(tendency: str, hands: list[HandFacts]) -> tuple[int, int]:
    shown = [hand.tendencies[tendency] for hand in hands if tendency in hand.tendencies]
    return sum(shown), len(shown)


def variance_removed(hands: list[HandFacts]) -> float:
    adjusted = pvariance([hand.net_bb - hand.luck_bb for hand in hands])
    return 1 - adjusted / pvariance([hand.net_bb for hand in hands])


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for players in HANDS:
        played = self_play(players, folder / f"{players}.hbj")
        hands = [facts for r in played for p in range(players) if (facts := facts_of(r, p))]
        counts = {tendency: count(tendency, hands) for tendency in TENDENCIES}
        lines.append(f'  "{players}": {json.dumps(counts)}')
        rates = [f"{times / chances:.0%} of {chances:,}" for times, chances in counts.values()]
        cells = [str(players), *rates, f"{variance_removed(hands):.0%}"]
        print("|", " | ".join(cells), "|", flush=True)
    SHIPPED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
