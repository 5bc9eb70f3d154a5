"""Private: a tournament played out by bots, at people's pace, on a simulated clock."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from ..bots import Bot
from ..bots.base import notify_hand_over
from ..bots.catalog import Seed
from ..bots.copies import copies_of
from ..bots.names import checked_names, is_shipped
from ..bots.seating import make_bot
from ..engine.dealer import Dealer, make_rng, subseed
from ..model.actions import Action
from ..model.errors import bad_setting
from ..protocol.messages import AddBot, Start
from ..rooms import machine
from ..rooms.commands import Arrive
from ..rooms.simulated import SimulatedRoom
from ..rooms.step import Chance
from ..rooms.tournament import pace
from ..rooms.tournament.plan import levels_for
from ..rooms.tournament.settings import TournamentSettings
from ..rooms.tournament.state import Tournament
from .secret import secret_for

_HOST = "Host"


@dataclass(frozen=True)
class Simulation:
    tournament: Tournament
    minutes: float


def simulate(
    settings: TournamentSettings,
    bots: Sequence[str],
    seed: int | str,
    progress: Callable[[int, int], None] = lambda out, in_all: None,
    make: Callable[[str, Seed], Bot] = make_bot,
) -> Simulation:
    """The bots take the places in turn.

    `progress` is told how many players are out, and how many will be.
    """
    if len(bots) > settings.players:
        raise bad_setting(f"{len(bots)} bots need at least as many players, not {settings.players}")
    places = Counter(islice(cycle(checked_names(bots)), settings.players))
    if listeners := [name for name in places if not is_shipped(name)]:
        seed = secret_for(seed, None)
    at_seat = {
        name: copies_of(name, subseed(seed, f"bots {number}" if number else "bots"), make, 1)
        for number, name in enumerate(places)
    }
    *added, filler = places
    chance = Chance(Dealer(subseed(seed, "cards")).draw, make_rng(subseed(seed, "seats")).random)
    # The bots stand in for people, so they get the levels that people would.
    levels = levels_for(settings, settings.players)
    settings = replace(settings, levels=levels, fill_with=filler)
    room = machine.open_room(settings, _HOST, _HOST, 0.0, chance).room
    assert isinstance(room, Tournament)

    def think(turn: machine.BotTurn) -> Action:
        view = turn.view_with_ids() if turn.kind in listeners else turn.view
        return at_seat[turn.kind](turn.seat).act(view)

    game = SimulatedRoom(room, 0.0, chance, think, _persons_seconds)
    game.do(_HOST, Arrive(_HOST))
    for name in added:
        for _ in range(places[name]):
            game.do(_HOST, AddBot(name))
    game.do(_HOST, Start())
    while step := game.run_next():
        for name, seat, view in machine.finished_hands_for_bots(step, listeners):
            notify_hand_over(at_seat[name](seat), view)
        if step.entries:
            progress(settings.players - step.room.players_left, settings.players - 1)
    return Simulation(game.room, game.now / 60)


def _persons_seconds(room: Tournament, turn: machine.BotTurn) -> float:
    return pace.persons_seconds(turn.legal)
