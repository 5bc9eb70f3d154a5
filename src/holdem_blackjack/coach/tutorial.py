"""The tutorial: scripted hands, in which the learner makes the moves that have a caption."""

from dataclasses import dataclass
from typing import Literal

from ..records import HandRecord

LEARNER = "You"

Pointer = Literal["pot", "your cards", "your total", "their cards", "their draw"]


@dataclass(frozen=True, slots=True)
class Move:
    action: str
    caption: str
    """Shown before the move. Stars mark the words to stress."""
    points_at: Pointer
    nudge: str
    """Shown after any other move."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """The learner joins the hand at their first `Move`."""

    title: str
    players: tuple[str, ...]
    script: tuple[str | Move, ...]
    moral: str

    @property
    def learner(self) -> int:
        return self.players.index(LEARNER)

    @property
    def moves(self) -> dict[int, Move]:
        """By the number of the action."""
        return {n: entry for n, entry in enumerate(self.script, 1) if isinstance(entry, Move)}

    @property
    def record(self) -> HandRecord:
        return HandRecord(
            starting_stacks=(2000,) * len(self.players),
            actions=tuple(e.action if isinstance(e, Move) else e for e in self.script),
            players=self.players,
        )


@dataclass(frozen=True, slots=True)
class Rank:
    cards: str
    name: str
    meaning: str


WELCOME = "You play the other players, not a dealer. *The best hand wins the chips.*"
CARD_VALUES = "Add up your cards. J, Q and K count 10; an ace counts 1 or 11."

RANKING = (
    Rank("Ac 2d 3s 2h 4c 3d 5s", "Charlie", "Seven cards, 21 or less"),
    Rank("As Kh", "21", "With any cards"),
    Rank("Qd 4c 6h", "20, 19, 18…", "Higher is better"),
    Rank("9d 6c Qs", "Bust", "Over 21"),
)

FAREWELL = (
    "That is the whole game. Now try it against beginner bots, and press *Hint* whenever "
    "you are unsure. The coach counts in *big blinds (BB)*: 1 BB is the larger forced bet."
)

_THREE_ROUNDS = Lesson(
    "A hand, start to finish",
    (LEARNER, "Fox"),
    (
        *("d dh p1 Kh", "d dh p2 9c"),
        Move(
            "p1 cc",
            "Betting round 1 of 3. Small forced bets start the *pot*, and you get one hidden card. "
            "*Call* to match Fox’s bet and stay in.",
            "pot",
            "A king is worth playing, cheaply. Press *Call* to put in 10 more.",
        ),
        *("p2 cc", "d dh p1 3s", "d dh p2 5d"),
        Move(
            "p1 cc",
            "Round 2: a second card each, *face up* for all to see. "
            "*Check* to stay in without betting.",
            "their cards",
            "13 is not much yet, and staying in is free. Press *Check*.",
        ),
        "p2 cc",
        Move(
            "p1 hit",
            "Now *the draw*. 13 is a long way from 21, so *Hit* to take another card.",
            "your total",
            "Standing would leave you on 13. Press *Hit*.",
        ),
        "d dh p1 7d",
        Move(
            "p1 stand",
            "That makes 20. *Stand* to keep it.",
            "your total",
            "Any card but an ace would bust you. Press *Stand*.",
        ),
        *("p2 hit", "d dh p2 4h", "p2 stand"),
        Move(
            "p1 cbr 40",
            "Fox drew 1. Everyone sees *how many* cards you draw, never which. "
            "Round 3 is the last: *Bet* on your 20.",
            "their draw",
            "20 usually wins, so make Fox pay to see it. Choose *Min*, then *Bet*.",
        ),
        "p2 cc",
    ),
    "Fox called, so both hands are shown: a *showdown*. Your 20 beats 18, and wins the pot.",
)

_FOLDING = Lesson(
    "Know when to fold",
    ("Fox", "Heron", LEARNER),
    (
        *("d dh p1 4d", "d dh p2 Qc", "d dh p3 9h", "p3 cc", "p1 cc", "p2 cc"),
        *("d dh p1 Ks", "d dh p2 Ah", "d dh p3 7c", "p1 cbr 40", "p2 cbr 80"),
        Move(
            "p3 f",
            "A new hand. A king has bet, an ace has raised the bet, and you hold a poor 16. "
            "*Fold* to give up and pay no more.",
            "their cards",
            "Staying in costs at least 80, against two strong cards. Press *Fold*.",
        ),
        "p1 f",
    ),
    "When all but one fold, that player takes the pot and *shows nothing*. Remember that.",
)

_BLUFFING = Lesson(
    "Bust? Bluff.",
    ("Fox", LEARNER),
    (
        *("d dh p1 Ts", "d dh p2 9d", "p1 cc", "p2 cc"),
        *("d dh p1 7h", "d dh p2 4c", "p1 cc", "p2 cc", "p1 stand"),
        Move(
            "p2 hit",
            "A new hand, at the draw. Fox took no cards, and you have 13. *Hit*.",
            "their draw",
            "A player who takes no cards usually beats 13. Press *Hit*.",
        ),
        "d dh p2 Qs",
        Move(
            "p2 stand",
            "23: bust! But *nobody is told*, and you stay in. *Stand* as if nothing happened.",
            "your total",
            "A bust cannot hit again. Press *Stand*.",
        ),
        "p1 cc",
        Move(
            "p2 cbr 200",
            "Fox sees only your 4 and that you drew 1. You could have 21, so *bluff*: "
            "choose *Max*, then *Bet*.",
            "your cards",
            "Shown down, this bust loses, so scare Fox off. Choose *Max*, then *Bet*.",
        ),
        "p1 f",
    ),
    "Fox folded 17, so your bust wins. Careful: the others will bluff you too.",
)

_CHARLIE = Lesson(
    "The Charlie",
    ("Fox", LEARNER),
    (
        *("d dh p1 As", "d dh p2 2d", "p1 cc", "p2 cc"),
        *("d dh p1 Kd", "d dh p2 Ac", "p1 cbr 40", "p2 cc", "p1 stand"),
        *("p2 hit", "d dh p2 3s", "p2 hit", "d dh p2 Ad", "p2 hit", "d dh p2 5c"),
        Move(
            "p2 hit",
            "Last hand. You have five cards, and only 12: here aces count 1. *Hit*.",
            "your cards",
            "12 will rarely win, and there is more to play for. Press *Hit*.",
        ),
        "d dh p2 2h",
        Move(
            "p2 hit",
            "Six cards. A seventh without busting is a *Charlie*. *Hit*!",
            "your cards",
            "14 will rarely win, and a 7 or less makes a Charlie. Press *Hit*.",
        ),
        "d dh p2 6s",
        Move("p2 stand", "A Charlie! *Stand*.", "your total", "Seven is the most. Press *Stand*."),
        "p1 cbr 100",
        Move(
            "p2 cbr 300",
            "Fox bets, but nothing beats you. Put the price up: choose *Max*, then *Raise*.",
            "pot",
            "You cannot lose, so ask for the most. Choose *Max*, then *Raise*.",
        ),
        "p1 cc",
    ),
    "A Charlie is rare, and beats even Fox’s 21.",
)

LESSONS = (_THREE_ROUNDS, _FOLDING, _BLUFFING, _CHARLIE)
