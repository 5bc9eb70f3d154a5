"""How far the odds against several opponents are from dealing them all from one deck.

python -m benchmarks.odds [--deals N]

It deals each case many times, and prints the chance of winning by standing, in percent.
"""

import argparse

import numpy as np

from holdem_blackjack.coach import exact_odds
from holdem_blackjack.coach.odds.report import DEALER_STANDS_ON
from holdem_blackjack.coach.odds.typed import read_cards, shoe_without
from holdem_blackjack.model.rules import STANDARD_RULES
from holdem_blackjack.model.scores import CHARLIE_STRENGTH
from holdem_blackjack.probability.counting import score_of
from holdem_blackjack.probability.intervals import NORMAL_975

_CASES = [
    ("K 9", "T 5 A"),
    ("K 8", "6 6"),
    ("K Q", "T T 9 A 4"),
    ("9 8", "2 3 7"),
    ("A K", "T T T T A"),
    ("K Q", "2 3 4 5 6 7 8 9"),
]


def dealt_wins(cards: str, against: str, deals: int) -> float:
    mine, ups, charlie = read_cards(cards), read_cards(against), STANDARD_RULES.charlie
    deck = np.repeat(np.arange(1, 11, dtype=np.int8), shoe_without([*mine, *ups], 1))
    decks = np.random.default_rng(0).permuted(np.tile(deck, (deals, 1)), axis=1)
    own, used = score_of([card.points for card in mine], charlie).strength, np.zeros(deals, int)
    is_ahead = np.ones(deals, bool)
    for up in ups:
        pips, has_ace = np.full(deals, up.points), np.full(deals, up.points == 1)
        is_drawing = np.ones(deals, bool)
        for _ in range(charlie - 1):
            card, took_it = decks[np.arange(deals), used] * is_drawing, is_drawing
            used, pips, has_ace = used + took_it, pips + card, has_ace | (card == 1)
            total = pips + 10 * (has_ace & (pips <= 11))
            is_drawing = took_it & (total < DEALER_STANDS_ON)
        is_ahead &= own > np.where(pips > 21, 21 - pips, np.where(took_it, CHARLIE_STRENGTH, total))
    return float(is_ahead.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400_000)
    deals = parser.parse_args().deals
    for cards, against in _CASES:
        showdown = exact_odds(cards, against).stand.showdown
        assert showdown
        stated, dealt = float(showdown.win), dealt_wins(cards, against, deals)
        ci95 = NORMAL_975 * (dealt * (1 - dealt) / deals) ** 0.5
        print(f"{cards} against {against}: stated {stated:.2%}, dealt {dealt:.2%} ± {ci95:.2%}")


if __name__ == "__main__":
    main()
