"""Rooms wait for one another only when many have work."""

import asyncio

import pytest

from holdem_blackjack.server.room.gathering import Gathering


@pytest.mark.parametrize(
    ("rooms", "seconds_later", "waits"), [(20, 1, False), (500, 1, True), (500, 2, False)]
)
def test_a_room_waits_only_if_many_had_work_a_second_ago(rooms, seconds_later, waits):
    async def play():
        gathering, loop = Gathering(), asyncio.get_running_loop()
        loop.time = lambda: 100.5
        for room in [*range(rooms)] * 3:
            await gathering.join(str(room))
        loop.time = lambda: 100.5 + seconds_later
        joining = [asyncio.create_task(gathering.join(room)) for room in "ab"]
        await asyncio.sleep(0)
        assert [task.done() for task in joining] == [not waits] * 2
        loop.time = lambda: 100.6 + seconds_later
        await asyncio.gather(*joining)

    asyncio.run(play())
