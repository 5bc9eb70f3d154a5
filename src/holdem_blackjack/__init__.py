"""Hold'em Blackjack: poker betting around a blackjack hand.

The public surface is this module, `records`, `bots`, `arena`, `coach` and `envs`. Every other
module is private.
"""

from .engine.dealer import Dealer
from .engine.hand import Hand
from .engine.legal import Legal
from .engine.pots import Pot
from .engine.table import Player, Table
from .engine.view import Contest, PlayerView, View
from .model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from .model.cards import DECK, Card
from .model.errors import GameError, NotationError, Refused, SettingsError
from .model.events import Acted, Awarded, Dealt, Event, Phase, PhaseBegan, Posted, Returned, Showed
from .model.rules import Rules
from .model.scores import Score, score

__all__ = [
    "CALL",
    "DECK",
    "FOLD",
    "HIT",
    "STAND",
    "Acted",
    "Action",
    "Awarded",
    "Card",
    "Contest",
    "Dealer",
    "Dealt",
    "Event",
    "GameError",
    "Hand",
    "Legal",
    "NotationError",
    "Phase",
    "PhaseBegan",
    "Player",
    "PlayerView",
    "Posted",
    "Pot",
    "Refused",
    "Returned",
    "Rules",
    "Score",
    "SettingsError",
    "Showed",
    "Table",
    "View",
    "raise_to",
    "score",
]
