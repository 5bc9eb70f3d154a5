"""A visit to a tournament."""

from contextlib import suppress

from ...model.errors import GameError
from ...model.rules import MIN_PLAYERS
from ...model.text import counted, listed, printable
from ..terminal.standing import Standing, final_result, rank_on_leaving
from .api import Json
from .client import RoomClient
from .room_kind import COME_BACK, START, Question

_MOST_WINNERS_NAMED = 9


class TournamentKind:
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
        tournament = view["tournament"]
        clock = tournament["clock"]
        passed = age if clock["running"] else 0.0
        return Standing(
            level=tournament["level"]["number"],
            hands_left=clock["hands_left"],
            seconds_left=None if clock["left_ms"] is None else clock["left_ms"] / 1000 - passed,
            on_break=tournament["on_break"],
            hand_for_hand=tournament["hand_for_hand"],
            final_table=tournament["final_table"],
            rank=view["you"]["entry"]["place"] if _state(view) == "playing" else None,
            players_left=tournament["players_left"],
            paid=tournament["paid"],
        ).in_words()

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
