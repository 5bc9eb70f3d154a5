"""Play random hands on the engine and the kernel together, and compare them after every step."""

import argparse
import random

from holdem_blackjack import Dealer, Hand, Phase, Rules, raise_to
from holdem_blackjack.kernels import flow
from holdem_blackjack.kernels.table import DRAW, OVER, Table, new_tables

PHASES = (Phase.ROUND_1, Phase.ROUND_2, Phase.DRAW, Phase.ROUND_3, Phase.OVER)
KINDS = ("fold", "call", "raise", "hit", "stand")


def random_start(rng: random.Random) -> Hand:
    """A new hand under any rules, with many short stacks."""
    big_blind = rng.choice([1, 2, 3, 20, 20, 101, 10**12])
    least = rng.choice([1, 2, 2, 3, 4, 10**14])
    rules = Rules(
        ante=rng.randint(0, big_blind),
        small_blind=rng.randint(0, big_blind),
        big_blind=big_blind,
        decks=rng.choice([1, 1, 2, 8]),
        max_raises=rng.choice([0, 1, 2, 3, 3, 5, 1000]),
        spread=(least, least + rng.choice([0, 1, 8, 8, 49])),
        charlie=rng.randint(5, 7),
        raise_at_least_last=rng.random() < 0.5,
        button_posts_small_blind=rng.random() < 0.5,
    )
    depths = rng.choices([2, 12, 30, 100], k=rng.randint(2, 9))
    return Hand([rng.randint(1, depth * big_blind) for depth in depths], rules)


def seen_in_engine(hand: Hand) -> tuple[object, ...]:
    legal = hand.legal
    choices = legal and (legal.drawing, legal.hit, legal.call, legal.raise_to or (0, 0))
    return hand.phase, hand.stacks, hand.actor, hand.dealing_to, choices


def seen_in_kernel(table: Table) -> tuple[object, ...]:
    phase, turn = table["phase"], table["turn"]
    stacks = tuple(table["stacks"][: table["players"]].tolist())
    if phase == OVER or table["dealing"]:
        return PHASES[phase], stacks, None, None if phase == OVER else turn, None
    choices = phase == DRAW, table["may_hit"], table["call"], (table["least_to"], table["most_to"])
    return PHASES[phase], stacks, turn, None, choices


def compare_hand(seed: int) -> int:
    """Count the steps of one hand, or raise at the first on which the two differ."""
    rng, dealer = random.Random(seed), Dealer(seed)
    hand = random_start(rng)
    table = new_tables(1, hand.rules, hand.starting_stacks)[0]
    flow.start(table)
    weights = {"fold": rng.choice([0.1, 0.3, 1]), "hit": rng.choice([1, 4])}
    steps = 0
    while (engine := seen_in_engine(hand)) == (kernel := seen_in_kernel(table)):
        if hand.is_over:
            return steps
        steps += 1
        if (legal := hand.legal) is None:
            card = dealer.draw(hand)
            hand, _ = hand.deal(card)
            flow.deal(table, card.points)
            continue
        [action] = rng.choices(legal.choices, [weights.get(a.kind, 1) for a in legal.choices])
        if action.kind == "raise" and legal.raise_to:
            action = raise_to(rng.randint(*legal.raise_to))
        hand, _ = hand.apply(action)
        flow.act(table, KINDS.index(action.kind), action.amount)
    raise AssertionError(f"hand {seed}, step {steps}: the engine has {engine}, the kernel {kernel}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    hands = parser.parse_args().hands
    steps = sum(map(compare_hand, range(hands)))
    print(f"They agree on all {steps:,} steps of {hands:,} hands.")


if __name__ == "__main__":
    main()
