"""Ways to break a database, and what the tests of them share."""

import ctypes
import os
import sqlite3
from contextlib import closing

from tests.server.live import Program
from tests.server.operating import eventually, get

_DROP_CAPABILITY, _OVERRIDE_MODES, _READ_ANYTHING = 24, 1, 2
_LIBC = ctypes.CDLL(None)


def heed_file_modes():
    """A `preexec_fn`. Without these two of Linux's capabilities, root is like any file's owner."""
    if os.geteuid() == 0:
        for capability in (_OVERRIDE_MODES, _READ_ANYTHING):
            assert _LIBC.prctl(_DROP_CAPABILITY, ctypes.c_ulong(capability), 0, 0, 0) == 0


def checkpoint(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def scribble_on(file, start):
    with file.open("r+b") as content:
        content.seek(start)
        content.write(b"\xaa" * (file.stat().st_size - start))


def fault_of(server):
    reply = get(server, "/healthz")
    assert reply.status_code == (200 if reply.json() == {"status": "ok"} else 503)
    return reply.json().get("fault")


def told_of(program, fault):
    """Read up to the outage that names it. Nobody has to act, or to ask for the server's health."""
    while (outage := program.wait_until_told("outage")).get("fault") != fault:
        pass
    return outage["message"]


def check_nothing_is_taken(north, fault):
    north.send("act", decision=north.view["decision"]["id"], action="f")
    refusal = north.catch_up()
    assert (refusal["code"], refusal["fault"]) == ("unavailable", fault)
    newcomer = north.http.post("/guests", json={"name": "West"})
    assert (newcomer.status_code, newcomer.json()["fault"]) == (503, fault)
    assert fault_of(north.server) == fault


def check_play_goes_on(north, south):
    north.wait_until_told("state")
    north.act("cc")
    south.wait_for(lambda view: view["decision"])


def wait_until_well(server):
    eventually(lambda: get(server, "/healthz").status_code == 200)


def as_restarted(server, program):
    """What the same guest finds in the same room, on another server."""
    return Program(server, program.name, program.token).enter(program.room).view
