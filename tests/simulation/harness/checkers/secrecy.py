"""No message holds a card, or the total of cards, that its reader may not see."""

import re

import msgspec

from holdem_blackjack.model.cards import DECK
from holdem_blackjack.model.events import UP_CARD
from holdem_blackjack.narration.cards import card_face

from .base import Checker, Json

# As in a view, in a record (where they run together) and in narration.
_CARD = re.compile(r"(?:[2-9TJQKA]|10)[cdhs♣♦♥♠](?![a-z])")
_NAMED = {name: card for card in DECK for name in (card, card_face(card), card_face(card, False))}


class Secrecy(Checker):
    NAME = "secrecy"

    def on_message(self, room_id: str, guest: str, text: str, message: Json) -> None:
        replica, view = self.replicas[room_id], message.get("view")
        visible: set[str] = set()
        if view and view["hand"]:
            hand = replica.hand(view["hand"]["number"], message["seq"])
            if hand is None or message["seq"] > replica.seq:
                return
            shown = {event[1] for event in hand["history"] if event[0] == "Showed"}
            for player, cards in enumerate(hand["cards"]):
                if hand["guests"][player] == guest or player in shown:
                    visible.update(cards)
                else:
                    visible.update(cards[UP_CARD : UP_CARD + 1])
                    seat = view["seats"][hand["seats"][player]]
                    self.require(not (seat and seat["total"]), f"{guest} saw a hidden total")
            is_theirs = guest in hand["guests"]
            self.require(is_theirs or not view["you"]["total"], f"{guest} saw another's total")
        if "\\u" in text:  # A suit's sign may be escaped.
            text = msgspec.json.encode(message).decode()
        leaked = {_NAMED[name] for name in _CARD.findall(text)} - visible
        self.require(not leaked, f"{guest} was sent {sorted(leaked)}")
