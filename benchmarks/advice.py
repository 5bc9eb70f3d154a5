"""Whether `expert`'s advice can be believed.

python -m benchmarks.advice soundness [--count SPOTS]     faults after erratic play
python -m benchmarks.advice calibration [--count HANDS]   values against what self-play then wins
python -m benchmarks.advice errors [--count SPOTS]        stated errors against many playouts
"""

import argparse
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, variance

import numpy as np

from devtools.erratic import erratic_hand, faults_in
from holdem_blackjack import FOLD, Action, Dealer, Hand, Phase, View
from holdem_blackjack.bots.expert.bot import ExpertBot
from holdem_blackjack.probability.intervals import NORMAL_975, ci95_of
from holdem_blackjack.solver.advice import Advice
from holdem_blackjack.solver.blas import on_one_thread
from holdem_blackjack.solver.multiway import advisor
from holdem_blackjack.solver.multiway.hands import AFTER_STAND, HANDS, hand_index
from holdem_blackjack.solver.multiway.history import follow
from holdem_blackjack.solver.multiway.yardstick import Challenge, Playout

_PLAYOUTS = 8


def soundness(count: int, seed: int) -> None:
    expert, faults = ExpertBot(), 0
    turns = ((hand, turn) for hand in itertools.count(seed * 10**6) for turn in erratic_hand(hand))
    for hand, (_, view, _) in itertools.islice(turns, count):
        for fault in faults_in(view, expert.analyse(view)):
            print(f"hand {hand}, event {len(view.history)}: {fault}", flush=True)
            faults += 1
    print(f"{faults} faults in {count:,} spots")


def self_play(seed: int) -> tuple[list[tuple[View, Action, Advice]], Hand]:
    """One dealt hand at a table of six."""
    expert, dealer, rng = ExpertBot(), Dealer(seed), random.Random(seed)
    hand, turns = Hand([2000] * 6), []
    while not hand.is_over:
        if hand.actor is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        advice = expert.advise(view := hand.view(hand.actor))
        [action] = rng.choices(list(advice.policy), list(advice.policy.values()))
        turns.append((view, action, advice))
        hand, _ = hand.apply(action)
    return turns, hand


def calibration(count: int, seed: int) -> None:
    groups = defaultdict[tuple[str, str], list[tuple[int, float, float, float]]](list)
    for number in range(count):
        turns, end = self_play(seed * 10**6 + number)
        for view, action, advice in turns:
            assert view.player is not None
            said, won = advice.ev[action], end.stacks[view.player] - view.players[view.player].stack
            size = "under 2 BB" if said < 40 else "2 to 8 BB" if said < 160 else "8 BB or more"
            if action != FOLD:
                groups[view.phase, size].append((number, said, won, advice.error[action]))
    for (phase, size), rows in sorted(groups.items()):
        hands, said_bb, won_bb, errors = np.array(rows).T / [[1], [20], [20], [20]]
        gaps = won_bb - said_bb
        # Decisions in one hand share their luck, so the interval is over whole hands.
        by_hand = np.bincount(hands.astype(int), gaps - gaps.mean())
        ci95 = NORMAL_975 * np.linalg.norm(by_hand) / len(rows)
        print(
            f"{phase:<8} {size:<13} {len(rows):>6} decisions: said {said_bb.mean():.2f} BB "
            f"± {errors.mean():.2f}, won {won_bb.mean():.2f} ± {ci95:.2f}"
        )


def playouts(view: View, action: Action, rng: np.random.Generator) -> Iterator[float]:
    """What the action wins in big blinds, as the bot plays on against the ranges that it shows."""
    game = advisor.game_of(view, {})
    position, ranges = follow(game, view.history), np.zeros((9, HANDS))
    known, seat, hand = (
        advisor.evaluate(position, view).ranges,
        position.actor,
        hand_index(view.score),
    )
    ranges[:, : known.shape[1]] = known
    ranges[seat] = np.arange(HANDS) == (AFTER_STAND[hand] if view.phase is Phase.ROUND_3 else hand)
    challenge = Challenge(game, game.networks.values, early="bot", late="bot")
    for _ in range(_PLAYOUTS):
        playout = Playout(challenge, seat, position, ranges, rng)
        yield playout.play(action) + view.players[seat].in_pot / view.rules.big_blind


@on_one_thread()
def errors(count: int, seed: int) -> None:
    rng, groups = np.random.default_rng(seed), defaultdict[tuple[str, str], list[list[float]]](list)
    for number in range(seed * 10**6, seed * 10**6 + count):
        kind, phase = ("self-play", "erratic")[number % 2], list(Phase)[number // 2 % 4]
        turns = erratic_hand(number) if kind == "erratic" else self_play(number)[0]
        views = [v for turn in turns for v in turn if isinstance(v, View) and v.phase is phase]
        if not views or (view := views[rng.integers(len(views))]).contest:
            continue
        advice, blind = advisor.analyse(view, {}).advice, view.rules.big_blind
        actions = [action for action in advice.policy if action != FOLD]
        if actions and (error := advice.error[action := actions[0]] / blind):
            gaps = [
                (won - advice.ev[action] / blind) / error for won in playouts(view, action, rng)
            ]
            groups[kind, phase].append(gaps)
    for (kind, name), rows in sorted(groups.items()):
        # The playouts' own noise is taken out.
        squares = [fmean(gaps) ** 2 - variance(gaps) / len(gaps) for gaps in rows]
        print(
            f"{kind:<10} {name:<8} {len(rows):>4} spots: the mean squared error is "
            f"{fmean(squares):.2f} ± {ci95_of(squares):.2f} times what is stated"
        )


def main() -> None:
    checks = {"soundness": (soundness, 20_000), "calibration": (calibration, 5000)}
    checks["errors"] = (errors, 800)
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", choices=checks)
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    check, count = checks[options.check]
    check(options.count or count, options.seed)


if __name__ == "__main__":
    main()
