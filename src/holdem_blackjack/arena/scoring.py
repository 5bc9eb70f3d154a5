"""Taking luck out of a match: duplicate deals, and scoring a hand by chips or by AIVAT."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, get_args

from ..bots.answers import Policy
from ..bots.catalog import STRONGEST
from ..bots.expert.bot import ExpertBot
from ..engine.dealer import make_rng
from ..engine.hand import Hand
from ..model.cards import DECK, Card
from ..model.errors import SettingsError
from ..model.rules import Rules
from ..model.scores import least_pips
from ..model.text import listed, quoted


class DuplicateDeal:
    """One deal, to be played from every seat. Each player draws from a pile of their own.

    So one player's hits never change another's cards. A pile ends where its hand would be bust or
    full, and unused cards are never seen, so the cards fall exactly as from one shuffled deck.
    """

    def __init__(self, players: int, rules: Rules, seed: str) -> None:
        deck = list(DECK * rules.decks)
        make_rng(seed).shuffle(deck)
        self._piles: list[list[Card]] = [[] for _ in range(players)]
        for pile in self._piles:
            while len(pile) < rules.charlie and least_pips(pile) <= 21:
                pile.append(deck.pop())

    def draw(self, hand: Hand) -> Card:
        player = hand.dealing_to
        assert player is not None
        return self._piles[player][len(hand.cards[player])]


if TYPE_CHECKING:
    from ..solver.headsup.blueprint import Blueprint

Scoring = Literal["auto", "plain", "duplicate", "aivat"]
Estimator = Literal["plain", "duplicate", "aivat", "aivat-solved"]

UNITS_IN_A_CHIP = 10**6
"""Scores are whole numbers, so that they sum exactly, and to zero."""
_SLOW_BOTS = {"odds", "tight", "loose", "bluffer", STRONGEST}
"""Beside one of these, AIVAT saves more time than it takes: see benchmarks/aivat.py."""


def estimator_for(
    scoring: Scoring, shipped: Sequence[str | None], start: Hand, fresh_deals: bool = False
) -> Estimator:
    """`shipped` has the name of each bot at the table that is a shipped one."""
    if scoring not in get_args(Scoring):
        ways = listed(get_args(Scoring), "or")
        raise SettingsError("bad_setting", f"scoring must be {ways}, not {quoted(scoring)}")
    if scoring == "auto":
        scoring = "aivat" if _SLOW_BOTS.intersection(shipped) else "duplicate"
    if scoring == "duplicate" and fresh_deals:  # Then only AIVAT can take out the cards' luck.
        scoring = "aivat"
    if scoring == "aivat" and len(shipped) == 2 and STRONGEST in shipped and _solution(start):
        return "aivat-solved"
    return scoring


def scores(
    hand: Hand, mixes: Sequence[Policy | None], estimator: Estimator, expert: int | None
) -> list[int]:
    """Each player's. `expert` is the seat of one that drew every action from its own mix."""
    won = [end - start for end, start in zip(hand.stacks, hand.starting_stacks, strict=True)]
    unit = UNITS_IN_A_CHIP * hand.rules.big_blind
    # The estimators are imported late, since NumPy is slow to load.
    if estimator == "aivat-solved" and expert is not None and (blueprint := _solution(hand)):
        from .aivat.against_expert import rivals_winnings

        rivals = round(unit * float(rivals_winnings(hand, blueprint, expert, mixes)))
        return [rivals, -rivals] if expert else [-rivals, rivals]
    luck = [0] * len(won)
    if estimator in ("aivat", "aivat-solved"):
        from .aivat.any_table import luck_in

        luck = [round(unit * big_blinds) for big_blinds in luck_in(hand, mixes)]
        luck[0] -= sum(luck)
    return [UNITS_IN_A_CHIP * chips - lucky for chips, lucky in zip(won, luck, strict=True)]


def _solution(hand: Hand) -> "Blueprint | None":
    fit = ExpertBot().fit(hand.view())
    return fit.blueprint if fit else None
