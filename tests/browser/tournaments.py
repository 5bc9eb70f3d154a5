"""Tournaments set up for a test. Everyone is dealt 17, so those who stand tie."""

import re

from playwright.sync_api import expect

from tests.server.live import Program

A_HIT_WINS = tuple(f"T{suit} 7{suit} 4{suit}" for suit in "hdcs")
A_HIT_LOSES = tuple(f"T{suit} 7{suit} 9{suit}" for suit in "hdcs")
UNTIMED = {"kind": "tournament", "clock": None, "pace": "instant"}
ALL_IN = {"stack": 400, "levels": [{"big_blind": 400, "minutes": 600}]}
"""The first hand puts both of two players all-in."""

PASSIVE = re.compile("^(Call|Check)")


def organise(server, **settings):
    """Returns a host who does not play."""
    host = Program(server, "Director")
    host.host(**UNTIMED | settings)
    return host


def register(visitor, room, name, how="Register"):
    visitor.open(f"/r/{room}")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.press(how)
    if how == "Register":
        expect(visitor.page.locator(".lobby")).to_contain_text("You are registered.")
    return visitor


def sign_in_as(program, visit, **options):
    """A browser that is the same guest as the program, in the same room."""
    link = program.http.post("/me/links", json={"room": program.room}).json()["url"]
    visitor = visit(link, **options).open("")
    visitor.url = program.server.url
    visitor.press("Continue")
    expect(visitor.page.locator(".room:not(.offline)")).to_be_visible()
    return visitor


def lobby_of(program):
    return program.http.get(f"/rooms/{program.room}/lobby").json()


def play(watcher, players, hitter, done):
    """Take the players' turns at the watcher's table until its view is `done`.

    `players` are visitors or programs, by name. Only `hitter` hits.
    """

    def actor(view):
        seat = view["hand"] and view["hand"]["actor"]
        return view["seats"][seat] if seat is not None else {"name": None}

    while True:
        watcher.catch_up()
        view = watcher.wait_for(lambda view: done(view) or actor(view)["name"] in players)
        if done(view):
            return
        seat = actor(view)
        player, move = players[seat["name"]], "cc"
        if view["hand"]["phase"] == "draw":
            move = "hit" if seat["name"] == hitter and len(seat["cards"]) == 2 else "stand"
        if isinstance(player, Program):
            player.act(move)
        else:
            player.act(PASSIVE if move == "cc" else move.capitalize())


def players_left(count):
    return lambda view: view["tournament"]["players_left"] == count


def is_out(view):
    return view["you"]["entry"]["state"] == "out"


def has_ended(view):
    return view["room"]["status"] == "ended"


def download(visitor, role, name):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role(role, name=name, exact=True).last.click()
    return started.value.path().read_text("utf-8-sig")
