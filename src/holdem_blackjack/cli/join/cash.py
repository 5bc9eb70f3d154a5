"""A visit to a cash game."""

from ...model.text import counted, printable
from .api import Json
from .room_kind import COME_BACK, START, Question


class CashKind:
    def __init__(self, watch: bool) -> None:
        self._wants_seat = not watch

    def wants_to_sit(self, view: Json) -> bool:
        you, wanted = view["you"], self._wants_seat
        # At a full table, keep watching until a seat comes free.
        self._wants_seat = wanted and you["seat"] is None and not you["buy_in"]
        return bool(wanted and (you["leaving"] or (you["seat"] is None and you["buy_in"])))

    def offer(self, view: Json) -> Question | None:
        you = view["you"]
        if you["is_host"] and view["room"]["status"] in ("lobby", "paused"):
            return START
        if you["seat"] is None or you["leaving"]:
            return None
        seat, is_over = view["seats"][you["seat"]], not view["hand"] or view["hand"]["result"]
        is_broke = not seat["stack"] and (is_over or not seat["cards"])
        if is_broke and you["buy_in"] and not you["pending_chips"]:
            rebuy = f"rebuy for {you['buy_in']['default']:,}"
            return Question("sit", situation="you are out of chips", accept=rebuy)
        return COME_BACK if you["sitting_out"] else None

    def status(self, view: Json) -> str:
        you = view["you"]
        if waiting_for := view["room"]["waiting_for"]:
            seated = ", ".join(other["name"] for other in view["seats"] if other) or "nobody"
            return printable(f"{waiting_for} At the table: {seated}.")
        if you["seat"] is None:
            return "You are watching." if you["buy_in"] else "You are watching a full table."
        is_waiting = view["seats"][you["seat"]]["state"] == "waiting"
        return "You are dealt in at the big blind." if is_waiting else ""

    def standing(self, view: Json, age: float) -> str:
        return ""

    def net(self, view: Json) -> int:
        return int(_ledger_line(view).get("net", 0))

    def goodbye(self, view: Json, has_left: bool) -> str:
        if has_left:
            return "You have left the table."
        if view["room"]["status"] == "ended":
            return "The game is over."
        return "Your seat is kept. Join again to come back to it."

    def summary(self, view: Json, hands: int) -> list[str]:
        me, seat = _ledger_line(view), view["you"]["seat"]
        if not me.get("bought"):
            return []
        net = f"Your net in this game is {me['net']:+,} chips."
        lines = [f"You played {counted(hands, 'hand')}. {net}"]
        if seat is not None and (in_pot := me["stack"] - view["seats"][seat]["stack"]):
            lines.append(f"That leaves out the {in_pot:,} that you put into the unfinished hand.")
        return lines


def _ledger_line(view: Json) -> Json:
    return next((p for p in view["people"] if p["member"] == view["you"]["member"]), {})
