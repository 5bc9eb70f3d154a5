"""How a bot fares in matches, in thousandths of a big blind per hand."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from holdem_blackjack import CALL, FOLD, HIT, STAND, Action, Phase, View, raise_to
from holdem_blackjack.arena import run_match
from holdem_blackjack.bots import Bot
from holdem_blackjack.bots.expert.bot import ExpertBot

RIVALS = ("caller", "random", "made-hands", "stabber", "odd-sizes")
LINE = "against {against:<10} {seats} seats {mbb_per_hand:>+6} ± {ci95} ({estimator})"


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


class OddSizes:
    """Stands on anything from 12, and bets and raises sizes that no bot was trained on."""

    def act(self, view: View) -> Action:
        legal, hand = view.legal, view.score
        assert legal is not None
        if legal.drawing:
            return HIT if legal.hit and hand.total < 12 else STAND
        if view.phase is not Phase.ROUND_3:
            return CALL
        if legal.raise_to and (hand.strength >= 20 or not legal.call):
            least, most = legal.raise_to
            return raise_to(least + (37 * len(view.history) + view.pot) % (most - least + 1))
        return FOLD if legal.call and hand.strength < 18 else CALL


class Unsolved(ExpertBot):
    """`expert`'s networks and search, even where it has a solution."""

    def fit(self, view: View) -> None:
        return None


def measure(match: tuple[str, int], options: argparse.Namespace) -> dict[str, object]:
    rival, seats = match
    own: dict[str, Bot] = {"made-hands": MadeHands(), "stabber": Stabber(), "odd-sizes": OddSizes()}
    own["unsolved"] = Unsolved(options.seed)
    bots: list[str | Bot] = [own.get(name) or name for name in (options.bot, rival)]
    played = run_match(
        bots,
        hands=options.hands,
        seed=options.seed,
        seats=seats,
        stack=options.stack,
        scoring=options.scoring,
        key="",  # So that the seed deals the same cards on every computer.
    )
    result = played.results[0]
    figures = {"mbb_per_hand": round(result.mbb_per_hand), "ci95": round(result.ci95)}
    return {"against": rival, "seats": seats, **figures, "estimator": played.pairs[0].estimator}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="odds")
    parser.add_argument("--against", nargs="+", default=RIVALS, help="shipped bots, or those here")
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 6])
    parser.add_argument("--stack", type=int, help="in chips, with a big blind of 20")
    parser.add_argument("--hands", type=int, default=30_000, help="hands in each match")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--scoring", choices=["auto", "plain", "duplicate", "aivat"], default="auto"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    options, rows = parser.parse_args(), []
    matches = [(rival, seats) for rival in options.against for seats in options.seats]
    with ProcessPoolExecutor() as pool:
        for row in pool.map(partial(measure, options=options), matches):
            rows.append(row)
            if not options.json:
                print(LINE.format_map(row), flush=True)
    if options.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
