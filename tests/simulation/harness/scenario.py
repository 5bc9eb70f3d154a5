"""The rooms and people of one run."""

from dataclasses import dataclass
from random import Random
from typing import Any

from holdem_blackjack.protocol.messages import AddBot
from holdem_blackjack.rooms.cash import settings as cash
from holdem_blackjack.rooms.commands import Command
from holdem_blackjack.rooms.machine import AnySettings
from holdem_blackjack.rooms.tournament import settings as tournament
from holdem_blackjack.store.people.guests import Guest

PROMPT = "prompt"
ROUND_SUM = 100
"""Buy-ins are multiples of this and top-ups are of one chip, so the ledger counts the top-ups."""


@dataclass(frozen=True)
class Person:
    guest: Guest
    plays: bool = True
    is_prompt: bool = False
    """Answers in time, never sits out, and has a good network: only a server can fail them."""
    is_program: bool = False
    devices: int = 1
    leaves_early: bool = False


@dataclass(frozen=True)
class Game:
    id: str
    settings: AnySettings
    setup: list[Command]
    people: list[Person]
    """The first is the host."""


@dataclass(frozen=True)
class Scenario:
    machines: int
    is_shared: bool
    latency: float
    """Of a call to the database, each way. Races are common when it is long."""
    games: list[Game]
    is_crowded: bool = False
    """The nodes behave as they do with many viewers."""


def scenario(rng: Random) -> Scenario:
    machines = rng.choice([1, 2, 2, 2, 2, 3])
    is_shared = machines > 1 or rng.random() < 0.2
    games = [_game(f"room{n}", rng) for n in range(rng.choice([1, 1, 1, 1, 1, 1, 1, 2]))]
    latency = rng.choice([0.001, 0.004, 0.02, 0.05])
    return Scenario(machines, is_shared, latency, games, is_crowded=rng.random() < 0.3)


def _game(room_id: str, rng: Random) -> Game:
    people = [_person(room_id, number, rng) for number in range(rng.choice([1, 2, 2, 3, 3, 3, 4]))]
    keys: dict[str, Any] = {
        "clock": rng.choice([5, 5, 5, 8, 30]),
        "time_bank": rng.choice([0, 0, 3]),
        "pace": rng.choice(["fast", "fast", "normal"]),
    }
    if rng.random() < 0.6:
        keys |= {"seats": 9, "min_buy_in": ROUND_SUM, "buy_in": 2 * ROUND_SUM, "max_buy_in": 10**6}
        keys["wait_for_big_blind"] = rng.random() < 0.5
        if keys["time_bank"] and not any(person.leaves_early for person in people):
            keys["seats"] = 2  # So that there is a waiting list.
        settings = cash.changed_settings(cash.CashSettings(name="cash"), keys)
        return Game(room_id, settings, [AddBot()] * rng.randint(0, 2), people)
    length = {"minutes": 1} if rng.random() < 0.5 else {"hands": 2}
    levels = [{"big_blind": 20 * n, **length, "break_after": rng.choice([0, 1])} for n in (1, 2)]
    keys |= {"players": rng.randint(5, 7), "seats": rng.randint(2, 4), "fill_with": "odds"}
    keys |= {"stack": rng.choice([100, 400]), "levels": levels}
    keys |= {"late_entry": 2, "re_entries": 1} if rng.random() < 0.5 else {}
    start = tournament.TournamentSettings(name="tournament")
    return Game(room_id, tournament.changed_settings(start, keys), [], people)


def _person(room_id: str, number: int, rng: Random) -> Person:
    is_prompt, is_host = rng.random() < 0.5, number == 0
    name = f"{PROMPT if is_prompt else 'person'} {number}"
    return Person(
        Guest(f"{room_id}guest{number}", name),
        plays=is_host or rng.random() < 0.8,
        is_prompt=is_prompt,
        is_program=rng.random() < 0.1,
        devices=1 + (rng.random() < 0.2),
        leaves_early=not (is_host or is_prompt) and rng.random() < 0.3,
    )
