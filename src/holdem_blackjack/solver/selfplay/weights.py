"""The file that holds trained networks: a line of JSON, half-precision floats, and a checksum."""

import json
from pathlib import Path

import numpy as np

from ..files import checked_content, write_with_checksum
from .network import Network, layer_shapes

FORMAT, VERSION = "holdem-blackjack self-play weights", 1
_NUMBER = np.dtype("<f2")


def write_weights(path: Path, networks: list[Network], trained_by: dict[str, object]) -> None:
    hidden = [layer.shape[1] for layer in networks[0][:-1]]
    header = {"format": FORMAT, "version": VERSION, "hidden": hidden, "trained_by": trained_by}
    layers = (layer.astype(_NUMBER).tobytes() for network in networks for layer in network)
    write_with_checksum(path, json.dumps(header).encode() + b"\n" + b"".join(layers))


def read_weights(path: Path) -> list[Network]:
    if (content := checked_content(path.read_bytes())) is None:
        raise ValueError(f"{path} is damaged: its checksum does not match")
    first_line, _, rest = content.partition(b"\n")
    header = json.loads(first_line)
    if (header["format"], header["version"]) != (FORMAT, VERSION):
        raise ValueError(f"{path} is not version {VERSION} of {FORMAT}")
    numbers = np.frombuffer(rest, _NUMBER).astype(np.float32)
    networks: list[Network] = []
    for shapes in layer_shapes(header["hidden"]):
        networks.append([])
        for rows, columns in shapes:
            layer, numbers = np.split(numbers, [rows * columns])
            networks[-1].append(layer.reshape(rows, columns))
    return networks
