"""Information states with perfect recall: every card a player has seen, and every action."""

from typing import Any

import numpy as np

from ..engine.hand import Hand
from ..model.cards import Card
from ..model.events import UP_CARD, Acted, PhaseBegan, label
from ..model.rules import Rules
from .encoding import Encoding
from .layout import POINTS, ROUNDS, most_raises
from .menu import LEAST_RAISE, PLAIN_ACTIONS
from .shoe import FACES

_COLUMNS = {action.kind: index for index, action in enumerate(PLAIN_ACTIONS)}


def most_decisions(rules: Rules, players: int) -> int:
    betting_round = players + most_raises(rules, players) * (players - 1)
    return ROUNDS * betting_round + players * (rules.charlie - 1)


def remembered(hand: Hand, player: int | None) -> str:
    """Such as 'p2 [?T 7T] / call check / bet 40'. With no player, every card is written.

    Suits are left out, since they follow from the order of dealing and so from hidden cards.
    """
    seats = [_faces(cards, player in (None, seat)) for seat, cards in enumerate(hand.cards)]
    words = [] if player is None else [label(player)]
    words.append(f"[{' '.join(seats)}]")
    for event in hand.history:
        if type(event) is Acted:
            is_sized = event.verb in ("bet", "raise")
            words.append(f"{event.verb} {event.to}" if is_sized else event.verb)
        elif type(event) is PhaseBegan:
            words.append("/")
    return " ".join(words)


def _faces(cards: tuple[Card | None, ...], own: bool) -> str:
    seen = (card if own or place == UP_CARD else None for place, card in enumerate(cards))
    return "".join([FACES[card.points - 1] if card else "?" for card in seen]) or "-"


class SpielObserver:
    """OpenSpiel's observer: the observation, and with perfect recall the order of things too."""

    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._encoding = encoding
        rules, players = encoding._start.rules, encoding._layout.players
        shapes = {
            "card_order": (rules.charlie, POINTS),
            "actions": (most_decisions(rules, players), LEAST_RAISE + 2),
        }
        end = encoding.observation_size
        self.tensor = np.zeros(end + perfect_recall * sum(map(np.prod, shapes.values())), "f4")
        self.dict = {"observation": self.tensor[:end]}
        for name, (rows, columns) in shapes.items() if perfect_recall else ():
            self.dict[name] = self.tensor[end : (end := end + rows * columns)].reshape(rows, -1)

    def string_from(self, state: Any, player: int) -> str:
        return remembered(state.hand, player)

    def set_from(self, state: Any, player: int) -> None:
        view = state.hand.view(player)
        self.tensor.fill(0)
        self.dict["observation"][:] = self._encoding.observe(view)
        if "actions" not in self.dict:
            return
        for place, card in enumerate(view.cards):
            self.dict["card_order"][place, card.points - 1] = 1
        actions = (event.action for event in view.history if isinstance(event, Acted))
        for place, action in enumerate(actions):
            row = self.dict["actions"][place]
            row[_COLUMNS.get(action.kind, LEAST_RAISE)] = 1
            row[-1] = action.amount / view.rules.big_blind
