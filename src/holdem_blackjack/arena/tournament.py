"""Private: a tournament played out by bots, at people's pace, on a simulated clock."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..bots import Bot
from ..bots.base import notify_hand_over
from ..bots.catalog import Seed
from ..bots.copies import copies_of
from ..bots.names import checked_name, is_shipped
from ..bots.seating import make_bot
from ..engine.dealer import Dealer, make_rng, subseed
from ..protocol.messages import Start
from ..rooms import machine
from ..rooms.commands import Arrive
from ..rooms.simulated import SimulatedRoom
from ..rooms.step import Chance
from ..rooms.tournament import pace
from ..rooms.tournament.plan import levels_for
from ..rooms.tournament.settings import TournamentSettings
from ..rooms.tournament.state import Tournament

_HOST = "Host"


@dataclass(frozen=True)
class Simulation:
    tournament: Tournament
    minutes: float


def simulate(
    settings: TournamentSettings,
    bot: str,
    seed: int | str,
    progress: Callable[[int, int], None] = lambda out, in_all: None,
    make: Callable[[str, Seed], Bot] = make_bot,
) -> Simulation:
    """`progress` is told how many players are out, and how many will be."""
    name = checked_name(bot)
    at_seat = copies_of(name, subseed(seed, "bots"), make, settings.seats)
    listeners = [] if is_shipped(name) else [name]
    chance = Chance(Dealer(subseed(seed, "cards")).draw, make_rng(subseed(seed, "seats")).random)
    # The bots stand in for people, so they get the levels that people would.
    levels = levels_for(settings, settings.players)
    settings = replace(settings, levels=levels, fill_with=name)
    room = machine.open_room(settings, _HOST, _HOST, 0.0, chance).room
    assert isinstance(room, Tournament)
    game = SimulatedRoom(
        room, 0.0, chance, lambda turn: at_seat(turn.seat).act(turn.view), _persons_seconds
    )
    game.do(_HOST, Arrive(_HOST))
    game.do(_HOST, Start())
    while step := game.run_next():
        for _, seat, view in machine.finished_hands_for_bots(step, listeners):
            notify_hand_over(at_seat(seat), view)
        if step.entries:
            progress(settings.players - step.room.players_left, settings.players - 1)
    return Simulation(game.room, game.now / 60)


def _persons_seconds(room: Tournament, turn: machine.BotTurn) -> float:
    return pace.persons_seconds(turn.legal)
