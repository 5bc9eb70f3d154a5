import csv
import io
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from holdem_blackjack import DECK, Dealer, GameError, Hand, Phase, Rules
from holdem_blackjack.bots import make_bot
from holdem_blackjack.coach import explore
from holdem_blackjack.coach.explorer.addresses import arguments_in, query_of
from holdem_blackjack.coach.explorer.describing import describe, skipped_to
from holdem_blackjack.coach.explorer.spots import read_spot
from holdem_blackjack.coach.steps import finish
from holdem_blackjack.engine.view import Contest
from tests.helpers import DATA

TO_THE_DRAW = "cc, cbr 40, cc, cbr 40, cc"
TO_ROUND_3 = f"{TO_THE_DRAW}, stand, hit, stand"
THREE_OF_SIX_DRAW = "cbr 40, f, f, cc, f, cc, cc, cc, cc"
SHORT = {"stacks": [150, 2000, 90], "rules": Rules(ante=0, decks=2, charlie=5, max_raises=1)}
OWN_STRATEGY = DATA / "formats" / "strategy-1.strategy"


def view_holding(position, hidden):
    """The real view of the player to act, dealt through the engine with those face-down cards."""
    spare = list(DECK * position.rules.decks)

    def take(name):
        spare.remove(card := next(card for card in spare if card.rank == name.replace("10", "T")))
        return card

    piles = [[None, take(seat.up), *[None] * 5] for seat in position.seats]
    hole, *hits = map(take, hidden.split())
    piles[position.player] = [hole, piles[position.player][1], *hits]
    hand = Hand([seat.starting_stack for seat in position.seats], position.rules)
    actions = [step.action for step in position.steps[: position.at]]
    while actions or hand.actor is None:
        if hand.actor is None:
            hand, _ = hand.deal(piles[hand.dealing_to].pop(0))
        else:
            hand, _ = hand.apply(actions.pop(0))
    return hand.view(position.player)


def assert_agrees(cell, advice, big_blind):
    assert {a: c for a, c in cell.policy.items() if c} == pytest.approx(
        {str(action): chance for action, chance in advice.policy.items()}
    )
    for shown, advised in ((cell.values, advice.ev), (cell.errors, advice.error)):
        in_bb = {str(action): chips / big_blind for action, chips in advised.items()}
        assert {"f": 0} | shown == pytest.approx({"f": 0} | in_bb)


@pytest.mark.parametrize(
    ("line", "up", "options"),
    [
        ("", "T T", {}),
        ("cc, cbr 40, cc, cc, cbr 40", "5 A", {}),
        (f"{TO_THE_DRAW}, hit, hit", "4 9", {}),
        (f"{TO_ROUND_3}, cbr 55", "T 7", {}),
        ("cbr 40, cbr 60, cbr 80, cc", "9 9", {"stacks": 100}),
        ("f, f, cbr 40", None, {"seats": 9}),
        (f"{THREE_OF_SIX_DRAW}, stand, hit", "? A 5 ? ? K", {"rivals": "never bluffs"}),
        (f"{THREE_OF_SIX_DRAW}, hit, stand, stand, stand, cc", "? 4 T ? ? A", {}),
        ("cc, cc, cc, cc, cc, cc, hit, hit, hit", "2 2 2", SHORT),
        ("cc, cc, cc, cbr 40", "A A A", {"rivals": {0: "beginner"}}),
    ],
)
def test_every_cell_is_what_expert_advises_for_the_cards_that_it_names(line, up, options):
    position, expert = explore(line, up, **options), make_bot("expert")
    for cell in position.cells:
        view = view_holding(position, cell.cards)
        advice = expert.advise(view, options.get("rivals", "expert"))
        assert_agrees(cell, advice, 20)
        assert (cell.total, position.exact) == (str(view.score), advice.exact)
    assert sum(cell.chance for cell in position.cells) == pytest.approx(1)
    assert sum(choice.chance for choice in position.choices) == pytest.approx(1)
    for seat in position.seats:
        assert sum(dict(seat.range).values()) == pytest.approx(1 - seat.folded, abs=1e-3)


@pytest.mark.parametrize("seats", [2, 5])
def test_the_address_of_any_decision_opens_with_the_same_advice_and_ranges(seats):
    rules = Rules(ante=3, small_blind=5, big_blind=12, spread=(1, 4), raise_at_least_last=True)
    hand, dealer, bot = Hand(range(300, 300 + 7 * seats, 7), rules), Dealer(3), make_bot("caller")
    rivals, contest, phases = {1: "calls too much"}, Contest((500,), (70, 30)), []
    while not hand.is_over:
        if hand.actor is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        view = replace(hand.view(hand.actor), contest=contest)
        if view.player == 0:
            position = explore(**arguments_in(dict(parse_qsl(query_of(view, rivals)))))
            [cell] = [cell for cell in position.cells if cell.cards == position.held]
            analysis = make_bot("expert").analyse(view, rivals)
            assert_agrees(cell, analysis.advice, 12)
            if view.phase is Phase.ROUND_3:
                assert dict(position.seats[1].range)["20"] == pytest.approx(analysis.rivals[1][20])
            phases.append(position.phase)
        hand, _ = hand.apply("hit" if view.legal.hit and len(view.cards) < 3 else bot.act(view))
    assert set(phases) == {"round 1", "round 2", "draw", "round 3"}


def test_a_range_is_the_cards_left_narrowed_by_the_seats_own_grids():
    assert {cell.label: cell.chance for cell in explore().cells}["10"] == pytest.approx(16 / 52)
    assert "A" not in [cell.label for cell in explore("cc, cc, cc, cc", "A A A A").cells]
    before = explore(TO_THE_DRAW, "T 7")
    stood = {
        c.total: c.chance * c.policy["stand"] / before.choices[-1].chance for c in before.cells
    }
    after = {cell.total: cell.chance for cell in explore(TO_ROUND_3, "T 7").cells}
    assert after == pytest.approx(stood, abs=1e-4)


def test_a_rivals_range_follows_how_they_are_taken_to_play():
    ranges = [explore("cc", seats=3, rivals=name).seats[2].range for name in ("caller", "tight")]
    assert dict(ranges[0]) == pytest.approx(dict(explore(seats=3).seats[2].range), abs=1e-4)
    assert dict(ranges[1]) != pytest.approx(dict(ranges[0]), abs=0.01)


def test_any_way_to_hold_a_total_can_stand_for_its_cell():
    line = f"{TO_THE_DRAW}, hit"
    usual = next(cell for cell in explore(line, "6 7").cells if cell.total == "hard 16")
    assert usual.cards == usual.ways[0][0]
    other = usual.ways[-1][0]
    position = explore(line, "6 7", held=" ".join(reversed(other.split())))
    [cell] = [cell for cell in position.cells if cell.total == "hard 16"]
    assert (cell.cards, cell.chance) == (other, usual.chance)
    assert_agrees(cell, make_bot("expert").advise(view_holding(position, other)), 20)


def test_a_step_that_expert_never_takes_is_marked_for_its_seat():
    line = "cc, cc, cc, cc, stand, stand, cbr 41, cbr 241"
    assert explore(line, at=0).unusual is None
    position = explore(line)
    assert position.unusual is not None and position.steps[position.unusual].player == 0


def test_shortcuts_lead_where_they_say():
    for phase in (Phase.ROUND_2, Phase.DRAW):
        spot = finish(skipped_to(read_spot("f, cc", seats=4, at=1), phase))
        assert (finish(describe(spot)).phase, str(spot.line[0])) == (phase, "f")
    turns = explore(seats=6).folds_to
    assert [seat for seat, _ in turns] == [3, 4, 5, 0]
    assert explore(",".join(turns[2][1]), seats=6).player == 5
    draws = explore(f"{TO_THE_DRAW}, hit", "8 5").draws
    ends = [explore(",".join([TO_THE_DRAW, "hit", *more]), "8 5") for more in draws[::4]]
    assert [(end.player, end.seats[0].drew) for end in ends] == [(1, 1), (1, 5)]


def test_every_seat_has_a_name_of_its_own():
    assert [seat.short_name for seat in explore("f," * 5, seats=6).seats][2:] == [
        *("EP", "MP", "CO", "BTN")
    ]
    assert len({seat.name for seat in explore("f," * 8, seats=9).seats}) == 9


def test_a_finished_hand_has_no_grid():
    position = explore("cc, cbr 40, f")
    assert (position.player, position.cells, position.choices) == (None, (), ())


def test_the_csv_has_each_cells_figures():
    position = explore("cbr 40", seats=6)
    rows = list(csv.DictReader(io.StringIO(position.to_csv())))
    assert [(row["cards"], row["action"]) for row in rows[-3:]] == [
        ("A", action) for action in ("f", "cc", "cbr 60")
    ]
    ace, row = position.cells[-1], rows[-1]
    written = [float(row[key]) for key in ("chance", "frequency", "value_bb", "error_bb")]
    figures = [ace.chance, *(each["cbr 60"] for each in (ace.policy, ace.values, ace.errors))]
    assert (len(rows), written) == (30, pytest.approx(figures, abs=1e-4))


def test_a_strategy_of_ones_own_sets_the_table_and_gives_the_advice(monkeypatch):
    position = explore(strategy=OWN_STRATEGY)
    table = {"rules": position.rules, "stacks": position.seats[0].starting_stack}
    assert (position.strategy, position.exact) == (OWN_STRATEGY.name, True)
    assert not explore(**table).exact
    monkeypatch.setenv("HBJ_STRATEGY", str(OWN_STRATEGY))
    assert explore(**table) == position
    assert explore().strategy is None
    for cell in position.cells:
        advice = make_bot("expert").advise(view_holding(position, cell.cards))
        assert_agrees(cell, advice, position.rules.big_blind)


@pytest.mark.parametrize(
    ("line", "options", "reason"),
    [
        ("cbr 50", {}, "40"),
        ("hit", {}, "draw"),
        ("f, cc", {}, "over"),
        ("dance", {}, "not an action"),
        ("cc," * 401, {}, "at most 400 actions"),
        ("", {"up": "T"}, "2 seats need 2 up cards, not 1"),
        ("", {"up": "T X"}, "not a card"),
        ("", {"up": "A A A A A"}, "only 4 aces"),
        ("", {"seats": 10}, "seats must be at most 9"),
        ("", {"seats": 3, "stacks": [10, 20]}, "3 seats need 3 stacks"),
        ("", {"stacks": [10, 0]}, "at least 1"),
        ("", {"rivals": "never bluff"}, 'did you mean "never bluffs"'),
        ("", {"rivals": {2: "odds"}}, "no seat 2"),
        ("", {"held": "5 6"}, "cannot hold 5 6 face down: they have 1"),
        ("", {"other_stacks": [5]}, "needs the prizes"),
        ("", {"strategy": "nowhere.strategy"}, "nowhere.strategy"),
        ("", {"strategy": OWN_STRATEGY, "seats": 3}, "does not fit this table"),
    ],
)
def test_a_bad_question_names_its_fault(line, options, reason):
    with pytest.raises(GameError, match=reason):
        explore(line, **options)
