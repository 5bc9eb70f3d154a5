"""The file of trained networks: a line of JSON, half-precision floats, and a checksum."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from ...model.errors import refusing_malformed
from ..files import checked_content, file_error, reading, write_with_checksum
from .network import Network, Networks

FORMAT, VERSION = "holdem-blackjack self-play weights", 2
SHIPPED = Path(__file__).with_name("weights.bin")
_NUMBER = np.dtype("<f2")
_LARGEST = 2**26


def write_weights(path: Path, networks: Mapping[str, Network], trained_by: object) -> None:
    shapes = {
        name: {layer: array.shape for layer, array in network.items()}
        for name, network in networks.items()
    }
    header = {"format": FORMAT, "version": VERSION, "shapes": shapes, "trained_by": trained_by}
    arrays = (np.asarray(array, _NUMBER) for net in networks.values() for array in net.values())
    write_with_checksum(path, json.dumps(header).encode() + b"\n" + b"".join(map(bytes, arrays)))


def read_weights(path: Path) -> dict[str, Network]:
    with reading(path) as stream:
        content = checked_content(stream.read(_LARGEST))
    damaged = file_error(path, "damaged", f"this is damaged, or not version {VERSION} of {FORMAT}")
    if content is None:
        raise damaged
    with refusing_malformed(damaged):
        first_line, _, rest = content.partition(b"\n")
        header, numbers = json.loads(first_line), np.frombuffer(rest, _NUMBER).astype(np.float32)
        is_ours = (header["format"], header["version"]) == (FORMAT, VERSION)
        if not is_ours or not np.isfinite(numbers).all():
            raise damaged
        networks: dict[str, Network] = {}
        for name, shapes in header["shapes"].items():
            for layer, (rows, columns) in shapes.items():
                array, numbers = np.split(numbers, [rows * columns])
                networks.setdefault(name, {})[layer] = array.reshape(rows, columns)
    if len(numbers):
        raise damaged
    return networks


@cache
def shipped_weights() -> dict[str, Network]:
    """The expert's networks by name, and the values of a best `reply` to known styles."""
    return read_weights(SHIPPED)


def shipped_networks() -> Networks:
    return Networks._make(shipped_weights()[name] for name in Networks._fields)
