"""The games that training plays: any seats, stacks and rules, but mostly the usual ones."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ....kernels.table import TABLE, Tables, set_up
from ....model.rules import MAX_PLAYERS, Rules
from ..hands import Array
from ..network import Networks
from ..states import Game, Rival
from ..styles import BOTS, PROFILES, STYLES
from ..tournaments import MAX_RISK_AVERSION

SEATING = np.dtype(
    [
        ("risk_aversions", "f8", MAX_PLAYERS),
        ("styles", "i8", MAX_PLAYERS),
        # A bit for each seat that is learning, until it has folded or been paid.
        ("learners", "i8"),
        # How often a move is picked at random, and how often the middle raise has a random size.
        ("exploration", "f8"),
        ("odd_sizes", "f8"),
        ("middle", "i8"),
    ]
)

_BLIND = 20
_SHARE_OF_SEATS = {2: 0.2, 3: 0.1, 4: 0.07, 5: 0.07, 6: 0.43, 7: 0.03, 8: 0.03, 9: 0.07}
_HOUSE_RULES, _TOURNAMENTS = 0.2, 0.12
_USUAL_TABLES = 0.3
"""This share is first set aside for six seats, deep stacks and the standard rules."""


class Games(NamedTuple):
    tables: Tables
    seatings: Array


def self_play_games(count: int, rng: np.random.Generator) -> Games:
    tables, seatings = np.zeros(count, TABLE), np.zeros(count, SEATING)
    set_up(tables, Rules(), ())
    tables["players"] = rng.choice(list(_SHARE_OF_SEATS), count, p=list(_SHARE_OF_SEATS.values()))
    _vary_rules(tables, rng)
    stacks = _stacks(count, rng) * (np.arange(MAX_PLAYERS) < tables["players"][:, None])
    tables["starting_stacks"] = stacks
    at_risk = np.clip(stacks, 1, np.sort(stacks)[:, -2:-1])
    pressure = rng.random((count, 1)) * (rng.random((count, 1)) < _TOURNAMENTS)
    share = np.minimum(1.3 * pressure * rng.random(stacks.shape), 1)
    seatings["risk_aversions"] = MAX_RISK_AVERSION * share / at_risk
    usual = slice(int(_USUAL_TABLES * count))
    set_up(tables[usual], Rules(), (100 * _BLIND,) * 6)
    seatings["risk_aversions"][usual] = 0
    seatings["learners"] = (1 << tables["players"]) - 1
    seatings["exploration"] = rng.choice([0.05, 0.15, 0.4], count, p=[0.45, 0.4, 0.15])
    seatings["odd_sizes"] = rng.random(count) < 0.25
    return Games(tables, seatings)


def games_against_styles(count: int, rng: np.random.Generator) -> Games:
    """One learner, among rivals who are all alike, all bots, or of any styles."""
    tables, seatings = self_play_games(count, rng)
    shape, kind = (count, MAX_PLAYERS), rng.random((count, 1))
    bots = rng.integers(len(STYLES) - len(BOTS), len(STYLES), shape)
    alike = np.where(kind < 0.22, rng.integers(1, 1 + len(PROFILES), (count, 1)), bots[:, :1])
    mixed = np.where(kind < 0.8, bots, rng.integers(len(STYLES), size=shape))
    seatings["styles"] = np.where(kind < 0.6, alike, mixed)
    return _with_one_learner(Games(tables, seatings), rng)


def games_at(
    rules: Rules, stacks: tuple[int, ...], style: int, count: int, rng: np.random.Generator
) -> Games:
    """One learner at that table, among rivals of one style."""
    tables, seatings = np.zeros(count, TABLE), np.zeros(count, SEATING)
    set_up(tables, rules, stacks)
    seatings["styles"] = style
    return _with_one_learner(Games(tables, seatings), rng)


def game_from_table(
    table: Array, seating: Array, rivals: Mapping[int, Rival], networks: Networks
) -> Game:
    players, blind = int(table["players"]), int(table["big_blind"])
    numbers = ("ante", "small_blind", "big_blind", "decks", "max_raises", "charlie")
    rules = Rules(
        **{name: table[name].item() for name in numbers},
        spread=(int(table["least_bet"]) // blind, int(table["most_bet"]) // blind),
        raise_at_least_last=bool(table["raise_at_least_last"]),
        button_posts_small_blind=bool(table["button_posts_small_blind"]),
    )
    return Game(
        rules,
        tuple(table["starting_stacks"][:players].tolist()),
        tuple(seating["risk_aversions"][:players].tolist()),
        tuple(rivals[style] for style in seating["styles"][:players]),
        networks,
    )


def _with_one_learner(games: Games, rng: np.random.Generator) -> Games:
    seats = rng.integers(games.tables["players"])
    games.seatings["styles"][np.arange(len(seats)), seats] = 0
    games.seatings["learners"], games.seatings["exploration"] = 1 << seats, 0.15
    return games


def _vary_rules(tables: Tables, rng: np.random.Generator) -> None:
    count = len(tables)
    is_unusual = rng.random(count) < _HOUSE_RULES

    def vary(name: str, options: ArrayLike, unit: int = 1) -> None:
        changed = is_unusual & (rng.random(count) < 0.35)
        tables[name][changed] = unit * rng.choice(np.array(options), changed.sum())

    vary("ante", [0, 0, 0, 0, 2, 10, 20, 60])
    vary("small_blind", [0, 7, 13, 20])
    vary("decks", [2, 4, 8])
    vary("max_raises", [0, 0, 1, 2, 4, 5, 7])
    vary("least_bet", [1, 1, 1, 3, 4, 6], _BLIND)
    vary("most_bet", [1, 2, 4, 6, 15, 20, 30, 50, 100], _BLIND)
    vary("charlie", [5, 5, 6])
    vary("raise_at_least_last", [1])
    vary("button_posts_small_blind", [1])
    tables["most_bet"] = np.maximum(tables["most_bet"], tables["least_bet"])


def _stacks(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """Deep and equal, ten big blinds, short and equal, or uneven."""
    style = rng.random((count, 1))
    usual = np.exp(rng.normal(np.log(13), 0.75, (count, 1)))
    uneven = usual * np.exp(rng.normal(0.2, 0.9, (count, MAX_PLAYERS)))
    blinds = np.select([style < 0.42, style < 0.54, style < 0.66], [100, 10, usual], uneven)
    return np.asarray(np.clip(blinds * _BLIND, 1, 200 * _BLIND), np.int64)
