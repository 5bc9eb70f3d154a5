"""What is acknowledged is stored, once. What is refused changes nothing."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..scenario import ROUND_SUM
from .base import Asked, Checker, Json
from .replica import Replica

_NOTATION = {"fold": "f", "check": "cc", "call": "cc", "hit": "hit", "stand": "stand"}
_NEVER_AUTOMATIC = ("call", "bet", "raise", "hit")

_Effect = tuple[str, ...]


class Answers(Checker):
    NAME = "answers"

    def __init__(self, replicas: dict[str, Replica]) -> None:
        super().__init__(replicas)
        self._asked: list[Asked] = []

    def on_commit(self, replica: Replica) -> None:
        for hand in (table["hand"] for table in replica.tables.values() if "hand" in table):
            is_as_told = hand["history"] == replica.histories.get(hand["number"])
            self.require(is_as_told, f"hand {hand['number']} differs from its stored events")

    def on_message(self, room_id: str, guest: str, text: str, message: Json) -> None:
        self.require(message.get("seq", 0) <= self.replicas[room_id].seq, "a state came unsaved")

    def on_asked(self, asked: Asked) -> None:
        self._asked.append(asked)

    def on_acknowledged(self, asked: Asked) -> None:
        replica, command = self.replicas[asked.room_id], asked.command
        if command["type"] == "chat":
            self.require(replica.chat[command["text"]], f"{command} is not stored")
        elif command["type"] == "act":
            number, index = map(int, command["decision"].split("."))
            stored = _actions(replica, number).get(index)
            self.require(stored and stored[1] == command["action"], f"{command} is not stored")

    def at_the_end(self) -> None:
        for room_id, replica in self.replicas.items():
            asked = [one for one in self._asked if one.room_id == room_id and not one.error]
            least = _effects(one for one in asked if one.is_acknowledged)
            most, found = _effects(asked), _stored_effects(replica)
            for effect, count in found.items():
                self.require(count <= most[effect], f"{effect} is stored {count} times: too often")
            for effect, count in least.items():
                if effect[0] == "act":
                    self.require(count == 1, f"{effect} was acknowledged {count} times")
                elif effect[0] == "chat" or not _may_have_lost_top_ups(replica, effect[1]):
                    self.require(count <= found[effect], f"{effect} was acknowledged, and lost")


def _effects(commands: Iterable[Asked]) -> Counter[_Effect]:
    effects: Counter[_Effect] = Counter()
    # However often a command with an id is sent, it counts once.
    for asked in {one.command.get("id", -n): one for n, one in enumerate(commands)}.values():
        match asked.command:
            case {"type": "chat", "text": text}:
                effects["chat", text] += 1
            case {"type": "add_chips"}:
                effects["top-up", asked.guest] += 1
            case {"type": "act", "decision": decision, "action": action}:
                effects["act", asked.guest, decision, action] += 1
    return effects


def _stored_effects(replica: Replica) -> Counter[_Effect]:
    lines = {("chat", text): n for text, n in replica.chat.items() if text.startswith("line ")}
    effects: Counter[_Effect] = Counter(lines)
    for member in replica.members.values():
        if member["guest"] and "chips_in_play" not in replica.head:
            rows = [row for row in replica.ledger if row["member"] == member["id"]]
            bought = [row["chips"] for row in rows if row["kind"] == "buy_in"]
            effects["top-up", member["guest"]] = sum([*bought, member["pending_chips"]]) % ROUND_SUM
    for number in replica.histories:
        hand = replica.hand(number, replica.seq)
        for index, (event, action) in _actions(replica, number).items():
            if hand and (guest := hand["guests"][event[1]]) and event[2] in _NEVER_AUTOMATIC:
                effects["act", guest, f"{number}.{index}", action] += 1
    return effects


def _actions(replica: Replica, number: int) -> dict[int, tuple[list[Any], str]]:
    """By their place in the hand's history, which is what names a decision."""
    events = enumerate(replica.histories.get(number, ()))
    return {i: (e, _NOTATION.get(e[2]) or f"cbr {e[4]}") for i, e in events if e[0] == "Acted"}


def _may_have_lost_top_ups(replica: Replica, guest: str) -> bool:
    """One that is waiting for the hand to end is dropped if they leave the table first."""
    member = replica.member_of(guest)
    notices = (f"{member['name']} leaves", f"The host removed {member['name']}") if member else ()
    return any(text.startswith((*notices, "The game is over")) for text in replica.chat)
