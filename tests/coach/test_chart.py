"""The bot that is measured must do what the page says, so these read the printed words."""

import re

import pytest

from devtools.chart_bot import ChartBot, chart_action
from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Hand, raise_to, score
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.coach.chart.printing import printed_chart
from holdem_blackjack.model.scores import score_points
from tests.helpers import TO_DRAW, play

ROWS = {
    section.title: {label: cells for label, *cells in section.rows}
    for section in printed_chart().sections
}


def action(line, up, hand):
    """Both players show `up`."""
    spot = play(line, [f"?? {up}{suit} ?? ??" for suit in "cd"])
    return chart_action(spot.view(spot.actor), hand)


def hard(total):
    return score_points(total, False, False)


def test_round_1_raises_where_it_could_check_and_otherwise_calls():
    lines = ("", "cc", "cbr 40", "cc, cbr 40")
    assert [action(line, "5", hard(7)) for line in lines] == [CALL, raise_to(40), CALL, CALL]


@pytest.mark.parametrize(
    ("row", "cards"),
    [
        ("21", "As Ks"),
        ("10, 11, 19 or 20", "As 8s"),
        ("10, 11, 19 or 20", "6s 5s"),
        ("Hard 15 to 18", "Ks 5s"),
        ("Anything else", "As 5s"),
        ("Anything else", "Ks 4s"),
    ],
)
def test_round_2_is_played_as_printed(row, cards):
    meanings = {
        "Raise": [raise_to(40), raise_to(80), CALL],
        "Bet": [raise_to(40), CALL, CALL],
        "Call": [CALL, CALL, CALL],
        "Fold": [CALL, FOLD, FOLD],
    }
    lines = ("cc, cc", "cc, cc, cbr 40", "cc, cc, cbr 40, cbr 80")
    for up, order in zip("9KA", ROWS["Round 2"][row], strict=True):
        assert [action(line, up, score(cards)) for line in lines] == meanings[order]


@pytest.mark.parametrize(
    ("row", "line"),
    [("You draw first", ""), ("They have hit", "hit, stand"), ("They stood pat", "stand")],
)
def test_the_draw_is_played_as_printed(row, line):
    for up, cell in zip("2A", ROWS["The draw"][row], strict=True):
        on_hard, on_soft = map(int, re.findall(r"\d+", cell))
        hands = [hard(on_hard - 1), hard(on_hard)]
        hands += [score_points(pips, True, False) for pips in (on_soft - 11, on_soft - 10)]
        assert [action(f"{TO_DRAW}, {line}", up, hand) for hand in hands] == [HIT, STAND] * 2


@pytest.mark.parametrize(
    ("row", "line", "short_of_it", "with_it"),
    [
        ("Bet, acting first", "", CALL, raise_to(200)),
        ("Bet, after they check", "cc", CALL, raise_to(200)),
        ("Bet as a bluff, with a bust", "", CALL, raise_to(200)),
        ("Call up to half the pot", "cbr 45", FOLD, CALL),
        ("Call more than that", "cbr 46", FOLD, CALL),
        ("Raise, every time", "cbr 40, cbr 80", CALL, raise_to(280)),
    ],
)
def test_round_3_is_played_as_printed(row, line, short_of_it, with_it):
    columns = [(draw, up) for draw in ("hit, stand", "stand") for up in "6T"]
    for (draw, up), cell in zip(columns, ROWS["Round 3"][row], strict=True):
        with_90_in_the_pot = f"cbr 40, cc, cc, cc, {draw}, {draw}, {line}"
        if cell == "Never":
            assert action(with_90_in_the_pot, up, hard(26)) == short_of_it
            continue
        least = int(cell.rstrip("+"))
        played = [action(with_90_in_the_pot, up, hard(total)) for total in (least - 1, least)]
        assert played == [short_of_it, with_it]


def test_the_chart_has_a_legal_action_for_every_turn():
    dealer, rival = Dealer(0), make_bot("random", 0)
    for deal in range(300):
        bots = [ChartBot(), rival][:: 1 if deal % 2 else -1]
        assert (
            sum(play_hand(Hand([2000, 20 + 7 * deal]), bots, dealer.draw).stacks) == 2020 + 7 * deal
        )
