"""`hbj tournament simulate`."""

import json
import secrets
from collections.abc import Sequence

from rich.console import Console

from ...arena.tournament import Simulation, simulate
from ...model.text import counted, listed, printable
from ...narration.settings import stakes_in_words
from ...rooms.tournament.levels import rules_at
from ...rooms.tournament.settings import TournamentSettings
from ..bot.pool import BotPool
from ..progress import show_progress
from .report import (
    bot_of,
    bots_table,
    entries_by_bot,
    field_in_words,
    length_in_words,
    prize_in_words,
    standings_table,
)


def report_simulation(
    settings: TournamentSettings,
    bots: Sequence[str],
    bot_time: float,
    seed: int | None,
    as_json: bool,
) -> None:
    seed = secrets.randbelow(10**9) if seed is None else seed
    with BotPool(bot_time) as bot_pool, show_progress("players out") as progress:
        simulation = simulate(settings, bots, seed, progress, bot_pool.add)
    if as_json:
        print(json.dumps(_outcome(simulation) | {"seed": seed}))
        return
    room = simulation.tournament
    stakes = stakes_in_words(rules_at(settings.rules, room.level))
    pool = prize_in_words(room.prize_pool, settings.prizes_in)
    kinds = [printable(bot) for bot in entries_by_bot(room)]
    is_mixed = len(kinds) > 1
    Console(markup=False, highlight=False).print(
        f"{field_in_words(settings)}.",
        f"Played by {listed(kinds)} bots at people's pace, with seed {seed}.",
        f"It took {length_in_words(round(simulation.minutes))} "
        f"and {counted(room.hands_dealt, 'hand')}.",
        f"It ended at level {room.level_index + 1}: {stakes}.",
        f"The prize pool of {pool} paid {counted(len(room.payouts), 'place')}.",
        standings_table(room, with_bots=is_mixed),
        *([bots_table(room)] if is_mixed else []),
        sep="\n",
    )


def _outcome(simulation: Simulation) -> dict[str, object]:
    room = simulation.tournament
    return {
        "chips_in_play": room.chips_in_play,
        "prize_pool": room.prize_pool,
        "minutes": round(simulation.minutes, 2),
        "hands": room.hands_dealt,
        "standings": [
            {
                "player": room.members[entry.member].name,
                "bot": bot_of(room, entry),
                "place": room.place_of(entry)[0],
                "prize": entry.prize,
                "chips": room.chips_of(entry),
            }
            for entry in room.standings()
        ],
    }
