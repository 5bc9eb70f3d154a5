from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from holdem_blackjack import GameError, Rules, score
from holdem_blackjack.coach import exact_odds

RANKS = "A23456789T"


def finishes(cards, shoe, least, stand_on, charlie):
    """Deals card by card. Yields each final hand with its chance, while it is out of the shoe."""
    now = score([f"{rank}s" for rank in cards], charlie)
    if now.bust or now.charlie or (len(cards) >= least and now.total >= stand_on):
        yield cards, now, Fraction(1)
        return
    for rank in [rank for rank in RANKS if shoe[rank]]:
        chance = Fraction(shoe[rank], shoe.total())
        shoe[rank] -= 1
        for *hand, later in finishes(cards + rank, shoe, least, stand_on, charlie):
            yield *hand, chance * later
        shoe[rank] += 1


def name_of(final):
    return str(final) if final.bust or final.charlie else str(final.total)


@pytest.mark.parametrize(
    ("cards", "against", "hits", "stand_on", "rules"),
    [
        ("T5", "T", None, 17, Rules()),
        ("T6", "9", 1, 19, Rules()),
        ("AAA23", "T", 0, 22, Rules()),
        ("A235", "9", None, 18, Rules(decks=2, charlie=5)),
    ],
)
def test_it_agrees_exactly_with_dealing_card_by_card(cards, against, hits, stand_on, rules):
    odds = exact_odds(cards, against, hits=hits, stand_on=stand_on, rules=rules)
    shoe = Counter((RANKS + "TTT") * 4 * rules.decks) - Counter(cards + against)
    for plan, least, stop in ((odds.stand, 0, 0), (odds.hit, len(cards) + 1, stand_on)):
        own, other, results = Counter(), Counter(), Counter()
        for _, mine, chance in finishes(cards, shoe, least, stop, rules.charlie):
            for held, theirs, then in finishes(against, shoe, 2, 17, rules.charlie):
                if hits in (None, len(held) - 2):
                    lead = mine.strength - theirs.strength
                    own[name_of(mine)] += chance * then
                    other[name_of(theirs)] += chance * then
                    results[name_of(mine), (lead > 0) - (lead < 0)] += chance * then
        every = own.total()
        assert plan.totals == {name: chance / every for name, chance in own.items()}
        assert odds.opponent == {name: chance / every for name, chance in other.items()}
        assert plan.bust == sum(c for name, c in own.items() if "bust" in name) / every
        assert plan.showdown.win == sum(results[name, 1] for name in own) / every
        assert plan.showdown.lose == sum(results[name, -1] for name in own) / every
        for name, showdown in plan.showdown_with.items():
            assert showdown.tie == results[name, 0] / own[name]


@pytest.mark.parametrize("hits", [None, [1, None, 0]])
def test_several_opponents_each_draw_from_what_my_cards_leave(hits):
    odds, shoe = exact_odds("K 5", "T 9 T", hits=hits), Counter((RANKS + "TTT") * 4)
    shoe -= Counter("T5T9T")
    results = Counter()
    for _, mine, chance in finishes("T5", shoe, 3, 17, 7):
        leads = {1: chance}
        for up, took in zip("T9T", hits or [None] * 3, strict=True):
            against, before, leads = Counter(), leads, Counter()
            for held, theirs, then in finishes(up, shoe, 2, 17, 7):
                lead = (mine.strength > theirs.strength) - (mine.strength < theirs.strength)
                against[lead] += then * (took in (None, len(held) - 2))
            for so_far, lead in product(before, against):
                leads[min(so_far, lead)] += before[so_far] * against[lead]
        results.update(leads)
    showdown = odds.hit.showdown
    assert [showdown.win, showdown.tie] == [results[lead] / results.total() for lead in (1, 0)]
    assert odds == exact_odds("K 5", ["T", "9", "T"], hits=hits)
    assert "not exactly" in odds.assumptions[2]


def test_always_hitting_from_a_full_deck_makes_the_known_share_of_charlies():
    firsts = (Fraction(16 if rank == "T" else 4, 52) for rank in RANKS)
    charlies = (exact_odds(rank, stand_on=22).hit.charlie for rank in RANKS)
    assert sum(a * b for a, b in zip(firsts, charlies, strict=True)) == Fraction(3049, 3344614)


@pytest.mark.parametrize("typed", ["A6", "a,6", " a , 6 ", "As 6h", "A♠️6♥", "AS6H", "A-6", "A+6"])
def test_cards_are_read_as_people_type_them(typed):
    assert exact_odds(typed, "10") == exact_odds("A 6", "t")


def test_every_ten_is_alike():
    assert (
        len({exact_odds(cards, "Q").hit.showdown for cards in ("10 6", "106", "K 6", "Jd6")}) == 1
    )


def test_a_bust_cannot_hit_but_may_still_win():
    odds = exact_odds("T 5 7", "6")
    assert (odds.hit, odds.stand.totals) == (None, {"bust 22": 1})
    worse = ("bust 23", "bust 24", "bust 25", "bust 26")
    assert odds.stand.showdown.win == sum(odds.opponent[name] for name in worse)
    assert "cannot hit" in odds.assumptions[0]


@pytest.mark.parametrize(
    ("cards", "options", "reason"),
    [
        ("A A A A A", {}, "only 4 aces"),
        ("A A A A", {"against": "A"}, "only 4 aces"),
        ("As 6", {"against": "As"}, "As cannot come up"),
        ("K Q 5 2", {}, "K Q 5 is bust already"),
        ("A A A A 2 2 2 2", {}, "at most 7 cards, not 8"),
        ("16", {}, '"16" is not a card'),
        ("A x", {}, '"x" is not a card'),
        (" ", {}, "name your cards"),
        ("A 6", {"against": ["T", " "]}, "needs an up card"),
        ("A 6", {"against": "2 3 4 5 6 7 8 9 T"}, "at most 8 opponents, not 9"),
        ("A 6", {"against": "T 5", "hits": 1}, "2 up cards and 1 number of hits"),
        ("A A", {"against": "A A A"}, "only 4 aces"),
        ("A 6", {"hits": 1}, "up card too"),
        ("A 6", {"against": "T", "hits": 6}, "at most 5"),
        ("A 6", {"against": "5", "hits": 0}, "cannot stand on two cards with 5 showing"),
        ("A 6", {"stand_on": 23}, "at most 22"),
    ],
)
def test_a_bad_question_names_its_fault(cards, options, reason):
    with pytest.raises(GameError, match=reason):
        exact_odds(cards, **options)
