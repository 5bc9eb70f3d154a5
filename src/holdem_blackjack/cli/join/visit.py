"""One stay in a room: show what the server says, and send back what the player chooses."""

import time

from ...model.text import counted, printable
from ...records import loads, replay
from ..play.scene import Leave, Scene
from .client import Json, RoomClient
from .screens import RoomScreen


class _Lapsed(Exception):
    """The table has moved on from the question on the screen."""


class Visit:
    def __init__(self, client: RoomClient, *, watch: bool) -> None:
        self._client, self._wants_seat = client, not watch
        self._screen: RoomScreen
        self._view: Json = {}
        self._scene: Scene | None = None
        self._shown: object = None
        self._question: tuple[str, object] | None = None
        """What is on the screen, waiting for an answer."""
        self._answered: tuple[str, object] | None = None
        self._complaint: str | None = None
        self._hands: set[int] = set()

    def stay(self, screen: RoomScreen) -> str:
        """Returns a last word, when the game ends or the player goes."""
        self._screen = screen
        try:
            while not self._view or self._view["room"]["status"] != "ended":
                self._client.poll(0.0 if self._view else 0.05)
                if self._client.inbox:
                    self._read(self._client.inbox.popleft())
                elif self._view:
                    self._respond()
        except Leave:
            if self._leave():
                return "You have left the table."
            return "The server did not answer, so your seat is kept."
        except KeyboardInterrupt:
            return "Your seat is kept. Join again to come back to it."
        return "The game is over."

    def summary(self) -> list[str]:
        if not (me := self._me()) or not me["bought"]:
            return []
        hands, seat = counted(len(self._hands), "hand"), self._view["you"]["seat"]
        lines = [f"You played {hands}. Your net in this game is {me['net']:+} chips."]
        if seat is not None and (in_pot := me["stack"] - self._view["seats"][seat]["stack"]):
            lines.append(f"That leaves out the {in_pot} that you put into the unfinished hand.")
        return lines

    def say(self, text: str) -> None:
        if not self._client.send("chat", text=text):
            self._screen.announce("Not sent: there is no connection.")

    def check_for_news(self) -> None:
        if self._question is None:
            return
        self._client.poll()
        while self._client.inbox:
            message = self._client.inbox[0]
            if message["type"] == "state" and _question_in(message["view"]) != self._question:
                raise _Lapsed
            self._read(self._client.inbox.popleft())

    def _read(self, message: Json) -> None:
        if message["type"] == "state":
            self._update(message["view"], message["events"])
        elif message["type"] in ("error", "notice"):
            was_refused = message["type"] == "error" and self._answered == _question_in(self._view)
            if was_refused and self._view["decision"]:
                self._complaint = printable(message["message"])
            else:
                self._screen.announce(printable(message["message"]))
            if message["type"] == "notice" or self._complaint:
                self._answered = None

    def _update(self, view: Json, events: list[Json]) -> None:
        self._view = view
        if self._answered != _question_in(view):
            self._answered = None
        if (hand := view["hand"]) and (key := (hand["record"], bool(hand["clock"]))) != self._shown:
            self._shown, self._scene = key, self._scene_of(view)
            if self._scene.view.player is not None and hand["result"]:
                self._hands.add(hand["number"])
            show = self._screen.show_result if hand["result"] else self._screen.show
            show(self._scene)
        for line in (event for event in events if event["type"] == "chat"):
            speaker = f"{line['name']}: " if line["name"] else "* "
            self._screen.announce(printable(speaker + line["text"]))
        you = view["you"]
        if self._wants_seat and (you["leaving"] or (you["seat"] is None and you["buy_in"])):
            self._client.send("sit")
        # At a full table, keep watching until a seat comes free.
        self._wants_seat = self._wants_seat and you["seat"] is None and not you["buy_in"]

    def _respond(self) -> None:
        view, question = self._view, _question_in(self._view)
        if question is None or question == self._answered:
            is_in_hand = bool(view["you"]["total"]) and not view["hand"]["result"]
            self._screen.idle(_status_in(view), is_in_hand)
            return
        self._question = question
        try:
            self._answer(question[0])
            self._answered = question
        except _Lapsed:
            pass
        finally:
            self._question = self._complaint = None

    def _answer(self, kind: str) -> None:
        if kind == "act" and self._scene:
            action = self._screen.choose(self._scene, self._complaint)
            self._client.send("act", decision=self._view["decision"]["id"], action=str(action))
            return
        if kind == "sit":
            self._screen.offer(
                "you are out of chips", f"rebuy for {self._view['you']['buy_in']['default']}"
            )
        elif kind == "sit_in":
            self._screen.offer("you are sitting out", "come back")
        else:
            self._screen.offer("you are the host", "start the game")
        self._client.send(kind)

    def _leave(self) -> bool:
        """Whether the server heard."""
        self._client.send("leave")  # Even with no seat yet: one may be on its way.
        self._client.send("ping")  # Its answer shows that all before it was committed.
        give_up = time.monotonic() + 2
        while time.monotonic() < give_up:
            self._client.poll(0.05)
            while self._client.inbox:
                if (message := self._client.inbox.popleft())["type"] == "pong":
                    return True
                self._view = message.get("view", self._view)
        return False

    def _me(self) -> Json | None:
        people = self._view.get("people", [])
        return next((p for p in people if p["member"] == self._view["you"]["member"]), None)

    def _scene_of(self, view: Json) -> Scene:
        [record] = loads(view["hand"]["record"])
        names, you = list(record.players or ()), view["you"]["name"]
        people = {person["name"]: person for person in view["people"]}
        seats = [people.get(name, {}).get("seat") or 0 for name in names]
        labels = [f"{name} (bot)" if people.get(name, {}).get("bot") else name for name in names]
        clock, me = view["hand"]["clock"], self._me()
        return Scene(
            view=replay(record).view(names.index(you) if you in names else None),
            names=tuple("You" if label == you else printable(label) for label in labels),
            rows=tuple(sorted(range(len(names)), key=seats.__getitem__)),
            hand_number=view["hand"]["number"],
            net=me["net"] if me else 0,
            clock=clock and time.monotonic() + (clock["left_ms"] + clock["bank_ms"]) / 1000,
        )


def _question_in(view: Json) -> tuple[str, object] | None:
    """The type of the message that the room is waiting for from this player, if any."""
    you = view["you"]
    if view["decision"]:
        return "act", view["decision"]["id"]
    if you["is_host"] and view["room"]["status"] in ("lobby", "paused"):
        return "start", None
    if you["seat"] is None or you["leaving"] or view["room"]["status"] == "ended":
        return None
    seat, is_over = view["seats"][you["seat"]], not view["hand"] or view["hand"]["result"]
    is_broke = not seat["stack"] and (is_over or not seat["cards"])
    if is_broke and you["buy_in"] and not you["pending_chips"]:
        return "sit", None
    return ("sit_in", None) if you["sitting_out"] else None


def _status_in(view: Json) -> str:
    seat = view["you"]["seat"]
    if waiting_for := view["room"]["waiting_for"]:
        seated = ", ".join(other["name"] for other in view["seats"] if other) or "nobody"
        return printable(f"{waiting_for} At the table: {seated}.")
    if seat is None:
        return "You are watching." if view["you"]["buy_in"] else "You are watching a full table."
    return "You are dealt in at the big blind." if view["seats"][seat]["state"] == "waiting" else ""
