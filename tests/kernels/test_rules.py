from collections import Counter

import pytest

from devtools.random_play import play_randomly
from holdem_blackjack import Rules
from holdem_blackjack.kernels import chance, flow
from holdem_blackjack.kernels.table import new_tables
from tests.kernels.agreement import compare_hand

STACKS = (2000, 35, 300, 90, 2000, 7)


def test_the_kernel_and_the_engine_agree_step_by_step():
    assert sum(map(compare_hand, range(5000))) > 100_000


def test_bulk_play_conserves_chips_and_does_not_depend_on_threads():
    alone = play_randomly(new_tables(50, Rules(), STACKS, seed=1), hands=20, threads=1)
    shared = play_randomly(new_tables(50, Rules(), STACKS, seed=1), hands=20, threads=3)
    assert alone[0] == shared[0]
    assert (alone[1] == shared[1]).all()
    assert alone[1].any() and not alone[1].sum(axis=1).any()


@pytest.mark.parametrize("decks", [1, 2])
def test_drawing_empties_the_shoe_exactly(decks):
    table = new_tables(1, Rules(decks=decks), STACKS)[0]
    flow.start(table)
    for _ in range(52 * decks):
        table["gone"][chance.draw_card(table)] += 1
    assert table["gone"].tolist() == [0, *[4 * decks] * 9, 16 * decks]


def test_cards_fall_as_often_as_the_deck_holds_them():
    table = new_tables(1, Rules(), STACKS)[0]
    drawn = Counter(chance.draw_card(table) for _ in range(26_000))
    assert [drawn[points] for points in range(1, 11)] == pytest.approx([2000] * 9 + [8000], rel=0.1)
