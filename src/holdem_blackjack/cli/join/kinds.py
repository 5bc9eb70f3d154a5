"""What differs between a visit to a cash game and a visit to a tournament."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from ...model.errors import GameError
from ...model.rules import MIN_PLAYERS
from ...model.text import counted, listed, ordinal, printable
from ...protocol.views import TournamentSummary
from ..terminal.standing import final_result, rank_on_leaving, standing_in_words
from .api import Json
from .client import RoomClient

LEAVE = "leave"
_MOST_WINNERS_NAMED = 9


@dataclass(frozen=True)
class Question:
    message: str
    """The type of the message that answers it."""
    about: Hashable = None
    """What tells it from another of that type."""
    situation: str = ""
    accept: str = ""
    decline: str = LEAVE


COME_BACK = Question("sit_in", situation="you are sitting out", accept="come back")
START = Question("start", situation="you are the host", accept="start the game")
TAKE_SEAT_BACK = Question(
    "take_seat_back",
    situation="the host gave your seat to another device",
    accept="take the seat back",
    decline="watch",
)


class CashKind:
    def __init__(self, watch: bool) -> None:
        self._wants_seat, self._has_asked = not watch, False

    def wants_to_sit(self, view: Json) -> bool:
        """Asked of each new view: whether to send `sit` without asking the player."""
        you, wanted = view["you"], self._wants_seat
        # At a full table, join the waiting list once, and watch until a seat is offered.
        self._wants_seat = wanted and you["seat"] is None and not you["buy_in"]
        if self._wants_seat and not self._has_asked and view["room"]["status"] != "ended":
            self._has_asked = True
            return True
        return bool(wanted and (you["leaving"] or (you["seat"] is None and you["buy_in"])))

    def offer(self, view: Json) -> Question | None:
        """What to ask when it is not the player's turn."""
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
        """Why the player has nothing to do."""
        you = view["you"]
        if waiting_for := view["room"]["waiting_for"]:
            seated = ", ".join(other["name"] for other in view["seats"] if other) or "nobody"
            return printable(f"{waiting_for} At the table: {seated}.")
        if you["member"] in (waiting := [place["member"] for place in view["waiting_list"]]):
            return f"You are {ordinal(waiting.index(you['member']) + 1)} on the waiting list."
        if you["seat"] is None:
            return "You are watching." if you["buy_in"] else "You are watching a full table."
        is_waiting = view["seats"][you["seat"]]["state"] == "waiting"
        return "You are dealt in at the big blind." if is_waiting else ""

    def standing(self, view: Json, age: float) -> str:
        """The line under each hand's title. `age` is the seconds since the view came."""
        return ""

    def net(self, view: Json) -> int:
        return int(_ledger_line(view).get("net", 0))

    def goodbye(self, view: Json, has_left: bool) -> str:
        """`has_left` is whether the server took the player's `leave`."""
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


class TournamentKind:
    """It answers the same questions as `CashKind`."""

    def __init__(self, client: RoomClient, watch: bool) -> None:
        self._client, self._came_to_play = client, not watch
        self._wants_entry = not watch

    def wants_to_sit(self, view: Json) -> bool:
        you, wanted = view["you"], self._wants_entry
        # While every place is taken, keep watching for one to come free.
        self._wants_entry = wanted and not you["entry"] and not you["can_enter"]
        return bool(wanted and (you["sitting_out"] if you["entry"] else you["can_enter"]))

    def offer(self, view: Json) -> Question | None:
        you, status, entries = view["you"], view["room"]["status"], view["tournament"]["entries"]
        can_start = entries >= MIN_PLAYERS or view["room"]["settings"]["fill_with"]
        if you["is_host"] and status == "lobby" and can_start:
            situation = f"you are the host, with {counted(entries, 'player')} registered"
            return Question("start", situation=situation, accept="start the tournament")
        if you["is_host"] and status == "paused":
            return START
        if _state(view) == "out" and you["can_enter"] and self._came_to_play:
            return Question("sit", you["re_entries_left"], "you are out", "re-enter", "watch")
        return COME_BACK if _state(view) == "playing" and you["sitting_out"] else None

    def status(self, view: Json) -> str:
        state, waiting_for = _state(view), printable(view["room"]["waiting_for"] or "")
        if view["you"].get("withdrawn"):
            return f"The host withdrew you, and you are watching. {waiting_for}".strip()
        if view["room"]["status"] == "lobby":
            taken = f"{view['tournament']['entries']:,} of {view['room']['settings']['players']:,}"
            you = "You are registered" if state else "You are watching"
            return f"{waiting_for} {you}; {taken} places are taken."
        if state == "playing":
            is_dealt_in = view["you"]["total"] is not None
            return waiting_for or ("" if is_dealt_in else "You are dealt into the next hand.")
        why = "You are out. " if state else "No place is open. " if self._wants_entry else ""
        return f"{why}You are watching table {view['table']}. {waiting_for}".strip()

    def standing(self, view: Json, age: float) -> str:
        if view["room"]["status"] in ("lobby", "ended"):
            return ""
        rank = view["you"]["entry"]["place"] if _state(view) == "playing" else None
        return standing_in_words(msgspec.convert(view["tournament"], TournamentSummary), rank, age)

    def net(self, view: Json) -> None:
        return None

    def goodbye(self, view: Json, has_left: bool) -> str:
        if view["room"]["status"] == "ended":
            was_cancelled = view["tournament"]["ended_by"] == "cancelled"
            return "The tournament was cancelled." if was_cancelled else self._who_won()
        if _state(view) == "registered":
            return "You are still registered. Join again to play."
        if _state(view) == "playing":
            away = "You are sitting out. " if has_left else ""
            return f"{away}Your chips stay in play; join again to come back to them."
        if view["room"]["status"] == "lobby":
            return "You have left, and are not registered."
        return "You have left the tournament."

    def summary(self, view: Json, hands: int) -> list[str]:
        entry = view["you"]["entry"]
        if _state(view) in (None, "registered"):
            return []
        if _state(view) == "playing":
            left = view["tournament"]["players_left"]
            outcome = f"You are {rank_on_leaving(entry['place'], left, entry['chips'])}."
        else:
            prizes_in = view["room"]["settings"]["prizes_in"]
            outcome = final_result(entry["place"], entry["tied"], entry["prize"], prizes_in)
        return [f"You played {counted(hands, 'hand')}.", outcome]

    def _who_won(self) -> str:
        with suppress(GameError):
            standings = self._client.request("GET", f"rooms/{self._client.room}/lobby")["standings"]
            names = [printable(entry["name"]) for entry in standings if entry["place"] == 1]
            if 0 < len(names) <= _MOST_WINNERS_NAMED:
                return f"The tournament is over: {listed(names)} came first."
        return "The tournament is over."


def _state(view: Json) -> str | None:
    entry = view["you"]["entry"]
    return str(entry["state"]) if entry else None
