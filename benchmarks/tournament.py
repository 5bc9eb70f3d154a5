"""How a tournament's costs grow with its field.

python -m benchmarks.tournament
"""

import asyncio
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from holdem_blackjack.arena.tournament import simulate
from holdem_blackjack.probability.icm import equities
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.protocol.messages import Act, Sit, Start
from holdem_blackjack.protocol.replies import ServerMessage
from holdem_blackjack.rooms.tournament.payouts import divide, usual_payouts
from holdem_blackjack.rooms.tournament.settings import TournamentSettings
from holdem_blackjack.server.http.addresses import Addresses
from holdem_blackjack.server.room.actor import RoomActor
from holdem_blackjack.server.services import Services
from holdem_blackjack.server.ws.outbox import Outbox
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.people.guests import Guest
from holdem_blackjack.store.rooms.changes import Change

ACTIONS = 4000


class UnreadOutbox(Outbox):
    def put(self, message: ServerMessage) -> None:
        encode(message).decode()  # Only the network is left out.


async def seated_field(services: Services, players: int) -> RoomActor:
    settings = TournamentSettings(name="Field", players=players, pace="instant", clock=None)
    actor = await services.room_actor(await services.create_room("0", "Player 0", settings, []))
    for number in range(players):
        await actor.attach(UnreadOutbox(Guest(str(number), f"Player {number}")))
        await actor.submit(str(number), Sit())
    await actor.submit("0", Start())
    await asyncio.sleep(1 + players / 200)  # Everyone is told of the start.
    return actor


async def cost_of_an_action(players: int, folder: Path) -> tuple[float, float]:
    """CPU milliseconds and bytes stored, with every player connected and one commit an action."""
    with closing(Services(Database(str(folder / f"{players}.db")), Addresses(None))) as services:
        actor, commit, written = await seated_field(services, players), services.rooms.commit, [0]

        def counting_commit(changes: Sequence[Change]) -> list[bool]:
            for change in changes:
                rows = [*change.parts.values(), *change.events]
                written[0] += len(change.head or "") + len(str([rows, change.hands]))
            return commit(changes)

        services.rooms.commit = counting_commit  # type: ignore[method-assign]
        started, done = time.process_time(), 0
        while done < ACTIONS:
            # The same three tables in any field, so that as many hands begin and end.
            table = actor.room.tables[1 + done % 3]
            if not (player := actor.room.actor_at(table)) or not table.hand or not table.hand.legal:
                await asyncio.sleep(0.001)
                continue
            action = "stand" if table.hand.legal.drawing else "cc"
            await actor.submit(player.guest or "", Act(table.decision_id or "", action))
            done += 1
        spent = time.process_time() - started
        await services.stop_rooms()
    return 1000 * spent / ACTIONS, written[0] / ACTIONS


def main() -> None:
    started = time.process_time()
    result = simulate(TournamentSettings(name="", players=1000), ["caller"], 1)
    hands, seconds = result.tournament.hands_dealt, time.process_time() - started
    print(f"1,000 caller bots: {hands} hands in {seconds:.1f} CPU seconds")
    with tempfile.TemporaryDirectory() as folder:
        for players in (18, 100, 1000, 2000):
            cpu, size = asyncio.run(cost_of_an_action(players, Path(folder)))
            print(
                f"An action in a field of {players}: {cpu:.2f} ms of CPU, {size:.0f} bytes stored"
            )
    for players in (100, 1000, 2000):
        stacks = [round(random.Random(n).lognormvariate(9, 1)) for n in range(players)]
        started = time.process_time()
        equities(stacks, divide(100 * players, usual_payouts(players)))
        print(f"ICM for {players} players: {time.process_time() - started:.2f} CPU seconds")


if __name__ == "__main__":
    main()
