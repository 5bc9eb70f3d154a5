"""Cash games and one tournament after another, played by checking players and bots."""

import asyncio
import itertools
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import httpx

from holdem_blackjack.records import loads

from .player import CheckingPlayer

CASH = {"kind": "cash", "seats": 6, "buy_in": 600, "bots": ["caller", "random"]}
TOURNAMENT = {"kind": "tournament", "players": 9, "seats": 4, "stack": 1000, "fill_with": "caller"}
_LEVELS = [{"big_blind": 20 * 2**level, "hands": 4} for level in range(8)]
# Short, so that anyone who could be timed out by a fault would be.
_TIMING = {"pace": "instant", "clock": 10, "time_bank": 0}
_PEOPLE = {"cash": 3, "tournament": 6}


class GameDriver:
    def __init__(self, ports: Sequence[int], seed: int) -> None:
        self.games: list[tuple[str, list[CheckingPlayer]]] = []
        self._ports, self._seed = ports, seed
        self._next_port = itertools.cycle(ports)
        self._is_closing = False

    async def play(self, cash_games: int) -> None:
        """Until `close` is called and every game has ended."""
        async with httpx.AsyncClient(trust_env=False) as self._http:
            await asyncio.gather(
                self._tournaments(), *(self._game(CASH) for _ in range(cash_games))
            )

    async def spread_out(self, rng: random.Random) -> None:
        """After a node's death everyone is on the other, so move half of them."""
        people = [person for _, game in self.games for person in game]
        await asyncio.gather(*(person.switch_node() for person in people if rng.random() < 0.5))

    def close(self) -> None:
        self._is_closing = True

    async def _tournaments(self) -> None:
        while not self._is_closing:
            await self._game(TOURNAMENT | {"levels": _LEVELS})

    async def _game(self, settings: dict[str, Any]) -> None:
        names = [f"Player {number + 1}" for number in range(_PEOPLE[settings["kind"]])]
        tokens = [(await self._ask("guests", "", {"name": n})).json()["token"] for n in names]
        room = (await self._ask("rooms", tokens[0], settings | _TIMING)).json()["id"]
        host, *_ = people = [
            CheckingPlayer(
                name, token, room, self._from_next_node(), f"{self._seed} {len(self.games)} {name}"
            )
            for name, token in zip(names, tokens, strict=True)
        ]
        self.games.append((settings["kind"], people))
        playing = [asyncio.create_task(person.play()) for person in people]
        await _until(
            lambda: all(p.view and (p.view["you"].get("entry") or _is_seated(p)) for p in people)
        )
        await self._send_until(host, "start", lambda room: room["status"] != "lobby")
        await _until(lambda: self._is_closing or host.view["room"]["status"] == "ended")
        await self._send_until(host, "end", lambda room: room["status"] == "ended")
        for person, task in zip(people, playing, strict=True):
            task.cancel()
            stored = loads((await self._ask(f"rooms/{room}/hands", person.token)).content)
            person.faults += person.lost_or_repeated(stored)

    async def _send_until(
        self, host: CheckingPlayer, kind: str, is_done: Callable[[Any], bool]
    ) -> None:
        while not is_done(host.view["room"]):
            await host.send({"type": kind})
            await asyncio.sleep(1)

    async def _ask(self, path: str, token: str, body: object = None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while True:
            url = f"http://127.0.0.1:{next(self._next_port)}/api/v1/{path}"
            with suppress(httpx.TransportError):
                reply = await self._http.request(
                    "POST" if body else "GET", url, json=body, headers=headers
                )
                if reply.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    return reply.raise_for_status()
            await asyncio.sleep(0.25)

    def _from_next_node(self) -> list[int]:
        first = self._ports.index(next(self._next_port))
        return [*self._ports[first:], *self._ports[:first]]


def _is_seated(person: CheckingPlayer) -> bool:
    return person.view["you"]["seat"] is not None


async def _until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.1)
