"""The file that holds trained networks: a line of JSON, half-precision floats, and a checksum."""

import json
from pathlib import Path

import numpy as np

from ...model.checks import whole_number
from ...model.errors import refusing_malformed
from ..files import checked_content, file_error, reading, write_with_checksum
from .network import Network, layer_shapes

FORMAT, VERSION = "holdem-blackjack self-play weights", 1
_NUMBER = np.dtype("<f2")
_LARGEST = 2**26


def write_weights(path: Path, networks: list[Network], trained_by: dict[str, object]) -> None:
    hidden = [layer.shape[1] for layer in networks[0][:-1]]
    header = {"format": FORMAT, "version": VERSION, "hidden": hidden, "trained_by": trained_by}
    layers = (layer.astype(_NUMBER).tobytes() for network in networks for layer in network)
    write_with_checksum(path, json.dumps(header).encode() + b"\n" + b"".join(layers))


def read_weights(path: Path) -> list[Network]:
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
        networks: list[Network] = []
        for shapes in layer_shapes([whole_number("width", n, 1) for n in header["hidden"]]):
            networks.append([])
            for rows, columns in shapes:
                layer, numbers = np.split(numbers, [rows * columns])
                networks[-1].append(layer.reshape(rows, columns))
    if len(numbers):
        raise damaged
    return networks
