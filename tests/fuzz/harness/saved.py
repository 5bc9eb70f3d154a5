"""The files that long jobs save. Each input gets a correct checksum, or few would get past it."""

import hashlib
import json
import lzma
import zlib
from itertools import accumulate, pairwise, product
from pathlib import Path

import numpy as np

from holdem_blackjack.arena import run_match
from holdem_blackjack.arena.running.checkpoints import seed_in
from holdem_blackjack.bots.forfeit_log import explained
from holdem_blackjack.engine.view import View
from holdem_blackjack.solver.headsup.strategy import PairLayout, read_strategy
from holdem_blackjack.solver.headsup.training import checkpoints
from holdem_blackjack.solver.headsup.training.trainer import Trainer
from holdem_blackjack.solver.multiway.network import new_network
from holdem_blackjack.solver.multiway.weights import read_weights, write_weights

from .oracle import check_printable, check_storable
from .target import SAMPLES, Target, sample

_SEAL_BYTES = 32
_BETWEEN_CHUNKS = b"\nchunk\n"
_FAST = [{"id": lzma.FILTER_LZMA2, "preset": 0, "dict_size": 2**16}]


def sealed(content: bytes) -> bytes:
    return content + hashlib.sha256(content).digest()


def strategies(folder: Path) -> Target:
    """An input's chunks are plain. They are compressed here, and their lengths filled in."""

    def read(data: bytes) -> None:
        line, *plain = data.split(_BETWEEN_CHUNKS)
        chunks = [lzma.compress(chunk, filters=_FAST) for chunk in plain[:100]]
        line = line.replace(b'"lengths"', json.dumps(list(map(len, chunks))).encode())
        path.write_bytes(sealed(b"".join([line, b"\n", *chunks])))
        strategy = read_strategy(path)
        check_storable(vars(strategy.info))
        assert all(np.isfinite(table).all() for tables in strategy.rounds for table in tables)
        for pair, player in product(range(len(strategy.game.up_cards)), (0, 1)):
            assert all(np.isfinite(table).all() for table in strategy.hit_chances(pair, player))
            hits = PairLayout(strategy.game, pair).subgames[-1]
            assert not np.isinf(strategy.round_3_values(pair, player, hits)).any()

    path = folder / "own.strategy"
    line, _, body = sample("strategy-1.strategy").partition(b"\n")
    header = json.loads(line)
    ends = pairwise(accumulate(header["chunks"], initial=0))
    chunks = [lzma.decompress(body[start:end]) for start, end in ends]
    line = json.dumps(header | {"chunks": "lengths"}).encode()
    return Target(read, [_BETWEEN_CHUNKS.join([line, *chunks])], 2**20)


def weights(folder: Path) -> Target:
    def read(data: bytes) -> None:
        path.write_bytes(sealed(data))
        for network in read_weights(path).values():
            assert all(np.isfinite(layer).all() for layer in network.values())

    path = folder / "weights.bin"
    write_weights(path, {"values": new_network(1, 1, np.random.default_rng(0))}, {"hands": 0})
    return Target(read, [path.read_bytes()[:-_SEAL_BYTES]])


def solve_checkpoints(folder: Path) -> Target:
    def read(data: bytes) -> None:
        path.write_bytes(data + zlib.crc32(data).to_bytes(4, "little"))
        checkpoints.resume(trainer, path)
        assert type(trainer.iteration) is int and 0 <= trainer.iteration < 2**63
        assert all(np.isfinite(table).all() for table in trainer.tables())

    path = folder / "own.checkpoint"
    trainer = Trainer(read_strategy(SAMPLES / "strategy-1.strategy").game, threads=1)
    return Target(read, [sample("checkpoint-1.checkpoint")[:-4]], 2**18)


class Broken:
    __module__ = "builtins"  # So that no time goes on finding its files.

    def act(self, view: View) -> None:
        return None


def match_checkpoints(folder: Path) -> Target:
    def read(data: bytes) -> None:
        path.write_bytes(sealed(data))
        seed_in(path)
        resume()

    def resume() -> None:
        bots: list[str | Broken] = [Broken(), "caller", "random"]
        match = run_match(bots, hands=6, seed=7, checkpoint=path, key="")  # type: ignore[arg-type]
        check_storable([(r.mbb_per_hand, r.ci95, r.hands, r.forfeits) for r in match.results])
        for forfeit in match.forfeits:
            check_printable(explained(forfeit))

    path = folder / "match.checkpoint"
    resume()
    stored = json.loads(path.read_bytes().partition(b"\n")[0])
    [table] = stored["tables"]
    tables = [table | {"examples": table["examples"][:count]} for count in (0, 1)]
    return Target(read, [json.dumps(stored | {"tables": [t]}).encode() + b"\n" for t in tables])
