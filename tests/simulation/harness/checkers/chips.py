"""Chips are conserved: after every commit, and in every view."""

from collections import Counter

from .base import Checker, Json
from .replica import Replica


class Chips(Checker):
    NAME = "chips"

    def on_commit(self, replica: Replica) -> None:
        ledger = replica.chips(replica.seq)
        seated = [player for t in replica.tables.values() for player in t["seating"]["players"]]
        held = sum(player["stack"] for player in seated)
        self.require(held == ledger, f"the tables hold {held}, and the ledger says {ledger}")
        for table in replica.tables.values():
            if "hand" in table:
                self._check_hand(table["hand"], table["seating"])
        if "chips_in_play" in replica.head:
            self.require(
                replica.head["chips_in_play"] == ledger, "the chips in play are miscounted"
            )
            return
        moved: Counter[str] = Counter()
        for row in replica.ledger:
            moved[row["member"]] += row["chips"]
        for member in replica.members.values():
            brought = member["bought"] - member["cashed_out"]
            self.require(brought == moved[member["id"]], f"{member['id']}'s account is wrong")

    def on_message(self, room_id: str, guest: str, text: str, message: Json) -> None:
        replica, view = self.replicas[room_id], message.get("view")
        if not view or message["seq"] > replica.seq:
            return
        ledger = replica.chips(message["seq"])
        if "tournament" not in view:
            held = sum(person["stack"] for person in view["people"])
            net = sum(person["net"] for person in view["people"])
            self.require((held, net) == (ledger, 0), f"a view has {held} chips, not {ledger}")
        elif view["table"]:
            self.require(view["tournament"]["chips_in_play"] == ledger, "a view miscounts them")
        hand = view["hand"]
        if hand and not hand["result"] and (stored := replica.hand(hand["number"], message["seq"])):
            held = hand["pot"] + sum(view["seats"][seat]["stack"] for seat in stored["seats"])
            dealt = sum(stored["starting_stacks"])
            self.require(held == dealt, f"a view of a hand has {held} chips, not {dealt}")

    def _check_hand(self, hand: Json, seating: Json) -> None:
        stacks = list(hand["starting_stacks"])
        if seating["dealt_in"]:
            seated = {player["name"]: player["stack"] for player in seating["players"]}
            self.require(
                stacks == [seated[m] for m in hand["members"]], "a stack changed in a hand"
            )
        for name, *fields in hand["history"]:
            if name in ("Posted", "Acted"):
                stacks[fields[0]] -= fields[2]
            elif name == "Returned":
                stacks[fields[0]] += fields[1]
            elif name == "Awarded":
                for winner, share in zip(fields[2], fields[3], strict=True):
                    stacks[winner] += share
        self.require(stacks == hand["stacks"], f"hand {hand['number']}'s stacks do not follow")
        is_whole = seating["dealt_in"] or sum(stacks) == sum(hand["starting_stacks"])
        self.require(is_whole, f"hand {hand['number']} made or lost some")
