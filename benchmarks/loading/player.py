"""A player who goes from node to node as they die, and remembers all that it was told."""

import asyncio
import itertools
import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from holdem_blackjack.records import HandRecord, loads

_RETRY_SECONDS = 0.25
_MOST_SECONDS_TO_ACT = 0.2


class CheckingPlayer:
    def __init__(self, name: str, token: str, room: str, ports: Sequence[int], seed: str) -> None:
        self.name, self.token, self.room = name, token, room
        self.view: Any = None
        self.heard_actions_at: list[float] = []
        self.faults: list[str] = []
        self._rng, self._seq = random.Random(seed), 0
        self._ports = itertools.cycle(ports)
        self._socket: ClientConnection | None = None
        self._records: dict[int, str] = {}
        self._answers: defaultdict[int, dict[str, str]] = defaultdict(dict)

    async def play(self) -> None:
        """Until it is cancelled."""
        headers = {"Authorization": f"Bearer {self.token}"}
        while True:
            url = f"ws://127.0.0.1:{next(self._ports)}/api/v1/rooms/{self.room}/socket?record=1"
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=headers, proxy=None) as self._socket:
                    await self._play_on(self._socket)
            await asyncio.sleep(_RETRY_SECONDS)

    async def send(self, message: dict[str, Any]) -> None:
        """If it is connected."""
        with suppress(WebSocketException):
            if self._socket:
                await self._socket.send(json.dumps(message))

    async def switch_node(self) -> None:
        """To the next node, as after a refresh."""
        if self._socket:
            await self._socket.close()

    def lost_or_repeated(self, stored: Sequence[HandRecord]) -> Iterator[str]:
        """Compare what it was told, and what it did, with the hands as they are now stored."""
        hands = {hand.extra["hand"]: hand for hand in stored}
        for number, text in self._records.items():
            [seen], hand = loads(text), hands.get(number)
            if hand is None or hand.actions[: len(seen.actions)] != seen.actions:
                yield f"hand {number} is not as {self.name} was told"
            elif self.name in (names := list(hand.players or ())):
                prefix = f"p{names.index(self.name) + 1} "
                own = [a.removeprefix(prefix) for a in hand.actions if a.startswith(prefix)]
                if [a for a in own if not a.startswith("sm")] != [*self._answers[number].values()]:
                    yield f"in hand {number}, {self.name}'s moves are not the ones that were sent"

    async def _play_on(self, socket: ClientConnection) -> None:
        sent: list[dict[str, Any]] = []
        async for text in socket:
            if (message := json.loads(text))["type"] != "state":
                sent.clear()  # So the next state brings a second try, as it would from a person.
                continue
            self._note(message)
            replies = list(self._replies())
            for reply in (reply for reply in replies if reply not in sent):
                await asyncio.sleep(self._rng.uniform(0, _MOST_SECONDS_TO_ACT))
                await socket.send(json.dumps(reply))
            sent = replies

    def _note(self, state: Any) -> None:
        if state["seq"] < self._seq:
            self.faults.append(f"{self.name} was taken back from {self._seq} to {state['seq']}")
        self.view, self._seq = state["view"], state["seq"]
        if hand := self.view["hand"]:
            self._records[hand["number"]] = hand["record"]
        if any(event["type"] == "acted" for event in state["events"]):
            self.heard_actions_at.append(time.monotonic())

    def _replies(self) -> Iterator[dict[str, Any]]:
        view, you = self.view, self.view["you"]
        if decision := view["decision"]:
            choices = decision["choices"]
            [choice] = self._rng.choices(
                choices, [1 if c["kind"] == "fold" else 3 for c in choices]
            )
            answers = self._answers[view["hand"]["number"]]
            action = answers.setdefault(decision["id"], choice["action"])
            yield {"type": "act", "decision": decision["id"], "action": action}
        is_broke = you["seat"] is None or view["seats"][you["seat"]]["state"] == "out_of_chips"
        if (you["buy_in"] and is_broke) or (you.get("can_enter") and not you["entry"]):
            yield {"type": "sit"}
