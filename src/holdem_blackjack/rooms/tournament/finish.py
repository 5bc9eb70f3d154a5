"""The end of a tournament: by play, or early by chip count or ICM."""

from collections.abc import Sequence
from hashlib import blake2s
from itertools import groupby

from ...model.text import listed
from . import places
from .payouts import tied_prizes, topped_up
from .state import Entry, Tournament, TournamentStep, update_entry

_HOW = {
    "play": "",
    "chips": " on chip count",
    "icm": " on chip count, with the prizes shared by ICM",
}


def leaders(room: Tournament) -> list[Entry]:
    """Everyone who still has chips, the most first."""
    playing = [entry for entry in room.entries.values() if entry.state in ("playing", "finished")]
    return sorted(playing, key=room.chips_of, reverse=True)


def standings_digest(room: Tournament) -> str:
    """It changes whenever the prizes of an early finish may have."""
    stacks = [(e.number, room.chips_of(e), room.members[e.member].departure) for e in leaders(room)]
    return blake2s(repr((stacks, room.prizes)).encode(), digest_size=8).hexdigest()


def prizes_by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """For stacks from the largest down, as if they finished in that order."""
    won: list[int] = []
    for _, equals in groupby(stacks):
        won += tied_prizes(prizes, len(won) + 1, len(list(equals)))
    return won


def prizes_by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """For stacks from the largest down, what each can expect of the prizes that are left."""
    from ...probability.icm import equities  # NumPy is slow to load.

    left = prizes[: len(stacks)]
    # The allowance keeps an exact 40 from being rounded down as 39.9999999.
    return topped_up([int(equity + 1e-4) for equity in equities(stacks, left)], sum(left))


def finish(step: TournamentStep) -> None:
    room = step.room
    room.ended_by = how = "play" if room.players_left == 1 else room.ended_by or "chips"
    places.close_entry(step)
    standing = leaders(room)
    stacks = [room.chips_of(entry) for entry in standing]
    for _, equals in groupby(reversed(standing), key=room.chips_of):
        places.give_place(step, [entry.number for entry in equals])
    prizes = (prizes_by_icm if how == "icm" else prizes_by_chips)(stacks, room.prizes)
    for entry, chips, prize in zip(standing, stacks, prizes, strict=True):
        update_entry(step, entry.number, state="finished", final_chips=chips, prize=prize)
    room.status, room.ending, room.hand_for_hand, room.on_break = "ended", False, False, False
    names = [room.members[entry.member].name for entry in standing[: stacks.count(stacks[0])]]
    winners = listed(names) if len(names) < 10 else f"{len(names)} players"
    step.say(f"{winners} {'wins' if len(names) == 1 else 'share'} the tournament{_HOW[how]}.")
