"""A solve in progress, on disk: a line of JSON, the tables as they are in memory, and a CRC."""

import math
import zlib
from pathlib import Path

from ....model.checks import whole_number
from ....model.errors import refusing_malformed
from ...cfr.simd import Floats
from ...files import LONGEST_HEADER, file_error, header_line, read_header, reading, replacing
from .trainer import Trainer

FORMAT = 2


def save(trainer: Trainer, path: Path) -> None:
    keys = {"game": trainer.game.as_json(), "iteration": trainer.iteration}
    line = header_line("checkpoint", FORMAT, keys)
    with replacing(path) as stream:
        stream.write(line)
        checksum = zlib.crc32(line)
        for table in _arrays(trainer, FORMAT):
            stream.write(table.reshape(-1).data)
            checksum = zlib.crc32(table.reshape(-1).data, checksum)
        stream.write(checksum.to_bytes(4, "little"))


def resume(trainer: Trainer, path: Path) -> None:
    with reading(path) as stream:
        line = stream.readline(LONGEST_HEADER)
        header = read_header(line, "checkpoint", FORMAT, path, "a checkpoint file from hbj solve")
        checksum = zlib.crc32(line)
        game = header.get("game")
        if not isinstance(game, dict) or {"is_fine": False} | game != trainer.game.as_json():
            reason = "this checkpoint is of another game; give the same options, or another --out"
            raise file_error(path, "other_game", reason)
        for table in (arrays := _arrays(trainer, header["format"])):
            stream.readinto(table.reshape(-1).data)  # type: ignore[attr-defined]
            checksum = zlib.crc32(table.reshape(-1).data, checksum)
        is_whole = stream.read(5) == checksum.to_bytes(4, "little")
    damaged = file_error(path, "damaged", "this checkpoint is damaged; delete it to start again")
    if not is_whole or not all(map(_is_finite, arrays)):
        raise damaged
    with refusing_malformed(damaged):
        trainer.iteration = whole_number("iteration", header["iteration"], 0)


def _arrays(trainer: Trainer, version: int) -> list[Floats]:
    return trainer.tables() + (trainer.recent_reaches() if version > 1 else [])


def _is_finite(table: Floats) -> bool:
    """Without a copy, since the tables may fill the memory."""
    return math.isfinite(table.min(initial=0)) and math.isfinite(table.max(initial=0))
