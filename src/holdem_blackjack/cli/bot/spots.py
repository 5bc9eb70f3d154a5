"""Situations that bots often get wrong, which `hbj bot check` tries."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.dealer import make_rng
from ...engine.hand import Hand
from ...engine.view import Contest
from ...model.rules import MAX_CHIPS, MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules

_TO_DRAW = "cc, cc, cc, cc"
_TO_ROUND_3 = f"{_TO_DRAW}, stand, stand"
_OTHERS = ("Kd 9d", "Kc 8c", "Kh 7h", "Qd 6d", "Qc 5c", "Qh 4h", "Jd 3d", "Jc 8h")
_SHORT = 45  # The ante and the big blind, and one big blind more.


@dataclass(frozen=True)
class Spot:
    title: str
    hint: str
    script: str = ""
    """The actions that lead to the bot's turn."""
    cards: tuple[str, ...] = ("Ks Qs", "Ad Td")
    """Each player's, in the order dealt."""
    stacks: tuple[int, ...] = (2000, 2000)
    rules: Rules = STANDARD_RULES
    contest: Contest | None = None

    def hand(self) -> Hand:
        piles = [iter(pile.split()) for pile in self.cards]

        def dealt(hand: Hand) -> Hand:
            while hand.dealing_to is not None:
                hand, _ = hand.deal(next(piles[hand.dealing_to]))
            return hand

        hand = dealt(Hand(self.stacks, self.rules))
        for action in filter(None, self.script.split(", ")):
            hand = dealt(hand.apply(action)[0])
        return hand


SPOTS = (
    Spot("the first turn", "In round 1 everyone has one card, and there is no up card yet."),
    Spot("a free check", "When legal.call is 0, a call is a check.", "cc"),
    Spot(
        "capped raises",
        "Once a round's raises are used up, there is no legal.raise_to, however good the hand.",
        f"{_TO_ROUND_3}, cbr 40, cbr 80, cbr 120, cbr 160",
        ("As Ts", "Ad Td"),
    ),
    Spot(
        "a short all-in call",
        "A call may take the whole stack, and still be less than the bet.",
        f"{_TO_ROUND_3}, cbr 200",
        stacks=(2000, _SHORT),
    ),
    Spot(
        "a short all-in bet",
        "A short stack's only bet may be less than the usual least. Take it from legal.raise_to.",
        _TO_ROUND_3,
        ("As Ts", "Kd 9d"),
        (_SHORT, 2000),
    ),
    Spot(
        "a rival who is all-in",
        "With nobody left to call a raise, there is no legal.raise_to.",
        f"{_TO_ROUND_3}, cbr 20",
        stacks=(_SHORT, 2000),
    ),
    Spot(
        "all-in on the ante",
        "A player who is all-in still draws, with a stack of 0.",
        cards=("5s 4s", "Kd 9d"),
        stacks=(3, 2000),
    ),
    Spot(
        "a bust",
        "A bust player is still asked, so that nobody can tell, and may only stand.",
        f"{_TO_DRAW}, hit",
        ("Ks 6s Qs", "Kd 9d"),
    ),
    Spot(
        "betting a bust",
        "A bust player stays in, and has a total over 21.",
        f"{_TO_DRAW}, hit, stand, stand, cc, cbr 40",
        ("Ks 6s Qs", "Kd 9d"),
    ),
    Spot(
        "a full hand",
        "A Charlie cannot hit, however low its total.",
        f"{_TO_DRAW}, hit, hit, hit, hit, hit",
        ("2s 2c 2d 2h 3s As Ac", "Kd 9d"),
    ),
    Spot(
        "a rival's hits",
        "A rival's hole card and hits are hidden, so their places in cards are empty.",
        f"{_TO_DRAW}, hit, hit, stand",
        ("2s 3s 4s 5s", "Ad 6d"),
    ),
    Spot(
        "nine seats",
        "A table has up to nine players. Those who folded in round 1 have no up card.",
        "cc, f, cc, f, f, cc, f, cc, cc",
        ("Ks Qs", *_OTHERS),
        (2000,) * MAX_PLAYERS,
    ),
    Spot(
        "side pots",
        "Short stacks make several pots, and a player may be eligible for only some.",
        "cc, cc, cc, cc, cc, cc, stand, stand, stand, stand, cbr 20, cbr 200",
        (*_OTHERS[:3], "As 9s"),
        (15, _SHORT, 2000, 2000),
    ),
    Spot(
        "a five-card Charlie",
        "Under house rules a hand may be full sooner. Only legal says whether it may hit.",
        f"{_TO_DRAW}, hit, hit, hit",
        ("2s 2c 2d 2h 3s", "Kd 9d"),
        rules=Rules(charlie=5),
    ),
    Spot(
        "eight decks",
        "With several decks, one card can turn up more than once.",
        f"{_TO_DRAW}, hit, hit",
        ("4s 4s 4s 4s", "Kd 4s"),
        rules=Rules(decks=8),
    ),
    Spot(
        "other bet sizes",
        "The stakes and the spread can change. Keep a bet within legal.raise_to.",
        f"{_TO_ROUND_3}, cbr 21",
        rules=Rules(ante=0, small_blind=3, big_blind=7, spread=(3, 4), raise_at_least_last=True),
    ),
    Spot(
        "the button in the small blind",
        "Under house rules the last player in the list may be the first to act.",
        rules=Rules(button_posts_small_blind=True, max_raises=0),
    ),
    Spot(
        "huge stakes",
        "Chips can be too many for 32 bits, and bet sizes too many to list.",
        _TO_ROUND_3,
        ("As Ts", "Kd 9d"),
        (MAX_CHIPS, MAX_CHIPS),
        Rules(ante=10**11, small_blind=10**12, big_blind=2 * 10**12),
    ),
    Spot(
        "a tournament's bubble",
        "Near a tournament's prizes, the view has a contest.",
        "cbr 40",
        stacks=(900, 60),
        contest=Contest((30, 1500), (500, 300, 200)),
    ),
)


def random_starts(hands: int) -> Iterator[Hand]:
    """Always the same ones: tables of every size, with uneven stacks and some house rules."""
    rng = make_rng("starts")
    for _ in range(hands):
        rules = rng.choice(SPOTS).rules
        seats = rng.randint(MIN_PLAYERS, MAX_PLAYERS)
        most = [rng.choice((5, 20, 200)) * rules.big_blind for _ in range(seats)]
        yield Hand([rng.randint(1, chips) for chips in most], rules)
