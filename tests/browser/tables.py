"""Tables set up for a test, with programs in the seats that no browser takes."""

from tests.server.live import Program

NAMES = ["North", "East", "South", "West", "Northeast", "Southeast", "Southwest", "Northwest"]
UNHURRIED = {"clock": None, "pace": "relaxed", "wait_for_big_blind": False}


def heads_up(server, visitor, **settings):
    """Start a hand. The visitor is in seat 0 and acts first; returns the host, who is in seat 1."""
    host = Program(server, "East")
    visitor.join(host.host(**UNHURRIED | settings), "North")
    return host.do("sit", seat=1).do("start")


def play_until(programs, done, choose=lambda program: "cc"):
    """Take the programs' turns, by default checking or calling, until the view is `done`."""
    while True:
        for program in programs:
            program.catch_up()
        seq = programs[0].state["seq"]
        if any(program.state["seq"] != seq for program in programs):
            continue  # The room moved on while they were reading.
        if done(programs[0].view):
            return
        if actor := next((program for program in programs if program.view["decision"]), None):
            actor.act(choose(actor))
        else:
            programs[0].receive()
