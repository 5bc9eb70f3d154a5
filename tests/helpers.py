"""Short ways to set up hands, shared by all the tests."""

import random
import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

from holdem_blackjack import DECK, Dealer, Hand, Rules, raise_to
from holdem_blackjack.records import HandRecord, replay

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
HBJ = [sys.executable, "-m", "holdem_blackjack"]

EXAMPLE = """\
variant = "HBJ"
ante = 5
small_blind = 10
big_blind = 20
starting_stacks = [2000, 2000, 2000]
actions = [
  "d dh p1 As", "d dh p2 7c", "d dh p3 Kd",
  "p3 cbr 40", "p1 cc", "p2 f",
  "d dh p1 Js", "d dh p3 5h",
  "p1 cc", "p3 cc",
  "p1 stand", "p3 hit", "d dh p3 9c", "p3 stand",
  "p1 cc", "p3 cbr 200 # a bluff with 24", "p1 cc",
]
finishing_stacks = [2270, 1975, 1755]
"""


def hbj(*args, stdin=b"", **options):
    """Run the real command. Its output comes back as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    run = subprocess.run(
        [*HBJ, *map(str, args)], input=data, capture_output=True, timeout=120, **options
    )
    run.stdout, run.stderr = run.stdout.decode(), run.stderr.decode()
    assert "Traceback" not in run.stderr, run.stderr
    return run


def with_arena_key(data_home):
    (folder := data_home / "holdem-blackjack").mkdir(parents=True)
    (folder / "arena.key").write_text("tests")
    return data_home


def play(script, cards=None, stacks=None, **rules):
    """Apply comma-separated actions, dealing each player their own `cards` as they fall due."""
    cards = cards or ["Ks Qs", "Kd 9d", "Kc 8c", "Kh 7h"][: len(stacks or "12")]
    piles = [pile.split() for pile in cards]
    hand = Hand(stacks or [2000] * len(piles), Rules(**rules))

    def dealt(hand):
        while hand.dealing_to is not None:
            card = piles[hand.dealing_to].pop(0)
            hand, _ = hand.deal(None if card == "??" else card)
        return hand

    for action in filter(str.strip, script.split(",")):
        hand, _ = dealt(hand).apply(action)
    return dealt(hand)


def showdown(*cards, stacks=None, **rules):
    """Everyone calls throughout, and draws the whole of their own cards."""
    hand = play("", cards, stacks, **rules)
    script = []
    while not hand.is_over:
        wants_more = len(hand.cards[hand.actor]) < len(cards[hand.actor].split())
        script.append("cc" if not hand.legal.drawing else "hit" if wants_more else "stand")
        hand = play(",".join(script), cards, stacks, **rules)
    return hand


TO_DRAW = "cc, cc, cc, cc"
TO_ROUND_3 = f"{TO_DRAW}, stand, stand"


@st.composite
def any_rules(draw):
    big_blind = draw(st.sampled_from([1, 2, 3, 20, 101]))
    least = draw(st.integers(1, 4))
    return Rules(
        ante=draw(st.integers(0, big_blind)),
        small_blind=draw(st.integers(0, big_blind)),
        big_blind=big_blind,
        decks=draw(st.sampled_from([1, 1, 2, 8])),
        max_raises=draw(st.integers(0, 5)),
        spread=(least, least + draw(st.integers(0, 10))),
        charlie=draw(st.integers(5, 7)),
        raise_at_least_last=draw(st.booleans()),
        button_posts_small_blind=draw(st.booleans()),
    )


@st.composite
def any_start(draw):
    """A new hand under any rules, with many short stacks."""
    rules = draw(any_rules())
    stack = st.integers(1, 12 * rules.big_blind) | st.integers(1, 100 * rules.big_blind)
    return Hand(draw(st.lists(stack, min_size=2, max_size=9)), rules)


@st.composite
def any_playthrough(draw):
    """Every state of a hand played at random, with few enough folds to reach most showdowns."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    dealer = Dealer(rng.random())
    states = [hand := draw(any_start())]
    while not hand.is_over:
        assert len(states) < 1000, "the hand does not end"
        if hand.legal is None:
            hand, _ = hand.deal(dealer.draw(hand))
        else:
            choices = hand.legal.choices
            action = rng.choices(choices, [1 if a.kind == "fold" else 5 for a in choices])[0]
            if action.kind == "raise":
                action = raise_to(rng.randint(*hand.legal.raise_to))
            hand, _ = hand.apply(action)
        states.append(hand)
    return states


def with_other_hidden_cards(hand, viewer, rng):
    """The same hand, with every card that the viewer cannot see changed at random.

    A player's last card is free. The earlier ones are redrawn until their hits were legal.
    """
    seen = [player.cards for player in hand.view(viewer).players]
    unseen = list(DECK * hand.rules.decks)
    for card in (card for cards in seen for card in cards if card):
        unseen.remove(card)
    hands = []
    for player, cards in enumerate(seen):
        hit_on = None if hand.dealing_to == player else -1
        for attempt in range(200):
            rng.shuffle(unseen)
            if attempt > 100:
                unseen.sort(key=lambda card: card.points)
            spare = iter(unseen)
            changed = [card or next(spare) for card in cards]
            if sum(card.points for card in changed[:hit_on]) <= 21:
                break
        else:
            return None
        unseen = list(spare)
        hands.append(iter(changed))
    actions = [
        f"{text[:7]} {next(hands[int(text[6]) - 1])}" if text.startswith("d dh") else text
        for text in HandRecord.of(hand).actions
    ]
    return replay(
        HandRecord(rules=hand.rules, starting_stacks=hand.starting_stacks, actions=tuple(actions))
    )
