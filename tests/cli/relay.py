"""A network between a client and its server, which can lose what either sends."""

import socket
import threading
from contextlib import suppress

from tests.bots.samples import eventually


class Relay:
    def __init__(self, port):
        self._port, self._sockets = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.loses = set()
        """Holds "commands", "replies", both or neither."""
        self.lost = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """End every connection."""
        sockets, self._sockets = self._sockets, []
        for end in sockets:
            with suppress(OSError), end:
                end.shutdown(socket.SHUT_RDWR)

    def recover_after_a_loss(self):
        eventually(lambda: self.lost)
        self.lost, self.loses = 0, set()
        self.cut()

    def close(self):
        self._sockets.append(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [client, server]
                for way in (("commands", client, server), ("replies", server, client)):
                    threading.Thread(target=self._pass_on, args=way, daemon=True).start()

    def _pass_on(self, what, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                if what in self.loses:
                    self.lost += 1
                else:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
