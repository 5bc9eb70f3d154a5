"""The file that holds trained networks: a line of JSON, half-precision floats, and a checksum."""

import hashlib
import json
from pathlib import Path

import numpy as np

from .network import Network, layer_shapes

FORMAT, VERSION = "holdem-blackjack self-play weights", 1
_NUMBER = np.dtype("<f2")
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def write_weights(path: Path, networks: list[Network], trained_by: dict[str, object]) -> None:
    hidden = [layer.shape[1] for layer in networks[0][:-1]]
    header = {"format": FORMAT, "version": VERSION, "hidden": hidden, "trained_by": trained_by}
    layers = (layer.astype(_NUMBER).tobytes() for network in networks for layer in network)
    content = json.dumps(header).encode() + b"\n" + b"".join(layers)
    unfinished = path.with_name(path.name + ".part")
    unfinished.write_bytes(content + hashlib.sha256(content).digest())
    unfinished.replace(path)


def read_weights(path: Path) -> list[Network]:
    data = path.read_bytes()
    content, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if hashlib.sha256(content).digest() != checksum:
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
