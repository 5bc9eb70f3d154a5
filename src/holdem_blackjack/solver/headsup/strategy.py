"""A solved strategy, and its file.

It has rounds 1 and 2 and the draw. Of round 3 it keeps only what each hand is worth on arriving
there, which is the limit that re-solving holds the opponent to.

The file is a line of JSON, then chunks of 16-bit integers compressed by LZMA, and then the SHA-256
of all that. The first chunk is for rounds 1 and 2, there is one for each pair of up cards, and the
last has the forecasts. Format 1 has no forecasts and no trembles, and stores chances in proportion.
"""

import lzma
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...model.checks import whole_number
from ...model.errors import GameError, refusing_malformed
from ...model.rules import MAX_CHIPS
from ...probability.deck import RANKS
from ...probability.drawing import STRENGTHS, default_final_strengths, total_of
from ..cfr.simd import Floats
from ..cfr.tree import Tree
from ..files import (
    LONGEST_HEADER,
    checked_content,
    file_error,
    header_line,
    read_header,
    reading,
    write_with_checksum,
)
from .game import HeadsUpGame

FORMAT = 2
MAX_FILE_BYTES = 512 * 2**20
CERTAIN = 4095
"""A chance of 1, as stored."""
_QUARTER_TURN = np.float32(np.pi / 2 / CERTAIN)

Shorts = NDArray[np.int16]
Hits = tuple[int, int]
"""How often each player has hit."""
Lines = slice | list[int]
ALL_LINES = slice(None)


@dataclass(frozen=True)
class StrategyInfo:
    iterations: int
    exploitability: float
    """In big blinds a hand, within the solver's model."""
    value: float
    """To player 0, likewise."""
    unit: float
    """The big blinds that a stored value of 1 stands for."""
    tremble: float
    """The least chance that any action was given. 0 in format 1."""


class Round(NamedTuple):
    """Both are [tile, node, hole card], and are about the action that leads to the node."""

    policy: Floats
    values: Floats
    """To whoever takes it, for the whole hand."""


class PairLayout:
    """A pair's chunk has a row for each line to the draw. These are the columns."""

    def __init__(self, game: HeadsUpGame, pair: int) -> None:
        sizes = [hands.sizes for hands in game.hands(game.up_cards[pair])]
        self.subgames = [(first, second) for first, second in product(*map(range, map(len, sizes)))]
        self.width = 0
        self.hits = [
            [self._take(situations * size) for size in own]
            for own, situations in zip(sizes, (1, len(sizes[0])), strict=True)
        ]
        self.values = [
            {hits: self._take(1 + sizes[p][hits[p]]) for hits in self.subgames} for p in (0, 1)
        ]
        """A multiplier, 0 if the opponent never comes here; then each hand's step from the last."""

    def _take(self, columns: int) -> slice:
        self.width += columns
        return slice(self.width - columns, self.width)


class Strategy:
    def __init__(
        self, game: HeadsUpGame, info: StrategyInfo, chunks: Sequence[bytes], path: Path
    ) -> None:
        self.game, self.info, self._chunks, self._path = game, info, chunks, path
        self._pair = lru_cache(maxsize=16)(self._read_pair)

    @cached_property
    def rounds(self) -> list[Round]:
        """Round 1, with one tile; and each round 2, with a tile for each pair of up cards."""
        game = self.game
        shapes = [(1, len(game.round_1)), *((len(game.up_cards), len(t)) for t in game.round_2)]
        ends = list(accumulate(2 * tiles * nodes * RANKS for tiles, nodes in shapes))
        parts = np.split(self._unpacked(0, ends[-1]).astype(np.float32), ends[:-1])
        tables = (part.reshape(2, *shape, RANKS) for part, shape in zip(parts, shapes, strict=True))
        return [
            Round(_normalised(self._chances(policy), tree), values * np.float32(self.info.unit))
            for (policy, values), tree in zip(tables, game.rounds, strict=True)
        ]

    def policies(self) -> list[Floats]:
        return [table.policy for table in self.rounds]

    @cached_property
    def forecasts(self) -> Floats:
        """How a player will finish: [player, the opponent's hole card, their own, strength]."""
        shape = (2, RANKS, RANKS, len(STRENGTHS))
        if not self.info.tremble:
            totals = (total_of([hole]) for hole in range(RANKS))
            usual = [default_final_strengths(total, 1, self.game.rules.charlie) for total in totals]
            return np.broadcast_to(np.array(usual, np.float32), shape)
        return self._chances(self._unpacked(1 + len(self.game.up_cards), prod(shape))).reshape(
            shape
        )

    def hit_chances(self, pair: int, player: int, lines: Lines = ALL_LINES) -> list[Floats]:
        """By hits so far: [line, the first player's hits if this is the second, class of hand]."""
        layout, table = self._pair(pair)
        table = table[lines]
        sizes = self.game.hands(self.game.up_cards[pair])[player].sizes
        return [
            self._chances(table[:, columns].reshape(len(table), -1, size))
            for columns, size in zip(layout.hits[player], sizes, strict=True)
        ]

    def round_3_values(
        self, pair: int, player: int, hits: Hits, lines: Lines = ALL_LINES
    ) -> Floats:
        """The most that the player can win, [line, class]; NaN where the opponent never comes."""
        layout, table = self._pair(pair)
        block = table[lines, layout.values[player][hits]].astype(np.float32)
        scale = np.where(block[:, :1] > 0, block[:, :1] * np.float32(self.info.unit), np.nan)
        return np.asarray(np.cumsum(block[:, 1:], axis=1) * scale, np.float32)

    def _chances(self, stored: NDArray[Any]) -> Floats:
        steps = np.clip(stored, 0, CERTAIN).astype(np.float32)
        chances = np.sin(steps * _QUARTER_TURN) ** 2 if self.info.tremble else steps / CERTAIN
        return np.asarray(chances)

    def _read_pair(self, pair: int) -> tuple[PairLayout, Shorts]:
        layout, lines = PairLayout(self.game, pair), len(self.game.lines)
        return layout, self._unpacked(1 + pair, lines * layout.width).reshape(lines, -1)

    def _unpacked(self, chunk: int, count: int) -> Shorts:
        try:
            data = lzma.LZMADecompressor(memlimit=2**27).decompress(self._chunks[chunk], 2 * count)
            low, high = np.frombuffer(data, np.uint8).reshape(2, count).astype(np.uint16)
        except (lzma.LZMAError, ValueError, IndexError):
            raise _damaged(self._path) from None
        folded = low | high << 8
        return np.asarray((folded >> 1) ^ -(folded & 1)).view(np.int16)


def as_stored(chances: Floats) -> Floats:
    """As angles, which keeps chances as small as a tremble apart from none."""
    return np.asarray(np.arcsin(np.sqrt(np.clip(chances, 0, 1))) / _QUARTER_TURN)


def pack(numbers: NDArray[Any]) -> bytes:
    """Zigzag-encode the numbers and split their high and low bytes, which compresses far better."""
    whole = np.rint(numbers).clip(-32768, 32767).astype(np.int32).ravel()
    folded = (whole << 1) ^ (whole >> 31)
    options = [{"id": lzma.FILTER_LZMA2, "dict_size": 2**20, "lc": 4, "pb": 0, "preset": 6}]
    return lzma.compress(np.array([folded & 255, folded >> 8], np.uint8).tobytes(), filters=options)


def _normalised(policy: Floats, tree: Tree[Any]) -> Floats:
    for node in (*tree.turns[0], *tree.turns[1]):
        children = tree.children(node)
        choices = policy[:, children.start : children.stop]
        choices[:, -1] += choices.sum(axis=1) == 0
        choices /= choices.sum(axis=1, keepdims=True)
    return policy


def write_strategy(
    path: Path, game: HeadsUpGame, info: StrategyInfo, chunks: Sequence[bytes]
) -> None:
    keys = {"game": game.as_json(), **asdict(info), "chunks": list(map(len, chunks))}
    write_with_checksum(path, header_line("strategy", FORMAT, keys) + b"".join(chunks))


def read_strategy(path: Path) -> Strategy:
    with reading(path) as stream:
        line = stream.readline(LONGEST_HEADER)
        header = read_header(line, "strategy", FORMAT, path, "a strategy file from hbj solve")
        body = b"".join(block for _ in range(MAX_FILE_BYTES >> 24) if (block := stream.read(2**24)))
    if checked_content(line + body) is None:
        raise _damaged(path)
    with refusing_malformed(_damaged(path)):
        game, ends = HeadsUpGame.from_json(header["game"]), list(accumulate(header["chunks"]))
        figures = [float(header[key]) for key in ("exploitability", "value", "unit")]
        figures.append(float(header["tremble"]) if header["format"] > 1 else 0.0)
        info = StrategyInfo(whole_number("iterations", header["iterations"], 0), *figures)
        chunks = [body[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    if not all(abs(figure) <= MAX_CHIPS for figure in figures) or info.unit <= 0:
        raise _damaged(path)
    if header["format"] > 1 and not 0 < info.tremble < 1 / 3:
        raise _damaged(path)
    return Strategy(game, info, chunks, path)


def _damaged(path: Path) -> GameError:
    return file_error(path, "damaged", "this strategy file is damaged or cut short")
