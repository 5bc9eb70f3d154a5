"""How `odds` fares in duplicate matches, in thousandths of a big blind per hand."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from holdem_blackjack import CALL, FOLD, HIT, STAND, Action, Phase, View, raise_to
from holdem_blackjack.arena import run_match

RIVALS = ("caller", "random", "made-hands", "stabber")
MATCHES = [(rival, seats) for rival in RIVALS for seats in (2, 6)]


class MadeHands:
    """A plain, sensible player: hits to 17, bets made hands as high as it can, folds busts."""

    def act(self, view: View) -> Action:
        legal, hand = view.legal, view.score
        assert legal is not None
        if legal.drawing:
            return HIT if legal.hit and hand.total < 17 else STAND
        if hand.bust:
            return FOLD if legal.call else CALL
        is_made = hand.strength >= (20 if legal.call else 19)
        if legal.raise_to and is_made:
            return raise_to(legal.raise_to[1])
        is_weak = view.phase is Phase.ROUND_3 and hand.strength < 19
        return FOLD if is_weak and legal.call else CALL


class Stabber(MadeHands):
    """The same, but bets the minimum with anything when round 3 is checked to it."""

    def act(self, view: View) -> Action:
        legal = view.legal
        if view.phase is Phase.ROUND_3 and legal and legal.raise_to and not legal.call:
            return raise_to(legal.raise_to[0])
        return super().act(view)


def measure(match: tuple[str, int], hands: int, seed: int) -> dict[str, object]:
    rival, seats = match
    opponent = {"made-hands": MadeHands(), "stabber": Stabber()}.get(rival) or rival
    result = run_match(["odds", opponent], hands=hands, seed=seed, seats=seats).results[0]
    figures = {"mbb_per_hand": round(result.mbb_per_hand), "ci95": round(result.ci95)}
    return {"against": rival, "seats": seats, **figures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=30_000, help="hands in each match")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="print JSON")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(partial(measure, hands=args.hands, seed=args.seed), MATCHES))
    line = "against {against:<10} {seats} seats {mbb_per_hand:>+6} ± {ci95}"
    print(json.dumps(rows) if args.json else "\n".join(line.format_map(row) for row in rows))


if __name__ == "__main__":
    main()
