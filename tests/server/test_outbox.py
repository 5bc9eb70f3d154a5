"""Messages reach a socket whole and in order, by whichever way they go."""

import asyncio

import uvicorn
from fastapi import FastAPI
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.protocol import OPEN
from websockets.uri import parse_uri

from holdem_blackjack.server.ws.lean_socket import LeanSocket
from holdem_blackjack.server.ws.outbox import Outbox
from holdem_blackjack.store.people.guests import Guest


def test_the_shortcut_never_overtakes_a_message_that_is_on_its_way():
    async def play():
        outbox, sent = Outbox(Guest("g", "G")), []
        outbox.shortcut = lambda message: message != "slow" and not sent.append(message)
        taking = asyncio.create_task(outbox.take())
        await asyncio.sleep(0)
        for message in ("first", "slow", "queued"):
            outbox.put(message)
        in_flight = await taking
        outbox.put("last")
        assert sent == ["first"]
        assert [in_flight, await outbox.take(), await outbox.take()] == ["slow", "queued", "last"]

    asyncio.run(play())


class Wire:
    def __init__(self):
        self.client = ClientProtocol(parse_uri("ws://room"), state=OPEN)
        self.write, self.backlog, self.is_closed = self.client.receive_data, 0, False

    def pause_reading(self):
        pass

    def is_closing(self):
        return self.is_closed

    def get_write_buffer_size(self):
        return self.backlog


def open_socket():
    config = uvicorn.Config(FastAPI(), log_config=None, ws_ping_interval=20)
    socket = LeanSocket(config, ServerState(), {})
    socket.transport, socket.conn.state = Wire(), OPEN
    return socket, socket.transport


def test_the_shortcut_writes_a_true_frame_or_nothing():
    messages = ["x" * 125, "x" * 126, "♠" * 21_845, "♠" * 21_846]

    async def play():
        socket, wire = open_socket()
        assert list(map(socket._send_soon, messages)) == [False, True, True, False]
        await asyncio.sleep(0)
        wire.backlog = 10**6
        assert not socket._send_soon(messages[1])
        wire.backlog = 0
        socket._send_soon("too late " * 20)
        wire.is_closed = True
        await asyncio.sleep(0)
        return [frame.data.decode() for frame in wire.client.events_received()]

    assert asyncio.run(play()) == messages[1:3]


def test_only_a_socket_that_has_been_silent_for_a_whole_interval_is_pinged():
    async def play():
        (socket, wire), loop = open_socket(), asyncio.get_running_loop()
        socket.frames = [b"hello"]
        loop.time = lambda: 100.0
        socket.send_receive_event_to_app()
        loop.time = lambda: 115.0
        socket.send_keepalive_ping()
        assert (socket.ping_timer.when(), wire.client.events_received()) == (120.0, [])
        loop.time = lambda: 120.0
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        assert [frame.opcode.name for frame in wire.client.events_received()] == ["PING"]

    asyncio.run(play())
