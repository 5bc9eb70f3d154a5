"""One visit to a room: show what the server says, and send back what the player chooses."""

import time
from dataclasses import replace
from typing import Protocol

from ...engine.view import Contest, anonymous_id, with_ids
from ...model.text import as_sentence, printable
from ...records import loads, replay
from ..terminal.scene import PlayerQuit, Scene, Screen
from .api import Json
from .client import RoomClient
from .kinds import COME_BACK, LEAVE, TAKE_SEAT_BACK, CashKind, Question, TournamentKind

ON_HOLD = "Play is on hold, and the clock is stopped."
CATCHING_UP = "Waiting for the server."

_NEWS = ("moved", "placed", "level_began", "break_began")
_LATE_MS = 1000


class RoomScreen(Screen, Protocol):
    def idle(self, status: str, is_in_hand: bool) -> None:
        """Listen to the keyboard for a moment, with nothing to ask."""


class _QuestionExpired(Exception):
    """The table has moved on from the question on the screen."""


class Visit:
    def __init__(self, client: RoomClient, kind: CashKind | TournamentKind) -> None:
        self._client, self._kind = client, kind
        self._screen: RoomScreen
        self._view: Json = {}
        self._view_came = 0.0
        self._clocks_stopped: float | None = None
        self._scene: Scene | None = None
        self._shown: object = None
        self._question: Question | None = None
        """What is on the screen, waiting for an answer."""
        self._answered: Question | None = None
        self._declined: Question | None = None
        self._error_text: str | None = None
        self._is_on_hold = False
        self._may_take_seat_back = True
        self._hands: set[int] = set()

    def run(self, screen: RoomScreen) -> str:
        """Returns the goodbye message, when the game ends or the player goes."""
        self._screen = screen
        try:
            while not self._view or self._view["room"]["status"] != "ended":
                self._client.poll(0.0 if self._view else 0.05)
                if self._client.inbox:
                    self._read(self._client.inbox.popleft())
                elif self._view:
                    self._respond()
        except PlayerQuit:
            if self._leave():
                return self._goodbye(has_left=True)
            return f"The server did not answer. {self._goodbye(has_left=False)}"
        except KeyboardInterrupt:
            if self._client.is_bot:  # Nobody should wait for a program that has been stopped.
                return self._goodbye(has_left=self._leave())
        return self._goodbye(has_left=False)

    def move_on(self) -> None:
        """Keep no person waiting on a result. Among bots, the pause is left for spectators."""
        has_person = any(seat and seat["cards"] and not seat["bot"] for seat in self._view["seats"])
        if has_person and self._view["you"]["can_next"]:
            self._client.send("next")

    def summary(self) -> list[str]:
        return self._kind.summary(self._view, len(self._hands)) if self._view else []

    def say(self, text: str) -> None:
        self._client.send("chat", text=text)
        if not self._client.is_current:
            self._screen.announce("That will be sent as soon as the server can take it.")

    def check_for_news(self) -> None:
        """Called while a screen waits for an answer. Raises if the question has expired."""
        if self._question is None:
            return
        self._show_standing()
        self._client.poll()
        while self._client.inbox:
            message = self._client.inbox[0]
            if message["type"] == "state" and self._question_in(message["view"]) != self._question:
                raise _QuestionExpired
            if message["type"] == "outage":
                raise _QuestionExpired
            self._read(self._client.inbox.popleft())
        if not self._client.is_current:
            raise _QuestionExpired

    def is_late(self) -> bool:
        """Whether part of this turn had passed before we heard of it."""
        clock = self._view["hand"]["clock"]
        return bool(clock and 1000 * clock["seconds"] - clock["left_ms"] > _LATE_MS)

    def _read(self, message: Json) -> None:
        if message["type"] in ("outage", "disconnected"):
            self._answered = self._declined  # What is still open afterwards is asked again.
            self._stop_clocks()
        match message["type"]:
            case "state":
                if self._is_on_hold:
                    self._screen.announce("Play goes on.")
                self._is_on_hold = False
                self._update(message["view"], message["events"])
            case "outage" if not self._is_on_hold:
                self._screen.announce(printable(message["message"]))
                self._is_on_hold = True
            case "error" if self._refuses_our_action(message):
                self._error_text, self._answered = printable(message["message"]), None
            case "error":
                self._screen.announce(as_sentence(printable(message["message"])))
            case "notice":
                self._screen.announce(printable(message["message"]))

    def _refuses_our_action(self, error: Json) -> bool:
        """And the decision is still open."""
        is_action = error["answers"] == "act" and bool(self._view["decision"])
        return is_action and self._answered == self._question_in(self._view)

    def _stop_clocks(self) -> None:
        self._clocks_stopped = self._clocks_stopped or time.monotonic()
        if self._scene and self._scene.clock:
            self._scene = replace(self._scene, clock=None)
            self._screen.show(self._scene)

    def _update(self, view: Json, events: list[Json]) -> None:
        # From the view, not from events, so that what was said while we were away is shown.
        heard = {(line["id"], line["text"]) for line in (self._view or view)["chat"]}
        if not self._view and (restored := view["room"].get("restored")):
            self._screen.announce(_restore_in_words(restored))
        for notice in sorted(_bot_notices(view) - _bot_notices(self._view)):
            self._screen.announce(printable(notice))
        self._view, self._view_came, self._clocks_stopped = view, time.monotonic(), None
        # A bot leaves a seat where the host has put it, unless its author starts it again.
        self._may_take_seat_back &= not self._client.is_bot or bool(_lost_seat(view))
        self._show_standing()
        if self._answered != self._question_in(view):
            self._answered = self._declined = None
        if (hand := view["hand"]) and not self._is_shown(hand):
            self._shown, self._scene = hand["record"], scene_of(view, self._kind.net(view))
            if self._scene.view.player is not None and hand["result"]:
                self._hands.add(hand["number"])
            show = self._screen.show_result if hand["result"] else self._screen.show
            show(self._scene)
        for event in events:
            if event["type"] in _NEWS:
                self._screen.announce(printable(event["text"]))
        for line in view["chat"]:
            if (line["id"], line["text"]) not in heard:
                speaker = f"{line['name']}: " if line["name"] else "* "
                self._screen.announce(printable(speaker + line["text"]))
        if not _lost_seat(view) and self._kind.wants_to_sit(view):
            self._client.send("sit", wait=True)
            if self._question_in(view) == COME_BACK:
                self._answered = COME_BACK

    def _is_shown(self, hand: Json) -> bool:
        """A turn's clock starts afresh after a pause, an outage or the loss of a server."""
        shown, now = (self._scene and self._scene.clock) or 0, deadline_of(hand["clock"]) or 0
        return hand["record"] == self._shown and abs(now - shown) < 1

    def _show_standing(self) -> None:
        age = (self._clocks_stopped or time.monotonic()) - self._view_came
        self._screen.show_standing(self._kind.standing(self._view, age))

    def _question_in(self, view: Json) -> Question | None:
        """What the room is waiting to hear from this player, if anything."""
        if view["decision"]:
            return Question("act", view["decision"]["id"])
        if view["room"]["status"] == "ended":
            return None
        if _lost_seat(view):
            return TAKE_SEAT_BACK if self._may_take_seat_back else None
        return self._kind.offer(view)

    def _status(self, view: Json) -> str:
        if _lost_seat(view):
            return f"{as_sentence(TAKE_SEAT_BACK.situation)} Join again to take it back."
        if view["you"].get("dealt_elsewhere"):
            return "This hand was dealt to another device. You play from the next one."
        return self._kind.status(view)

    def _respond(self) -> None:
        view, question = self._view, self._question_in(self._view)
        delay = ON_HOLD if self._is_on_hold else "" if self._client.is_current else CATCHING_UP
        if question is None or question == self._answered or delay:
            is_in_hand = bool(view["you"]["total"]) and not view["hand"]["result"]
            self._show_standing()
            self._screen.idle(delay or self._status(view), is_in_hand)
            return
        self._question = question
        try:
            self._answer(question)
            self._answered = question
        except _QuestionExpired:
            pass
        finally:
            self._question = self._error_text = None

    def _answer(self, question: Question) -> None:
        if question.message == "act" and self._scene:
            action = self._screen.choose(self._scene, self._error_text)
            self._client.send("act", decision=question.about, action=str(action))
        elif self._screen.confirm(question.situation, question.accept, question.decline):
            self._client.send(question.message)
        elif question.decline == LEAVE:
            raise PlayerQuit
        else:
            self._declined = question

    def _leave(self) -> bool:
        """Whether the server heard."""
        self._client.send("leave")  # Even with no seat yet: one may be on its way.
        give_up = time.monotonic() + 2
        while self._client.unanswered and time.monotonic() < give_up:
            self._client.poll(0.05)
            while self._client.inbox:
                self._view = self._client.inbox.popleft().get("view", self._view)
        return not self._client.unanswered

    def _goodbye(self, has_left: bool) -> str:
        return self._kind.goodbye(self._view, has_left) if self._view else "You have left."


def _lost_seat(view: Json) -> bool:
    """Whether the host gave it to another device, and the player has taken no other."""
    you = view["you"]
    return bool(you.get("lost_seat")) and you["seat"] is None and not you.get("entry")


def _bot_notices(view: Json) -> set[str]:
    notices = (seat.get("bot_notice") for seat in view.get("seats", ()) if seat)
    return {notice["text"] for notice in notices if notice}


def _restore_in_words(restored: Json) -> str:
    when = time.strftime("%d %b at %H:%M", time.localtime(restored["at"]))
    point = f"the end of hand {restored['hand']:,}" if restored["hand"] else "its start"
    return f"On {when}, a restored backup took this game back to {point}."


def scene_of(view: Json, net: int | None) -> Scene:
    [record] = loads(view["hand"]["record"])
    names, you = list(record.players or ()), view["you"]["name"]
    people = {person["name"]: person for person in view["people"]}
    # Someone who has just gone out of a tournament is only among the seats.
    people |= {seat["name"]: seat | {"seat": n} for n, seat in enumerate(view["seats"]) if seat}
    seats = [people.get(name, {}).get("seat") or 0 for name in names]
    labels = [f"{name} (bot)" if people.get(name, {}).get("bot") else name for name in names]
    has_cards = you in names and not view["you"].get("dealt_elsewhere")
    seen = replay(record).view(names.index(you) if has_cards else None)
    members = [people.get(name, {}).get("member", name) for name in names]
    seen = with_ids(seen, [anonymous_id(member) for member in members])
    if view["decision"] and seen.legal is None:
        raise ValueError("the record is at odds with the view")
    if contest := view["decision"] and view["decision"].get("contest"):
        stacks, prizes = tuple(contest["other_stacks"]), tuple(contest["prizes"])
        seen = replace(seen, contest=Contest(stacks, prizes))
    return Scene(
        view=seen,
        names=tuple("You" if label == you else printable(label) for label in labels),
        rows=tuple(sorted(range(len(names)), key=seats.__getitem__)),
        hand_number=view["hand"]["number"],
        net=net,
        clock=deadline_of(view["hand"]["clock"]),
        is_last=view["room"]["status"] == "ended",
    )


def deadline_of(clock: Json | None) -> float | None:
    return time.monotonic() + (clock["left_ms"] + clock["bank_ms"]) / 1000 if clock else None
