"""The explorer's question: a table, its up cards and a line of play."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...bots.rivals import style_named
from ...engine.hand import Hand
from ...engine.view import Contest, View
from ...model.actions import Action
from ...model.cards import Card
from ...model.checks import whole_number
from ...model.errors import NotationError, bad_setting
from ...model.events import UP_CARD
from ...model.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules, starting_stack
from ...model.text import counted, quoted
from ...probability.deck import CARDS_OF_RANK
from ..odds.typed import TypedCard, read_cards, shoe_without
from .solutions import Solution, solution_in

MOST_ACTIONS = 400
_ANY_CARD = "?"
_USUAL_UP_CARDS = "T T 6 A 8 3 T 5 9"


@dataclass(frozen=True)
class Spot:
    rules: Rules
    stacks: tuple[int, ...]
    up: tuple[Card, ...]
    styles: tuple[str, ...]
    contest: Contest | None
    strategy: Path | None
    line: tuple[Action, ...]
    at: int
    held: tuple[int, ...]
    """The ranks that the player to act has face down, rising; or none."""

    def start(self) -> Hand:
        """Only the up cards are ever dealt as known."""
        return self._dealt(Hand(self.stacks, self.rules))

    def after(self, hand: Hand, action: Action) -> Hand:
        """The engine refuses whatever is illegal."""
        return self._dealt(hand.apply(action)[0])

    def view(self, hand: Hand) -> View:
        """Of the player to act, without their face-down cards."""
        return replace(hand.view(hand.actor), contest=self.contest)

    def _dealt(self, hand: Hand) -> Hand:
        while (seat := hand.dealing_to) is not None:
            hand, _ = hand.deal(self.up[seat] if len(hand.cards[seat]) == UP_CARD else None)
        return hand


def read_spot(
    line: str = "",
    up: str | None = None,
    *,
    at: int | None = None,
    seats: int | None = None,
    stacks: int | Sequence[int] | None = None,
    rules: Rules | None = None,
    rivals: str | Mapping[int, str] = "expert",
    held: str = "",
    prizes: Sequence[int] = (),
    other_stacks: Sequence[int] = (),
    strategy: str | os.PathLike[str] | None = None,
) -> Spot:
    """From the arguments of `explore`."""
    path = None if strategy is None else Path(strategy).expanduser()
    own = solution_in(path) if path else None
    rules = rules or (own.rules if own else STANDARD_RULES)
    named = None if up is None else _read_up_cards(up)
    if seats is None:
        seats = len(stacks) if isinstance(stacks, Sequence) else max(len(named or ()), MIN_PLAYERS)
    whole_number("seats", seats, MIN_PLAYERS, MAX_PLAYERS)
    actions = tuple(Action.parse(word) for word in line.split(",") if word.strip())
    if len(actions) > MOST_ACTIONS:
        raise bad_setting(f"a line has at most {MOST_ACTIONS} actions, not {len(actions)}")
    return Spot(
        rules=rules,
        stacks=_stacks(stacks, seats, rules, own),
        up=_up_cards([None] * seats if named is None else named, seats, rules.decks),
        styles=_styles(rivals, seats),
        contest=_contest(prizes, other_stacks),
        strategy=path,
        line=actions,
        at=len(actions) if at is None else whole_number("at", at, 0, len(actions)),
        held=tuple(sorted(card.points - 1 for card in read_cards(held))),
    )


def _stacks(
    given: int | Sequence[int] | None, seats: int, rules: Rules, own: Solution | None
) -> tuple[int, ...]:
    if given is None and own:
        given = own.stack * rules.big_blind // own.rules.big_blind
    if not isinstance(given, Sequence):
        return (starting_stack(given, rules),) * seats
    if len(given) != seats:
        raise bad_setting(f"{seats} seats need {seats} stacks, not {len(given)}")
    return tuple(whole_number("each stack", stack, 1) for stack in given)


def _read_up_cards(text: str) -> list[TypedCard | None]:
    cards: list[TypedCard | None] = []
    for part in text.split(_ANY_CARD):
        cards += [*read_cards(part), None]
    return cards[:-1]


def _up_cards(named: list[TypedCard | None], seats: int, decks: int) -> tuple[Card, ...]:
    if len(named) != seats:
        reason = f"{seats} seats need {seats} up cards, not {len(named)}; {_ANY_CARD} is any card"
        raise NotationError("bad_card", reason)
    left, cards = list(shoe_without(filter(None, named), decks)), list[Card]()
    usual = [card.points - 1 for card in read_cards(_USUAL_UP_CARDS)]
    for seat, card in enumerate(named):
        rank = card.points - 1 if card else next(r for r in usual[seat:] + usual if left[r])
        left[rank] -= card is None
        cards.append(spare_card(rank, cards))
    return tuple(cards)


def spare_card(rank: int, dealt: Sequence[Card]) -> Card:
    """Suits never matter, but the engine refuses a card that has been dealt too often."""
    return min(CARDS_OF_RANK[rank], key=dealt.count)


def _styles(rivals: str | Mapping[int, str], seats: int) -> tuple[str, ...]:
    names = dict.fromkeys(range(seats), rivals) if isinstance(rivals, str) else rivals
    if unknown := [seat for seat in names if seat not in range(seats)]:
        raise bad_setting(f"there is no seat {quoted(unknown[0])} among {counted(seats, 'seat')}")
    return tuple(style_named(names.get(seat, "expert")) for seat in range(seats))


def _contest(prizes: Sequence[int], other_stacks: Sequence[int]) -> Contest | None:
    if other_stacks and not prizes:
        raise bad_setting("other_stacks needs the prizes too")
    contest = Contest(
        tuple(whole_number("each of other_stacks", stack, 1) for stack in other_stacks),
        tuple(whole_number("each prize", prize, 0) for prize in prizes),
    )
    return contest if prizes else None
